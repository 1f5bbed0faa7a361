//! `torres-pi`: the program that runs in a Torres board.

fn main() -> std::process::ExitCode {
    torres_pi::cli::main()
}
