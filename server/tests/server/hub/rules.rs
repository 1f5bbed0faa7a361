//! The rules of play: takebacks, pauses, offers, and an engine that keeps out of people's games.

use Color::{Black, White};
use torres::model::{Declined, Offer, Rules, Takebacks};
use torres::play::Failure;
use torres_common::Position;

use super::*;

const QUIET_OPENING: [&str; 6] = ["a2a3", "h7h6", "h2h3", "a7a6", "b2b3", "g7g6"];

fn ruled(settings: Settings, takebacks: Takebacks, pauses: bool) -> Settings {
    Settings { rules: Rules { takebacks, pauses, ..settings.rules }, ..settings }
}

/// The board against a guest, with White's clock just started.
fn against_guest(takebacks: Takebacks) -> Bench {
    let mut bench = Bench::playing(ruled(timed(on_board(person(), guest("b"))), takebacks, true));
    bench.play("e2e4");
    bench.move_by("b", "e7e5").unwrap();
    bench.show();
    bench
}

#[test]
fn putting_a_piece_back_only_asks_a_guest_and_refunds_nothing() {
    let mut bench = against_guest(Takebacks::Consent);
    bench.think(20);
    bench.refusal_of(bench.journal().play("g1f3", 20_000));
    assert!(bench.refusal_of(bench.journal().take_back(2)).unwrap().contains("consent"));
    assert_eq!(bench.clocks(), ([42, 60], Some(Black)));
    assert_eq!(bench.stored().turn.takeback_offer, Some(White));
    bench.act(Action::TakeBack(Black, None), "b").unwrap();
    assert_eq!((bench.moves().as_str(), bench.clocks().0), ("e2e4 e7e5", [60, 60]));
}

#[test]
fn making_the_board_time_a_turn_anew_refunds_nothing() {
    let tricks: [fn(&mut Bench); 2] =
        [|bench| drop(bench.refusal_of(bench.journal().take_back(1))), Bench::connect];
    for trick in tricks {
        for (seconds, left, ending) in [(20, 40, "*"), (58, 0, "0-1 time")] {
            let mut bench = against_guest(Takebacks::Consent);
            bench.think(seconds);
            trick(&mut bench);
            bench.show();
            bench.think(2);
            bench.refusal_of(bench.journal().play("g1f3", 2_000));
            assert_eq!((bench.clocks().0[0], bench.ending().as_str()), (left, ending));
        }
    }
}

#[test]
fn the_pieces_can_grant_a_guests_request() {
    let mut bench = against_guest(Takebacks::Consent);
    bench.act(Action::TakeBack(Black, None), "b").unwrap();
    assert_eq!(bench.refusal_of(bench.journal().take_back(1)), None);
    assert_eq!(bench.moves(), "e2e4");
}

#[test]
fn takebacks_can_be_free_or_ruled_out() {
    let mut free = against_guest(Takebacks::Free);
    free.act(Action::TakeBack(Black, None), "b").unwrap();
    assert_eq!((free.refusal_of(free.journal().take_back(0)), free.moves()), (None, "".into()));

    let mut never = against_guest(Takebacks::Never);
    assert!(matches!(never.act(Action::TakeBack(Black, None), "b"), Err(PlayError::NoTakebacks)));
    assert!(never.refusal_of(never.journal().take_back(0)).unwrap().contains("without takebacks"));
    assert_eq!((never.stored().game.ply(), never.stored().turn.takeback_offer), (2, None));
}

#[test]
fn a_forbidden_takeback_at_the_board_is_noted_until_the_boards_next_move() {
    let mut bench = against_guest(Takebacks::Never);
    bench.play("g1f3");
    assert!(!bench.stored().turn.takeback_refused);
    assert!(bench.refusal_of(bench.journal().take_back(2)).is_some());
    bench.move_by("b", "b8c6").unwrap();
    bench.show();
    assert!(bench.stored().turn.takeback_refused);
    bench.play("f1b5");
    assert!(!bench.stored().turn.takeback_refused);
}

#[test]
fn a_takeback_that_arrives_twice_counts_once() {
    let mut bench = Bench::playing(Settings::new(guest("w"), engine()));
    for (ours, theirs) in [("e2e4", "e7e5"), ("g1f3", "b8c6")] {
        bench.move_by("w", ours).unwrap();
        bench.reply(theirs, 0);
    }
    // The page has not shown the engine's reply yet.
    let press = Action::TakeBack(White, Some(3));
    bench.act(press.clone(), "w").unwrap();
    assert!(matches!(bench.act(press, "w"), Err(PlayError::StaleTakeback)));
    assert_eq!(bench.stored().game.ply(), 2);
}

