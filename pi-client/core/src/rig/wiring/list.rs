//! Reads lists of a fixed length. Left to itself, toml drops the entries that are too many.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub(super) fn exactly<'de, D, T, const N: usize>(deserializer: D) -> Result<[T; N], D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let wrong = |list: Vec<T>| Error::custom(format!("needs {N} entries, not {}", list.len()));
    Vec::deserialize(deserializer)?.try_into().map_err(wrong)
}

pub(super) fn some<'de, D, T, const N: usize>(deserializer: D) -> Result<Option<[T; N]>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    exactly(deserializer).map(Some)
}
