//! Reads PGN from standard input and writes it again in the export format, without variations.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use torres_common::pgn::Reader;

fn main() -> io::Result<ExitCode> {
    let mut output = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for game in Reader::new(io::stdin().lock()) {
        match game {
            Ok(record) => writeln!(output, "{record}")?,
            Err(error) => {
                eprintln!("{error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    output.flush()?;
    Ok(status)
}
