use std::time::{Duration, Instant};

use crate::Error;

/// The time at which work is given up. By default there is none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// A deadline that is `time` from now.
    pub fn after(time: Duration) -> Self {
        Self(Instant::now().checked_add(time))
    }

    pub(crate) fn has_passed(self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }

    /// Players answer in haste past the deadline, so whoever asked them must check it.
    pub fn check(self) -> Result<(), Error> {
        if self.has_passed() { Err(Error::OutOfTime) } else { Ok(()) }
    }
}
