use crate::{Position, Scope};

/// Counts the sequences of `depth` legal moves, the usual test and benchmark of a move generator.
/// The last ply is counted without being played.
///
/// ```
/// use torres_common::{Position, perft};
///
/// assert_eq!(perft(&Position::start(), 3), 8_902);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_legal_moves() as u64,
        _ => {
            let mut nodes = 0;
            for &mv in &position.legal_moves_in(Scope::All) {
                let mut child = position.clone();
                child.play_unchecked(mv);
                nodes += perft(&child, depth - 1);
            }
            nodes
        }
    }
}
