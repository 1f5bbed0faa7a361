//! The error that every table of the configuration gives.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// A setting that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key} {problem}")]
pub struct SettingError {
    /// The dotted key, such as `magnet.lag_mm`.
    pub key: String,
    /// What is wrong, worded to follow the key.
    pub problem: String,
}

impl SettingError {
    /// An error that reads "`key` `problem`".
    pub fn new(key: impl Into<String>, problem: impl Into<String>) -> Self {
        Self { key: key.into(), problem: problem.into() }
    }

    /// Refuses a value outside its bounds. NaN is outside all bounds.
    pub(crate) fn check_range<T: PartialOrd + Display>(
        key: &str,
        value: T,
        bounds: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if bounds.contains(&value) {
            return Ok(());
        }
        let (least, most) = bounds.into_inner();
        Err(Self::new(key, format!("is {value}, but must be from {least} to {most}")))
    }
}
