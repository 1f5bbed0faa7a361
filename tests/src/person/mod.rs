//! A simulated player, who has habits, makes mistakes, and otherwise does what the page says.
//!
//! They know the game that they are playing, and hear from the buzzer whether the board is content.
//! All else that the board has to say reaches them through the server, or not at all.

mod habits;
mod intent;
mod script;
mod tidying;

use std::time::Duration;

use anyhow::{Context, Result, bail};
use torres_common::{Game, Role, Square, Uci};
use torres_pi_core::controller::{Activity, StatedGame};
use torres_proto::v1::{self, instruction::Kind};

use crate::World;
use crate::faults::Faults;
use crate::page::{self, Page, Requests};
use intent::Intents;
use script::{Gesture, Script};

/// How long a person leaves the board alone before they look at it again.
const GLANCE: Duration = Duration::from_millis(200);

/// A game that ends in a handshake has at least this many plies.
const SHORTEST_HANDSHAKE_GAME: usize = 6;

/// After following this many fixes in vain, a person sets up what the page's diagram shows.
const MOST_FIXES_IN_A_ROW: usize = 40;

pub(crate) struct Person {
    script: Script,
    intents: Intents,
    /// The person stops once this many moves have been made, in all games together.
    plies: usize,
    /// They end a game once it is this long.
    last_ply: usize,
    /// Whether they ever get in the robot's way.
    is_careless: bool,
    tidying: Option<Tidying>,
    /// Whether the game ended under their hands, which leaves the table as it happens to be.
    is_table_loose: bool,
    /// Whether the board was waiting for their hands in the last tick.
    was_mismatch: bool,
    fixes_in_a_row: usize,
    interruptions: u64,
    is_done: bool,
}

struct Tidying {
    game_id: String,
    restarts: u64,
}

impl Person {
    pub(crate) fn new(faults: &Faults, world: &mut World) -> Self {
        Self {
            script: Script::default(),
            intents: Intents::default(),
            plies: world.rng.usize(20..120),
            last_ply: if faults.has_upheavals() { world.rng.usize(4..60) } else { usize::MAX },
            is_careless: faults.has_mishaps(),
            tidying: None,
            is_table_loose: false,
            was_mismatch: false,
            fixes_in_a_row: 0,
            interruptions: world.scoresheets.interruptions(),
            is_done: false,
        }
    }

    /// Whether the last game is over, and the person has seen that on the page.
    pub(crate) fn is_done(&self) -> bool {
        self.is_done
    }

    pub(crate) fn wants_to_play(&self, plies_so_far: usize) -> bool {
        plies_so_far < self.plies
    }

    /// Does what is due in this tick.
    pub(crate) fn act(&mut self, world: &mut World) -> Result<()> {
        self.intents.watch(world);
        let activity = world.status().map(|status| status.activity);
        // A game that ends on a table which needs fixing gets no more guidance.
        self.is_table_loose |=
            self.was_mismatch && world.board_game().is_some_and(|game| game.outcome().is_some());
        self.was_mismatch = activity.map_or(self.was_mismatch, |it| it == Activity::Mismatch);
        if activity == Some(Activity::Mismatch) {
            self.script.heed_mismatch();
        }
        if self.script.run(world)? {
            return Ok(());
        }
        self.script.rest_until(world.now + GLANCE);
        if self.tidying.is_some() {
            self.tidy(world);
            return Ok(());
        }
        let Some(activity) = activity else { return Ok(()) };
        let has_page = Page::up_to_date(world).is_some();
        match activity {
            _ if self.answer_question(activity, world) => {}
            Activity::InSync if has_page || !world.is_connected() => return self.consider(world),
            Activity::Mismatch if has_page => return self.follow_guidance(world),
            Activity::Fault if has_page => {
                world.tally.count("faults cleared");
                self.script.then(500, Gesture::Button);
            }
            // The question may be about a move that was begun in another game.
            Activity::Ambiguous if has_page => match self.intents.meant() {
                Some((_, uci)) => bail!("{uci} is not among the choices of {:?}", world.status()),
                None => self.choose_any(world),
            },
            Activity::Moving if self.is_careless && world.rng.usize(..300) == 0 => {
                self.script.reach_in(world);
            }
            _ => {}
        }
        Ok(())
    }

    /// If the game has changed by itself, hands go on until the board protests.
    pub(crate) fn notice_interruption(&mut self, world: &mut World) {
        if self.interruptions == world.scoresheets.interruptions() {
            return;
        }
        self.interruptions = world.scoresheets.interruptions();
        world.log(|| "the game is interrupted".into());
        let is_unsettled = self.intents.awaits_rest();
        let is_unread = self.intents.forget();
        world.tally.add("moves overtaken by the page or a backup", is_unread.into());
        if is_unread
            || is_unsettled
            || self.was_mismatch
            || self.tidying.is_some()
            || self.script.is_fresh(world)
            || !self.script.is_empty()
        {
            world.note_meddling();
            (self.is_table_loose, self.script.is_out_of_turn) = (true, true);
        }
        self.end_tidying(true, world);
    }

