//! The search past the horizon, where only captures and escapes from check are played.

use torres_common::Position;

use super::margins;
use super::node::Window;
use super::picker::Picker;
use super::table::{Bound, Entry};
use super::worker::{Searched, Worker};
use crate::cpu::accelerated;
use crate::exchange;
use crate::score::{DECISIVE, DRAW, MAX_PLY, mated_at};

impl Worker<'_> {
    #[inline(always)]
    pub(super) fn quiesce(&mut self, position: &Position, window: Window, ply: usize) -> Searched {
        accelerated(
            #[inline(always)]
            || self.try_captures(position, window, ply),
        )
    }

    #[inline(always)]
    fn try_captures(&mut self, position: &Position, mut window: Window, ply: usize) -> Searched {
        if ply >= MAX_PLY || self.is_draw(position, ply) {
            return Ok(DRAW);
        }
        // Evaluating first gives the table's entry time to arrive from memory.
        let eval = self.static_value(position, ply);
        let entry = self.shared.table.probe(position.hash(), ply);
        if let Some(entry) = entry
            && window.beta - window.alpha == 1
            && entry.bound.decides(entry.value, window.beta)
        {
            return Ok(entry.value);
        }

        // Out of check, the mover need not capture at all.

        let mut value = eval.map_or(mated_at(ply), |eval| Entry::refine(entry, eval));
        if value >= window.beta {
            return Ok(value);
        }
        window.alpha = window.alpha.max(value);

        let recent = self.frames[ply].recent;
        let mut picker = Picker::new(None, None, recent);
        let mut best = None;
        if eval.is_some() {
            picker.keep_to_winning_captures();
        }
        while let Some(mv) = picker.next(position, self.history) {
            if let Some(eval) = eval {
                let hope =
                    eval + exchange::immediate_gain(position, mv) + margins::CAPTURE_FUTILITY;
                if hope <= window.alpha && !recent[0].ends_on(mv.to()) {
                    value = value.max(hope);
                    continue;
                }
            }
            let child = self.descend(position, mv, ply)?;
            value = value.max(-self.quiesce(&child, -window, ply + 1)?);
            if value > window.alpha {
                (window.alpha, best) = (value, Some(mv));
                if value >= window.beta {
                    break;
                }
            }
            if value > -DECISIVE {
                picker.keep_to_winning_captures();
            }
        }

        let bound = if value >= window.beta { Bound::AtLeast } else { Bound::AtMost };
        self.shared.table.store(position.hash(), ply, Entry { best, value, bound, depth: 0 });
        Ok(value)
    }
}
