//! Keeps the memory limit within what the system allows.
//!
//! A failed allocation aborts the process, and the best solution goes with it. So the system is asked
//! beforehand, and work stops at the lowered limit just as it does at any other.
//!
//! If `ulimit -v`, a Linux container's limit or the machine's size leaves no room for the limit, it becomes
//! at most three quarters of what there is. Memory that other programs take meanwhile is not foreseen.
//!
//! The container's limit is the one that the `sysinfo` crate reports: that of the outermost control group
//! that the process can see, as in Docker. A limit on a group inside that one, such as a systemd unit's
//! `MemoryMax`, is not seen, so there the user has to give `--memory-limit`.

use super::phrase::Phrase;
use super::print_notes;
use crate::api::Options;
use crate::wording::Language;
use std::hint;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// In megabytes: the Ctrl-C thread's stack, the 64 that glibc reserves for its heap, and the answer.
const OVERHEAD: u64 = 80;

/// Lowers the options' memory limit to one that the system can meet. A note says if the user's was lowered.
pub fn within_system(options: &Options, language: Language) -> Options {
    // A limit that is no number of megabytes is refused where it is used.
    let Ok(limits) = options.limits() else { return options.clone() };
    let container = container_bytes();
    let is_granted = |megabytes: u64| {
        let bytes = megabytes << 20;
        container.is_none_or(|most| bytes <= most) && can_reserve(bytes)
    };
    let Some(megabytes) = lowered(limits.bytes >> 20, is_granted) else { return options.clone() };
    if options.memory_limit.is_some() {
        print_notes(&[Phrase::MemoryLowered { megabytes }.into()], language);
    }
    Options { memory_limit: Some(megabytes as f64), ..options.clone() }
}

/// The memory of the Linux container that this runs in. Passing it kills the process with no failed allocation.
fn container_bytes() -> Option<u64> {
    let memory = MemoryRefreshKind::nothing().with_ram();
    let system = System::new_with_specifics(RefreshKind::nothing().with_memory(memory));
    // `cgroup_limits` panics if the machine's size is unknown, as it is where `/proc` is not mounted.
    if system.total_memory() == 0 {
        return None;
    }
    system.cgroup_limits().map(|limits| limits.total_memory)
}

/// The limit to use in place of `wanted` megabytes, unless there is room for that.
fn lowered(wanted: u64, is_granted: impl Fn(u64) -> bool) -> Option<u64> {
    // A queue that doubles passes the limit before the search next looks at it, so a quarter is kept free.
    let mut refused = wanted.div_ceil(3) * 4 + OVERHEAD;
    if is_granted(refused) {
        return None;
    }
    let mut granted = 0;
    while refused - granted > 1 {
        let middle = granted.midpoint(refused);
        if is_granted(middle) {
            granted = middle;
        } else {
            refused = middle;
        }
    }
    // Where the overhead cannot be had, glibc does without its heap.
    let usable = (granted.saturating_sub(OVERHEAD) * 3 / 4).max(granted / 4);
    (usable < wanted).then_some(usable)
}

/// The pages are never touched, so asking costs no real memory.
fn can_reserve(bytes: u64) -> bool {
    let mut block = Vec::<u8>::new();
    let is_reserved = usize::try_from(bytes).is_ok_and(|bytes| block.try_reserve_exact(bytes).is_ok());
    // The optimiser may otherwise drop an unused allocation, and take it to have succeeded.
    hint::black_box(&block);
    is_reserved
}

#[cfg(test)]
mod tests {
    use super::{container_bytes, lowered};

    #[test]
    fn the_container_that_runs_these_tests_has_room_for_them() {
        assert!(container_bytes().is_none_or(|bytes| bytes > 16 << 20));
    }

    #[test]
    fn a_limit_is_lowered_only_where_the_system_has_no_room_for_it() {
        let under = |most: u64, wanted| lowered(wanted, |megabytes| megabytes <= most);
        assert_eq!(under(1024, 512), None);
        assert_eq!(under(1024, 65_536), Some(708));
        assert_eq!(under(40, 512), Some(10));
        assert_eq!(under(40, 8), None);
        assert_eq!(under(0, 512), Some(0));
    }
}
