//! Keeps a second process off the pins, which the kernel does not.

use std::fs::{File, TryLockError};
use std::mem;

use anyhow::{Context, Result, bail};

/// Locked in place of a file of our own: whoever can drive the pins can open it, on every model
/// and under any user or configuration, and it is never left stale.
const DEVICE: &str = "/dev/gpiochip0";

/// Takes the pins until this process ends, however it does.
pub(crate) fn hold_pins() -> Result<()> {
    let device = File::open(DEVICE).with_context(|| format!("Cannot open {DEVICE}"))?;
    match device.try_lock() {
        Ok(()) => mem::forget(device),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "Another torres-pi holds the pins. Stop it first: `sudo systemctl stop torres-pi` \
             if it is the service, or else find it with `pgrep -a torres-pi`."
            )
        }
        Err(TryLockError::Error(error)) => bail!("Cannot lock {DEVICE}: {error}"),
    }
    Ok(())
}
