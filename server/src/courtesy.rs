//! Threads that compute for long let the more urgent ones have the processor first.

/// How readily a thread gives way, as a step of Unix's niceness.
#[derive(Clone, Copy)]
pub(crate) enum Courtesy {
    /// A search gives way to acknowledging and showing moves.
    Engine = 5,
    /// The lab gives way to searches too.
    Lab = 15,
}

/// Lowers the priority of this thread, and of those that it starts, for good.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library has no priorities")]
pub(crate) fn give_way(courtesy: Courtesy) {
    // SAFETY: the call touches no memory. If it is refused, the thread goes on as it was.
    unsafe { libc::nice(courtesy as libc::c_int) };
}

/// Elsewhere, niceness belongs to the whole process.
#[cfg(not(target_os = "linux"))]
pub(crate) fn give_way(_: Courtesy) {}
