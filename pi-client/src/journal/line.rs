//! One line of the journal: eight hex digits of CRC-32, a space, and JSON.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(super) fn encode(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let json = serde_json::to_string(value)?;
    Ok(format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes())).into_bytes())
}

/// Takes the first line off `bytes`, unless it is damaged.
pub(super) fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let line = bytes.split_inclusive(|&byte| byte == b'\n').next()?;
    let (checksum, json) =
        str::from_utf8(line).ok()?.trim_end_matches(['\r', '\n']).split_once(' ')?;
    if u32::from_str_radix(checksum, 16).ok()? != crc32fast::hash(json.as_bytes()) {
        return None;
    }
    let value = serde_json::from_str(json).ok()?;
    *bytes = &bytes[line.len()..];
    Some(value)
}
