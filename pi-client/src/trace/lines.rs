//! Splits a file into lines of bounded length, whatever their ending.

use std::io::{self, BufReader, Bytes, Read};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;

/// Far above the line of the longest game.
const MAX_LINE_BYTES: usize = 1 << 20;

pub(super) struct Lines<R: Read> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    follows_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(file: R) -> Self {
        Self { bytes: BufReader::new(DecodeReaderBytes::new(file)).bytes(), follows_return: false }
    }

    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while let Some(byte) = self.bytes.next().transpose()? {
            match (mem::replace(&mut self.follows_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(line)),
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => return Err(io::Error::other("it is longer than 1 MiB")),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.read().transpose()?.map(|line| String::from_utf8_lossy(&line).into_owned()))
    }
}
