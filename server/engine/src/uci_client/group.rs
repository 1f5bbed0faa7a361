//! On Linux each engine leads a process group, so that whatever it starts is killed with it.
//!
//! Ctrl-C does not reach such a group, so this process must kill it.

use std::collections::BTreeSet;
use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The process ids of the groups' leaders.
static LEADERS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// On Linux, kills every engine that this process runs. Call it before exiting while threads may
/// still search: their clients are never dropped, and a hung engine ignores the end of its input.
pub fn kill_all() {
    std::mem::take(&mut *leaders()).into_iter().for_each(send_kill);
}

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let leader = command.spawn()?;
    leaders().insert(leader.id());
    Ok(leader)
}

pub(super) fn kill(leader: &Child) {
    send_kill(leader.id());
    leaders().remove(&leader.id());
}

fn leaders() -> MutexGuard<'static, BTreeSet<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library kills only one process")]
fn send_kill(leader: u32) {
    // SAFETY: this call has no conditions.
    unsafe { libc::killpg(leader.cast_signed(), libc::SIGKILL) };
}

#[cfg(not(target_os = "linux"))]
fn send_kill(_leader: u32) {}