    fn follow_guidance(&mut self, world: &mut World) -> Result<()> {
        self.fixes_in_a_row += 1;
        if self.fixes_in_a_row > MOST_FIXES_IN_A_ROW {
            // The page shows a diagram only of a game.
            let Some(game) = world.board_game().cloned() else { return self.start_on_page(world) };
            if self.script.arrange_one_piece(&game, world) {
                world.tally.count("pieces set up by the diagram, since the fixes led nowhere");
                return Ok(());
            }
            // The table matches the diagram and the board is not content, so follow its fixes again.
            self.fixes_in_a_row = 0;
        }
        let fix = Page::of(world).and_then(|page| page.first_fix());
        let fix = fix.with_context(|| format!("no guidance in {:?}", world.status()))?;
        world.tally.count("fixes followed");
        self.script.fix(fix, world);
        Ok(())
    }

    /// Tells the board which move was made, if it offers that one and has not got it.
    fn answer_question(&mut self, activity: Activity, world: &mut World) -> bool {
        let Some((mv, meant)) = self.intents.unread(world) else { return false };
        let page = Page::up_to_date(world).map(|page| page.choices());
        // The button chooses a promotion, and beeps at each press, so that needs no page.
        let by_ear = world.status().filter(|_| activity != Activity::Ambiguous);
        let by_ear = by_ear.filter(|_| meant.promotion.is_some()).map(|it| it.choices.clone());
        let has_page = page.is_some();
        let choices = page.or(by_ear).unwrap_or_default();
        // An unseen promotion is offered as a queen, and only then are the other pieces.
        let as_queen = Uci { promotion: meant.promotion.map(|_| Role::Queen), ..meant };
        let Some(uci) = [meant, as_queen].into_iter().find(|it| choices.contains(it)) else {
            return false;
        };
        world.tally.count("questions answered");
        if has_page && world.rng.bool() && page::answer(world, Kind::ChooseMove(uci.to_string())) {
            self.script.then(300, Gesture::Wait);
        } else if activity == Activity::Ambiguous {
            self.script.adjust(mv.to(), world);
        } else {
            self.script.then(0, Gesture::Button).then(400, Gesture::Wait);
        }
        true
    }

    fn choose_any(&mut self, world: &mut World) {
        let choices = Page::of(world).map(|page| page.choices()).unwrap_or_default();
        if let Some(uci) = world.rng.choice(choices) {
            page::answer(world, Kind::ChooseMove(uci.to_string()));
        }
    }

    /// The board is content.
    fn consider(&mut self, world: &mut World) -> Result<()> {
        self.fixes_in_a_row = 0;
        let Some(stated) = world.client().and_then(|client| client.game().cloned()) else {
            return self.start_on_page(world);
        };
        let game = &stated.game;
        let requests = Page::up_to_date(world).map(|page| page.requests()).unwrap_or_default();
        // In Chess960, king and rook can swap. The board sees that once it has settled, if it was on.
        if let Some((mv, _)) = self.intents.unread(world).filter(|(mv, _)| mv.is_castling())
            && self.intents.is_at_turn(game)
            && world.sight().on(mv.from()).is_some_and(|there| there.piece.role == Role::Rook)
        {
            if !self.script.is_fresh(world) {
                self.script.lift_together(mv.from(), mv.to());
            }
            return Ok(());
        }
        // The board may be about to read the last of what the hands did.
        if self.is_table_loose && self.script.is_fresh(world) {
            return Ok(());
        }
        self.is_table_loose &= game.outcome().is_some();
        if !self.is_table_loose && self.check_as_asked(&stated, requests, world) {
            // Once a game is over, the board lets hands do as they like.
            self.is_table_loose = game.outcome().is_some();
            return Ok(());
        }
        self.intents.check_record(&stated, world)?;
        let is_told =
            requests.check || world.status().is_some_and(|status| !status.asks_for_check());
        if is_told && !self.is_table_loose {
            world.check_table_strictly(game)?;
        }
        if requests.check && !self.is_table_loose && world.rng.bool() {
            world.tally.count("checks confirmed");
            page::answer(world, Kind::Checked(v1::Checked {}));
            return Ok(());
        }
        self.decide(&stated, requests.clear, world)
    }

    /// Puts right one thing that the page asks to be checked, if it is wrong.
    fn check_as_asked(&mut self, stated: &StatedGame, asked: Requests, world: &mut World) -> bool {
        if !asked.check {
            return false;
        }
        let (game, sight) = (&stated.game, world.sight());
        if let Some(&stray) = sight.strays(game).first().filter(|_| asked.strays) {
            world.tally.count("stray pieces taken off");
            self.script.then(300, Gesture::Pick(0, stray)).then(300, Gesture::PutAway(0));
        } else if let Some(at) = asked.unverified.into_iter().find(|&at| !sight.is_right(at, game))
        {
            world.tally.count("wrong pieces exchanged");
            self.script.exchange(at, game.position().piece_at(at), world);
        }
        !self.script.is_empty()
    }