#[test]
fn only_ones_own_move_ends_ones_pause_between_two_people() {
    let mut bench = Bench::playing(timed(Settings::new(guest("w"), guest("b"))));
    for (key, uci) in [("w", "e2e4"), ("b", "e7e5"), ("w", "g1f3")] {
        bench.move_by(key, uci).unwrap();
    }
    bench.act(Action::Pause(None), "w").unwrap();
    bench.act(Action::Pause(None), "b").unwrap();
    bench.move_by("b", "b8c6").unwrap();
    bench.restart();
    bench.wait(600);
    assert_eq!((bench.clocks(), bench.stored().turn.paused_by), (([62, 62], None), Some(White)));
    bench.move_by("w", "f1b5").unwrap();
    assert_eq!(bench.clocks(), ([64, 62], Some(Black)));
}

#[test]
fn a_members_pause_outlasts_moves_and_takebacks_unless_the_engine_plays() {
    let mut people = against_guest(Takebacks::Free);
    people.act(Action::Pause(None), "").unwrap();
    people.play("g1f3");
    people.act(Action::TakeBack(White, None), "").unwrap();
    assert!(people.stored().turn.is_paused);

    let mut alone = Bench::playing(on_board(person(), engine()));
    alone.act(Action::Pause(None), "").unwrap();
    alone.play("e2e4");
    assert_eq!((alone.stored().turn.is_paused, alone.searches.len()), (false, 1));
}

#[test]
fn without_pauses_a_game_that_the_engine_stalled_can_still_be_resumed() {
    let mut bench =
        Bench::playing(ruled(Settings::new(engine(), guest("b")), Takebacks::Free, false));
    assert!(matches!(bench.act(Action::Pause(None), "b"), Err(PlayError::NoPauses)));
    bench.hub.handle_search_failure(bench.searches.pop().unwrap().id, Failure::Crashed, bench.now);
    bench.act(Action::Resume, "b").unwrap();
    assert_eq!(bench.searches.len(), 1);
}

#[test]
fn the_engine_answers_a_draw_on_ones_own_turn_and_gives_no_hint() {
    let declined = Some(Declined { by: Black, offer: Offer::Draw });
    for (white_cp, ending, declined) in [(-50, "*", declined), (0, "1/2-1/2 agreement", None)] {
        let mut bench = Bench::playing(timed(on_board(person(), engine())));
        bench.act(Action::Draw(White), "").unwrap();
        let Search { id, game, .. } = bench.searches[0].clone();
        bench.hub.handle_likely_move(id, game.position().parse_uci("e2e4").unwrap(), bench.now);
        bench.settle();
        assert_eq!(bench.state.likely_move, "");
        bench.reply("e2e4", white_cp);
        let stored = bench.stored();
        assert_eq!((bench.ending().as_str(), stored.turn.declined), (ending, declined));
        assert_eq!((stored.game.ply(), stored.draw_offer, bench.searches.len()), (0, None, 0));
    }
}

#[test]
fn a_refusal_shows_until_the_other_side_has_moved() {
    let mut bench = against_guest(Takebacks::Consent);
    let declined = |bench: &Bench| bench.stored().turn.declined.map(|it| (it.by, it.offer));
    bench.act(Action::TakeBack(Black, None), "b").unwrap();
    bench.act(Action::Decline(White), "").unwrap();
    bench.play("g1f3");
    assert_eq!(declined(&bench), Some((White, Offer::Takeback)));
    bench.act(Action::Draw(White), "").unwrap();
    assert_eq!(declined(&bench), None);
    bench.move_by("b", "b8c6").unwrap();
    assert_eq!(declined(&bench), Some((Black, Offer::Draw)));
    bench.play("f1b5");
    bench.act(Action::Draw(White), "").unwrap();
    bench.act(Action::Decline(White), "").unwrap();
    assert_eq!(declined(&bench), None);
}

#[test]
fn the_engine_plays_no_copy_of_a_game_between_two_people() {
    let mut bench = Bench::playing(Settings::new(guest("w"), guest("b")));
    let original = bench.id.clone();
    for (uci, key) in QUIET_OPENING.into_iter().zip(["w", "b"].into_iter().cycle()) {
        bench.move_by(key, uci).unwrap();
    }
    let game = bench.stored().game;
    let from = |start: &Position| Settings {
        start: start.clone(),
        ..timed(Settings::new(engine(), guest("b")))
    };
    let refused = bench.hub.start_game(from(game.position()), bench.now).unwrap_err();
    assert!(refused.to_string().starts_with("Two people have this position"), "{refused}");

    bench.start(from(game.position_at(4).unwrap()));
    bench.reply(QUIET_OPENING[4], 0);
    bench.move_by("b", QUIET_OPENING[5]).unwrap();
    bench.wait(600);
    assert_eq!((bench.searches.len(), bench.clocks()), (0, ([60, 60], None)));
    assert!(bench.hub.session(&bench.id).unwrap().is_embargoed());

    let copy = std::mem::replace(&mut bench.id, original);
    bench.move_by("w", "c2c3").unwrap();
    bench.id = copy;
    assert_eq!((bench.searches.len(), bench.clocks().1), (1, Some(White)));
}
