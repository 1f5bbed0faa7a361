//! Quiescence search: past the horizon, only captures and escapes from check are played.

use torres_common::{Position, Role, accelerated};

use super::move_picker::MovePicker;
use super::node::Window;
use super::params;
use super::threats::Threats;
use super::transposition::{Bound, TtEntry};
use super::worker::{Searched, Worker};
use crate::score::{DECISIVE, DRAW, MAX_PLY, mated_at};

impl Worker<'_> {
    #[inline(always)]
    pub(super) fn quiescence(
        &mut self,
        position: &Position,
        window: Window,
        ply: usize,
    ) -> Searched {
        accelerated(
            #[inline(always)]
            || self.search_captures(position, window, ply),
        )
    }

    #[inline(always)]
    fn search_captures(&mut self, position: &Position, mut window: Window, ply: usize) -> Searched {
        if ply >= MAX_PLY || self.is_draw(position, ply) {
            return Ok(DRAW);
        }
        // Evaluating first gives the TT entry time to arrive from memory.
        let eval = self.static_eval(position, ply);
        let tt_entry = self.shared.tt.probe(position.hash(), ply);
        if let Some(tt_entry) = tt_entry
            && window.beta - window.alpha == 1
            && tt_entry.bound.allows_cutoff(tt_entry.value, window.beta)
        {
            return Ok(tt_entry.value);
        }

        // Stand pat: out of check, the mover need not capture at all.
        let mut value = eval.map_or(mated_at(ply), |eval| TtEntry::adjust_eval(tt_entry, eval));
        if value >= window.beta {
            return Ok(value);
        }
        window.alpha = window.alpha.max(value);

        if eval.is_none() {
            self.stack[ply].context.threats = Threats::against_mover(position);
        }
        let last_move = self.stack[ply].context.recent[0];
        let victims = position.by_color(!position.turn()) & !position.by_role(Role::Pawn);
        // The king is among them.
        let has_delta = victims.count() as i32 > params::delta_min_pieces();
        let mut picker = MovePicker::new(None, None);
        let (mut best_move, mut move_count) = (None, 0);
        if eval.is_some() {
            picker.only_good_captures();
        }
        while let Some(mv) = picker.next(position, self.history, &self.stack[ply].context) {
            move_count += 1;
            // Late move pruning and delta pruning, which spare recaptures.
            if let Some(eval) = eval
                && !last_move.ends_on(mv.to())
            {
                if move_count > params::quiescence_moves() {
                    continue;
                }
                let futility_value =
                    eval + params::material_gain(position, mv) + params::delta_margin();
                if has_delta && futility_value <= window.alpha {
                    value = value.max(futility_value);
                    continue;
                }
            }
            let child = self.make_move(position, mv, ply)?;
            value = value.max(-self.quiescence(&child, -window, ply + 1)?);
            if value > window.alpha {
                (window.alpha, best_move) = (value, Some(mv));
                if value >= window.beta {
                    break;
                }
            }
            if value > -DECISIVE {
                picker.only_good_captures();
            }
        }

        let bound = if value >= window.beta { Bound::Lower } else { Bound::Upper };
        let was_pv = tt_entry.is_some_and(|tt_entry| tt_entry.was_pv);
        let tt_entry = TtEntry { best_move, value, bound, depth: 0, was_pv };
        self.shared.tt.store(position.hash(), ply, tt_entry);
        Ok(value)
    }
}