    /// Plays on, ends the game, or gets the next one.
    fn decide(&mut self, stated: &StatedGame, is_asked: bool, world: &mut World) -> Result<()> {
        let (is_over, has_page) = (stated.game.outcome().is_some(), world.is_connected());
        let wants_to_play = self.wants_to_play(world.scoresheets.plies());
        let is_stranded = is_asked || (has_page && world.server_game().is_none());
        if is_stranded && (!stated.awaits_board() || world.rng.usize(..4) == 0) {
            match (world.rng.usize(..3), is_asked) {
                (0, _) if is_over => self.begin_tidying(stated, world),
                (_, false) => self.start_on_page(world)?,
                (1, true) => drop(page::answer(world, Kind::ClearTable(v1::ClearTable {}))),
                (_, true) => drop(self.script.then(5000, Gesture::Button)),
            }
            world.tally.add("agreements to change the game", is_asked.into());
        } else if is_over && !wants_to_play {
            self.is_done = Page::up_to_date(world).is_some() && world.is_at_rest();
        } else if is_over && has_page && world.rng.bool() {
            self.start_on_page(world)?;
        } else if is_over {
            self.begin_tidying(stated, world);
        } else if stated.at_board.contains(&true) {
            world.tally.add("turns in a game that the server had left", is_stranded.into());
            self.take_turn(stated, wants_to_play, world);
        } else if !wants_to_play {
            page::abandon_game(world);
        }
        Ok(())
    }

    fn start_on_page(&mut self, world: &mut World) -> Result<()> {
        if world.is_connected() {
            page::start_game(world)?;
            // The board hears of it within this time, even if messages are lost.
            self.script.rest_until(world.now + Duration::from_secs(5));
        }
        Ok(())
    }

    fn begin_tidying(&mut self, stated: &StatedGame, world: &mut World) {
        world.tally.count("tables tidied");
        world.log(|| "the person tidies up".into());
        world.scoresheets.begin_tidying();
        self.tidying = Some(Tidying { game_id: stated.id.clone(), restarts: world.restarts() });
        self.intents.forget();
        self.script.then(world.rng.u64(3000..10_000), Gesture::Wait);
    }

    fn tidy(&mut self, world: &mut World) {
        let Some(Tidying { game_id, restarts }) = &self.tidying else { return };
        let has_new_game = |stated: &StatedGame| stated.id != *game_id;
        if world.client().and_then(|client| client.game()).is_some_and(has_new_game) {
            self.is_table_loose = true;
            self.end_tidying(*restarts != world.restarts(), world);
        } else if !self.script.arrange_one_piece(&Game::default(), world)
            && !self.script.is_fresh(world)
        {
            // Nothing had to be moved, or the board was off.
            self.script.adjust(Square::A1, world);
        }
    }

    fn end_tidying(&mut self, was_cut_short: bool, world: &mut World) {
        self.tidying = None;
        let excused = world.scoresheets.end_tidying(was_cut_short) as u64;
        world.tally.add("plies taken back by a tidying that was cut short", excused);
    }

    fn take_turn(&mut self, stated: &StatedGame, wants_to_play: bool, world: &mut World) {
        let game = &stated.game;
        let own_move =
            |ply| game.position_at(ply).is_some_and(|at| stated.sits_at_board(at.turn()));
        let last_own = (0..game.ply()).rev().take(2).find(|&ply| own_move(ply));
        // Out of turn, they would take back whatever waits for the link, and never get further.
        let may_hurry = self.is_careless && world.is_connected();
        let may_shake_hands =
            wants_to_play && stated.at_board == [true; 2] && game.ply() >= SHORTEST_HANDSHAKE_GAME;
        match (world.rng.usize(..100), last_own) {
            (0..2, Some(ply))
                if stated.awaits_board() || may_hurry && world.rng.usize(..4) == 0 =>
            {
                world.tally.count("takebacks");
                self.intents.take_back(ply, stated.awaits_board(), world);
                self.script.take_back(game, ply, world);
                self.script.is_out_of_turn = !stated.awaits_board();
            }
            _ if !stated.awaits_board() => {}
            (0..50, _) if game.ply() >= self.last_ply && may_shake_hands => {
                world.tally.count("games ended by a handshake");
                self.begin_tidying(stated, world);
            }
            _ if game.ply() >= self.last_ply || !wants_to_play => {
                self.script.end_game(stated, world)
            }
            (2..5, _) => {
                self.intents.change_nothing(world);
                self.script.blunder(game.position(), world);
            }
            _ => {
                let mv = habits::pick_move(game.position(), &mut world.rng);
                self.intents.play(game.position(), mv, world);
                self.script.play(game.position(), mv, world);
            }
        }
    }
}
