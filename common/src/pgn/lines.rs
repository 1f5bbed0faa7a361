//! Bytes into lines of text, whatever their encoding and line ending.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Keeps an endless stream that is not text from filling the memory.
const MAX_LINE_BYTES: usize = 64 << 20;

pub(super) struct Lines<R> {
    input: BufReader<DecodeReaderBytes<BufReader<R>, Vec<u8>>>,
    bytes: Vec<u8>,
    follows_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> io::Result<Self> {
        let mut input = BufReader::new(input);
        // The decoder knows UTF-16 by its mark. Without one, the first letter gives it away.
        let unmarked = match input.fill_buf()? {
            [1..0x80, 0, ..] => Some(UTF_16LE),
            [0, 1..0x80, ..] => Some(UTF_16BE),
            _ => None,
        };
        let decoded =
            DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).build(input);
        Ok(Self {
            input: BufReader::new(decoded),
            bytes: Vec::new(),
            follows_carriage_return: false,
        })
    }

    /// Puts the next line, without its ending, into `line`. False at the end of the input.
    pub(super) fn read(&mut self, line: &mut String) -> io::Result<bool> {
        line.clear();
        let found = self.read_bytes()?;
        // Line by line, since collections are often joined from files of both kinds.
        match str::from_utf8(&self.bytes) {
            Ok(text) => line.push_str(text),
            Err(_) => line.push_str(&WINDOWS_1252.decode_without_bom_handling(&self.bytes).0),
        }
        Ok(found)
    }

    fn read_bytes(&mut self) -> io::Result<bool> {
        self.bytes.clear();
        if self.follows_carriage_return && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        while self.bytes.len() <= MAX_LINE_BYTES {
            let chunk = self.input.fill_buf()?;
            if chunk.is_empty() {
                return Ok(!self.bytes.is_empty());
            }
            let ending = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = ending.unwrap_or(chunk.len());
            self.bytes.extend_from_slice(&chunk[..length]);
            self.follows_carriage_return = chunk.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(ending.is_some()));
            if ending.is_some() {
                return Ok(true);
            }
        }
        Err(io::Error::other(format!("a line is longer than {} MiB", MAX_LINE_BYTES >> 20)))
    }
}
