//! The JSON in a game's row. This is a stored format: change it only by a migration, or by adding a
//! field whose default is right for older rows.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use torres_common::{Color, Game, Outcome, TimeControl};
use torres_message::message;

use super::damage::Damage;
use crate::model::{
    BoardId, ClockTerms, Declined, GameId, GameRecord, Imported, Lesson, Mode, Note, Offer, Online,
    Player, PlayerId, Rules, Seat, Turn,
};

/// All that no query needs.
#[derive(Serialize, Deserialize)]
pub(super) struct Details {
    board: Option<BoardId>,
    names: [String; 2],
    players: [Player; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    player_ids: [Option<PlayerId>; 2],
    winner: Option<String>,
    reason: Option<String>,
    /// Initial and increment.
    time_control_ms: Option<[u64; 2]>,
    /// Black's, if it differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    black_time_control_ms: Option<[u64; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    delay_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    has_takeback: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    was_put_back: bool,
    /// The games of version 1 have none, and get the usual ones.
    rules: Option<Rules>,
    /// By ply.
    clocks_ms: Vec<(usize, u64)>,
    spent_ms: u64,
    is_paused: bool,
    paused_by: Option<String>,
    was_paused: bool,
    takeback_offer: Option<String>,
    draw_offer: Option<String>,
    /// By whom, and what.
    declined: Option<(String, Offer)>,
    #[serde(default, skip_serializing_if = "is_default")]
    takeback_refused: bool,
    exhibition: bool,
    next_game: Option<GameId>,
    kept_from: Option<GameId>,
    imported_tags: Option<Vec<(String, String)>>,
    #[serde(default)]
    tags: Vec<(String, String)>,
    #[serde(default)]
    revision: u64,
    /// Only an analysis has this.
    known_plies: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<Lesson>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    online: Option<Online>,
}

impl Details {
    pub(super) fn of(record: &GameRecord) -> Self {
        let ms = |time: Duration| time.as_millis() as u64;
        let control_ms = |control: TimeControl| [ms(control.initial), ms(control.increment)];
        let name = |color: Option<Color>| color.map(|color| color.to_string());
        let notes = || record.notes.iter().enumerate();
        let outcome = record.game.outcome();
        Self {
            board: record.board.clone(),
            names: record.seats.each_ref().map(|seat| seat.name.clone()),
            players: record.seats.each_ref().map(|seat| seat.player.clone()),
            player_ids: record.seats.each_ref().map(|seat| seat.player_id.clone()),
            winner: name(outcome.and_then(|outcome| outcome.winner)),
            reason: outcome.map(|outcome| outcome.reason.to_string()),
            time_control_ms: record.time_control.map(control_ms),
            black_time_control_ms: record.clock_terms.black.map(control_ms),
            delay_ms: ms(record.clock_terms.delay),
            has_takeback: record.has_takeback,
            was_put_back: record.was_put_back,
            rules: Some(record.rules),
            clocks_ms: notes().filter_map(|(ply, it)| Some((ply, ms(it.clock?)))).collect(),
            spent_ms: ms(record.turn.spent),
            is_paused: record.turn.is_paused,
            paused_by: name(record.turn.paused_by),
            was_paused: record.turn.was_paused,
            takeback_offer: name(record.turn.takeback_offer),
            draw_offer: name(record.draw_offer),
            declined: record.turn.declined.map(|it| (it.by.to_string(), it.offer)),
            takeback_refused: record.turn.takeback_refused,
            exhibition: record.mode == Mode::Exhibition,
            next_game: record.next_game.clone(),
            kept_from: record.kept_from.clone(),
            imported_tags: record.imported().map(|imported| imported.tags.clone()),
            tags: record.tags.clone(),
            revision: record.revision,
            lesson: record.lesson().cloned(),
            online: record.online().cloned(),
            known_plies: match record.mode {
                Mode::Analysis { known_plies } => Some(known_plies),
                _ => None,
            },
        }
    }

    pub(super) fn into_record(
        self,
        id: GameId,
        created_at_ms: u64,
        mut game: Game,
        result: &str,
    ) -> Result<GameRecord, Damage> {
        let color = |name: Option<String>| name.map(|name| name.parse::<Color>()).transpose();
        if self.online.is_some() {
            game = game.judged_elsewhere();
        }
        if let Some(reason) = self.reason {
            game.end(Outcome { winner: color(self.winner)?, reason: reason.parse()? });
        }
        let mut notes = vec![Note::default(); game.ply()];
        for (ply, ms) in self.clocks_ms {
            notes.get_mut(ply).ok_or_else(|| Damage(message!("store-damage-clock")))?.clock =
                Some(Duration::from_millis(ms));
        }
        let ([white_name, black_name], [white, black]) = (self.names, self.players);
        let [white_id, black_id] = self.player_ids;
        let seats = [
            Seat { name: white_name, player: white, player_id: white_id },
            Seat { name: black_name, player: black, player_id: black_id },
        ];
        let control = |control_ms: [u64; 2]| {
            let [initial, increment] = control_ms.map(Duration::from_millis);
            TimeControl { initial, increment }
        };
        let declined = self.declined.map(|(by, offer)| by.parse().map(|by| Declined { by, offer }));
        Ok(GameRecord {
            id,
            created_at_ms,
            board: self.board,
            rules: self.rules.unwrap_or_else(|| Rules::usual_for(&seats)),
            seats,
            game,
            notes,
            annotated: None,
            tags: self.tags,
            revision: self.revision,
            time_control: self.time_control_ms.map(control),
            clock_terms: ClockTerms {
                black: self.black_time_control_ms.map(control),
                delay: Duration::from_millis(self.delay_ms),
            },
            has_takeback: self.has_takeback,
            was_put_back: self.was_put_back,
            turn: Turn {
                spent: Duration::from_millis(self.spent_ms),
                is_paused: self.is_paused,
                paused_by: color(self.paused_by)?,
                was_paused: self.was_paused,
                takeback_offer: color(self.takeback_offer)?,
                declined: declined.transpose()?,
                takeback_refused: self.takeback_refused,
            },
            draw_offer: color(self.draw_offer)?,
            mode: match (self.imported_tags, self.known_plies) {
                (Some(tags), _) => Mode::Imported(Imported { tags, result: result.to_owned() }),
                (_, Some(known_plies)) => Mode::Analysis { known_plies },
                _ if self.exhibition => Mode::Exhibition,
                _ => (self.lesson.map(|lesson| Mode::Lesson(lesson.into())))
                    .or(self.online.map(|online| Mode::Online(online.into())))
                    .unwrap_or(Mode::Ordinary),
            },
            next_game: self.next_game,
            kept_from: self.kept_from,
        })
    }
}

/// What most games lack is left out, so that two rows of a usual game still fit on a page.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
