//! Lets one ordinary build use the instructions of the processor that it finds itself on.

#![cfg_attr(any(target_arch = "x86_64", target_os = "linux"), expect(unsafe_code))]

/// Whether the processor has AVX2 and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn is_modern() -> bool {
    static IS_MODERN: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });
    *IS_MODERN
}

/// Runs `work`, compiled for AVX2 and the newer bit instructions if the processor has them. That
/// reaches only inlined code, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[inline(never)]
    fn plain<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[cfg(target_arch = "x86_64")]
    if is_modern() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn modern<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: each of these features was detected.
        return unsafe { modern(work) };
    }
    plain(work)
}

/// Starts to load `value` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Asks for huge pages, with which reading `memory` at random misses the address cache far less.
pub(crate) fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE_BYTES: usize = 2 << 20;
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped_bytes = start.align_offset(HUGE_PAGE_BYTES);
        let bytes = size_of_val(memory).saturating_sub(skipped_bytes);
        let start = start.wrapping_add(skipped_bytes).cast();
        // SAFETY: this advice changes no content, and the range is empty or within `memory`.
        unsafe { libc::madvise(start, bytes - bytes % HUGE_PAGE_BYTES, libc::MADV_HUGEPAGE) };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = memory;
}
