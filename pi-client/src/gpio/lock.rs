//! Keeps a second process off the pins, which the kernel does not.

use std::fs::{File, TryLockError};
use std::mem;

use anyhow::{Context, Result, bail};

/// Locked in place of a file of our own: whoever can drive the pins can open it, on every model
/// and under any user or configuration, and it is never left stale.
const DEVICE: &str = "/dev/gpiochip0";

/// Takes the pins until this process ends, however it does.
pub(crate) fn hold_pins() -> Result<()> {
    let device = File::open(DEVICE).with_context(|| format!("cannot open {DEVICE}"))?;
    match device.try_lock() {
        Ok(()) => mem::forget(device),
        Err(TryLockError::WouldBlock) => {
            bail!("another torres-pi holds the pins. Stop it first; `pgrep -a torres-pi` shows it.")
        }
        Err(TryLockError::Error(error)) => bail!("cannot lock {DEVICE}: {error}"),
    }
    Ok(())
}
