//! Iterative deepening, and the decision to stop.

use std::cmp::Reverse;

use torres_common::Move;

use super::node::{Expect, Window};
use super::worker::{Searched, Worker};
use super::{margins, mate};
use crate::score::{DECISIVE, INFINITE, MATE, MAX_PLY, Value};
use crate::{Line, Score, exchange};

const MAX_DEPTH: u32 = MAX_PLY as u32 - 8;

struct Candidate {
    mv: Move,
    /// From the latest search that found this the best of the moves left.
    value: Value,
    depth: i32,
    sequel: Vec<Move>,
    /// The nodes spent on it.
    effort: u64,
}

impl Worker<'_> {
    /// Searches until a limit is met.
    pub(super) fn lead(&mut self, on_progress: &mut dyn FnMut(&[Line])) -> Vec<Line> {
        let task = self.shared.task;
        let mut candidates = self.candidates();
        let wanted = task.lines.clamp(1, candidates.len());
        let (mut steady_iterations, mut may_seek_mate) = (0, wanted == 1);
        for depth in 1..=task.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let (old_move, old_value) = (candidates[0].mv, candidates[0].value);
            self.root_depth = depth as i32;
            if (0..wanted).try_for_each(|rank| self.aspire(&mut candidates[rank..])).is_err() {
                break;
            }
            candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.value));
            if may_seek_mate
                && (mate::is_affordable(&task.limits) || candidates[0].value >= DECISIVE)
            {
                may_seek_mate = false;
                if let Some(mate) = self.short_mate() {
                    on_progress(std::slice::from_ref(&mate));
                    return vec![mate];
                }
            }
            on_progress(&self.lines(&candidates[..wanted]));

            let best = &candidates[0];
            steady_iterations = if best.mv == old_move { steady_iterations + 1 } else { 0 };
            let focus = best.effort as f64 / self.nodes as f64;
            let patience = margins::patience(steady_iterations, focus, old_value - best.value);
            if self.has_seen_enough(best.value, patience) {
                break;
            }
        }
        self.lines(&candidates[..wanted])
    }

    /// Fills the table until the leading thread has finished.
    pub(super) fn assist(&mut self) {
        let mut candidates = self.candidates();
        for depth in 1..=MAX_DEPTH {
            self.root_depth = depth as i32;
            if self.aspire(&mut candidates).is_err() {
                break;
            }
        }
    }

    fn candidates(&mut self) -> Vec<Candidate> {
        let task = self.shared.task;
        let position = task.game.position();
        self.frames[0].eval = self.static_value(position, 0);
        let remembered = self.shared.table.probe(position.hash(), 0).and_then(|entry| entry.best);
        let value = self.frames[0].eval.unwrap_or_default();
        let new = |&mv| Candidate { mv, value, depth: 0, sequel: Vec::new(), effort: 0 };
        let mut candidates: Vec<_> = task.moves.iter().map(new).collect();
        candidates.sort_by_cached_key(|&Candidate { mv, .. }| {
            let record = self.history.quiet(position, mv, self.frames[0].recent);
            Reverse((Some(mv) == remembered, exchange::value(position, mv), record))
        });
        candidates
    }

    fn short_mate(&mut self) -> Option<Line> {
        let task = self.shared.task;
        let moves = mate::shortest(task.game.position(), &task.moves, self.earlier_positions())?;
        let score = Score::from_value(MATE - moves.len() as Value);
        Some(Line { moves, score, depth: self.root_depth as u32, nodes: self.total_nodes() })
    }

    fn has_seen_enough(&mut self, value: Value, patience: f64) -> bool {
        let task = self.shared.task;
        let plies_to_mate = MATE - value.abs();
        // Reductions hide shorter mates, so the search goes well past the one that it has.
        self.root_depth >= 2 * plies_to_mate + 8
            || task.limits.soft_nodes.is_some_and(|nodes| self.total_nodes() >= nodes)
            || task.limits.clock.is_some_and(|clock| {
                task.started.elapsed().as_secs_f64() >= clock.share().as_secs_f64() * patience
            })
    }

    /// Brings the best candidate to the front, betting that its value has changed little.
    fn aspire(&mut self, candidates: &mut [Candidate]) -> Searched<()> {
        let is_settled = self.root_depth >= margins::ASPIRATION_MIN_DEPTH;
        let mut margin = if is_settled { margins::ASPIRATION_WINDOW } else { 2 * INFINITE };
        let mut window =
            Window::between(candidates[0].value - margin, candidates[0].value + margin);
        let mut depth = self.root_depth;
        loop {
            let value = self.search_root(candidates, window, depth)?;
            margin += margin / 2;
            if value <= window.alpha {
                window = Window::between(value - margin, window.alpha.midpoint(window.beta) + 1);
                depth = self.root_depth;
            } else if value >= window.beta {
                window = Window::between(window.alpha, value + margin);
                // A move that is better than hoped is worth less time than one that is worse.
                depth = (depth - i32::from(value < margins::WON)).max(self.root_depth - 2);
            } else {
                return Ok(());
            }
        }
    }

    fn search_root(
        &mut self,
        candidates: &mut [Candidate],
        mut window: Window,
        depth: i32,
    ) -> Searched {
        let position = self.shared.task.game.position();
        let mut best = -INFINITE;
        for tried in 0..candidates.len() {
            let (candidate, nodes_before) = (&mut candidates[tried], self.nodes);
            let child = self.descend(position, candidate.mv, 0)?;
            let value = if tried == 0 {
                -self.search(&child, -window, depth - 1, 1, Expect::Best)?
            } else {
                let is_dull = !position.is_capture(candidate.mv) && !child.is_check();
                let reduction = if is_dull { margins::root_reduction(depth, tried) } else { 0 };
                self.challenge(&child, window, depth - 1, reduction, 1, Expect::Best)?
            };
            candidate.effort += self.nodes - nodes_before;
            best = best.max(value);
            if value > window.alpha {
                (candidate.value, candidate.depth) = (value, self.root_depth);
                candidate.sequel = self.frames[1].line.to_vec();
                candidates[..=tried].rotate_right(1);
                if value >= window.beta {
                    break;
                }
                window.alpha = value;
            }
        }
        Ok(best)
    }

    fn lines(&mut self, candidates: &[Candidate]) -> Vec<Line> {
        let nodes = self.total_nodes();
        let line = |candidate: &Candidate| Line {
            moves: [&[candidate.mv], &candidate.sequel[..]].concat(),
            score: Score::from_value(candidate.value),
            depth: candidate.depth as u32,
            nodes,
        };
        candidates.iter().map(line).collect()
    }
}
