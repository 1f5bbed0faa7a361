//! The `torres` command.

fn main() -> std::process::ExitCode {
    torres::cli::main()
}
