//! The input is a trace.

use torres_common::Position;
use torres_pi::trace::{ReplayState, replay};

/// A trace is refused at a line that it has, or gives events in order and a sound position.
pub(crate) fn check(bytes: &[u8]) {
    let replay = match replay(&String::from_utf8_lossy(bytes)) {
        Ok(replay) => replay,
        Err(error) => {
            let line_ends = bytes.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
            return assert!((1..=line_ends + 1).contains(&error.line), "{error}");
        }
    };
    assert!(replay.events.is_sorted_by_key(|event| event.ms), "{:?}", replay.events);
    let is_complete = replay.missing.is_empty() && replay.extra.is_empty();
    assert!(
        replay.state == ReplayState::Ambiguous
            || is_complete == (replay.state == ReplayState::InSync)
    );
    if let Some(fen) = &replay.fen {
        Position::from_fen(fen).expect(fen);
    }
}
