//! What one side asks of the other, and the answer. The session takes the moves back.

use torres_common::Color;

use crate::{
    model::{Declined, GameRecord, Offer, Ruling},
    play::error::PlayError,
};

/// On a takeback by `color` on the page, which had shown the game at ply `seen`. Returns the ply to
/// go back to, or `None` if it stands as a request.
pub(super) fn ask_takeback(
    record: &mut GameRecord,
    color: Color,
    seen: Option<usize>,
) -> Result<Option<usize>, PlayError> {
    let ruling = record.arbiter().takeback();
    if ruling == Ruling::Forbidden {
        return Err(PlayError::NoTakebacks);
    }
    let is_granting = record.turn.takeback_offer == Some(!color);
    let ply = last_ply_of(record, if is_granting { !color } else { color })?;
    // A reply that the page has not shown yet does not change which move is meant.
    if seen.is_some_and(|seen| seen <= ply || seen > record.game.ply()) {
        return Err(PlayError::StaleTakeback);
    }
    if is_granting || ruling == Ruling::Allowed {
        return Ok(Some(ply));
    }
    request_takeback(record, color);
    Ok(None)
}

/// On pieces that were put back to how they stood at `ply`. Where that needs consent it fails, and
/// stands as a request.
pub(super) fn ask_takeback_at_board(record: &mut GameRecord, ply: usize) -> Result<(), PlayError> {
    let arbiter = record.arbiter();
    let color = match arbiter.takeback() {
        Ruling::Allowed => return Ok(()),
        Ruling::Forbidden => {
            record.turn.takeback_refused = true;
            return Err(PlayError::NoTakebacks);
        }
        Ruling::NeedsConsent => arbiter.sides_at_board().next().ok_or(PlayError::NobodyAtBoard)?,
    };
    if record.turn.takeback_offer == Some(!color) && last_ply_of(record, !color)? == ply {
        return Ok(());
    }
    last_ply_of(record, color)?;
    request_takeback(record, color);
    Err(PlayError::TakebackNeedsConsent)
}

/// Returns whether both sides now want a draw.
pub(super) fn offer_draw(record: &mut GameRecord, color: Color) -> bool {
    record.turn.declined = None;
    record.draw_offer.replace(color) == Some(!color)
}

/// Declines the other side's offers, and withdraws those of `color`.
pub(super) fn decline(record: &mut GameRecord, color: Color) {
    record.turn.declined = refusal_by(record, color);
    (record.draw_offer, record.turn.takeback_offer) = (None, None);
}

/// What `color` has declined once it leaves the other side's offers unanswered.
pub(super) fn refusal_by(record: &GameRecord, color: Color) -> Option<Declined> {
    let offers = [(record.turn.takeback_offer, Offer::Takeback), (record.draw_offer, Offer::Draw)];
    let standing = offers.into_iter().find(|(offerer, _)| *offerer == Some(!color));
    let earlier = record.turn.declined.filter(|declined| declined.by == color);
    standing.map(|(_, offer)| Declined { by: color, offer }).or(earlier)
}

fn request_takeback(record: &mut GameRecord, color: Color) {
    (record.turn.takeback_offer, record.turn.declined) = (Some(color), None);
}

/// The ply at which `color` last moved.
fn last_ply_of(record: &GameRecord, color: Color) -> Result<usize, PlayError> {
    let ply = record.game.history().rposition(|(position, _)| position.turn() == color);
    ply.ok_or(PlayError::NothingToTakeBack(color))
}
