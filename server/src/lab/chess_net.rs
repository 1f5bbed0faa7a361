//! The lab's chess net, in the engine's seat.

use std::path::Path;

use torres_engine::Score;
use torres_lab::{
    Error, Game, GameName, Rng,
    games::Chess,
    players::{Player, Setup},
    zero::{AlphaZero, SIMULATIONS},
};

use crate::{hub::Search, session::Reply};

const CENTIPAWNS_A_PAWN: i32 = 100;

/// The net as it is now in the lab's folder, so that training shows in the very next move.
pub(crate) fn open(lab_folder: &Path) -> Result<AlphaZero, Error> {
    AlphaZero::open(&Setup::new(GameName::Chess, 0, lab_folder), SIMULATIONS)
}

/// Its move. It judges an offer of a draw by material.
pub(crate) fn think(lab_folder: &Path, search: &Search) -> Option<Reply> {
    let mut net = open(lab_folder).inspect_err(|error| tracing::error!("{error}")).ok()?;
    let game = Chess::joining(&search.game);
    let mv = net.choose(&game, &mut Rng::with_seed(search.seed))?;
    let lead_in_pawns = game.turn().sign() * game.evaluate();
    Some(Reply { mv, score: Score::Centipawns(CENTIPAWNS_A_PAWN * lead_in_pawns) })
}
