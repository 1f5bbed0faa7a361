//! What boards say: the server's side of `BoardService.Connect`.

use std::time::Duration;

use torres_proto::{
    MAX_OUTBOX_ACTIONS,
    v1::{self, board_message::Body},
};

use super::{boards::Board, commands, core::Core, outbox::Draft, wire};
use crate::{
    model::{BoardId, Delivery, GameId, LessonAction},
    play::{
        action::Action,
        output::{Closing, LinkId, Output},
        session::Session,
    },
    store::{Store, StoreError},
};

pub(super) fn handle_message(
    core: &mut Core<impl Store>,
    link: LinkId,
    message: v1::BoardMessage,
    now: Duration,
) {
    let handled = match (core.boards.at(link).cloned(), message.body) {
        (Some(board), body) => hear(core, &board, body, now),
        (None, Some(Body::Hello(hello))) => greet(core, link, hello, now),
        (None, _) => Err(Closing::Invalid("the first message must be a Hello")),
    };
    if let Err(closing) = handled {
        close(core, link, closing, now);
    }
}

pub(super) fn handle_disconnect(core: &mut Core<impl Store>, link: LinkId, now: Duration) {
    let Some(board) = core.boards.disconnect(link) else { return };
    let (id, game) = (board.id().clone(), board.game_id().cloned());
    tracing::info!(board = id.as_str(), "board disconnected");
    core.emit(Output::BoardChanged(id));
    if let Some(game) = game {
        core.observe(&game, now, Session::handle_board_lost);
    }
}

fn close(core: &mut Core<impl Store>, link: LinkId, closing: Closing, now: Duration) {
    let board = core.boards.at(link).map(BoardId::as_str);
    tracing::warn!(board, cause = %closing, "closing a board's stream");
    handle_disconnect(core, link, now);
    core.emit(Output::Close(link, closing));
}

fn greet(
    core: &mut Core<impl Store>,
    link: LinkId,
    hello: v1::Hello,
    now: Duration,
) -> Result<(), Closing> {
    let id = BoardId::from(hello.board_id.as_str());
    if let Some(older) = core.boards.admit(link, &hello)? {
        close(core, older, Closing::Replaced, now);
        core.boards.get_mut(&id).into_iter().for_each(|it| it.note_takeover(&hello, now));
    }
    tracing::info!(board = id.as_str(), simulated = hello.simulated, "board connected");
    // The board may play on without this: every later commit writes its whole record.
    if let Some(record) = core.boards.connect(link, hello).cloned()
        && let Err(error) = core.store_board(&record)
    {
        tracing::error!(board = id.as_str(), %error, "a board could not be stored");
    }
    core.emit(Output::BoardChanged(id.clone()));
    core.send_state(&id, now);
    Ok(())
}

fn hear(
    core: &mut Core<impl Store>,
    board: &BoardId,
    body: Option<Body>,
    now: Duration,
) -> Result<(), Closing> {
    match body {
        Some(Body::Hello(hello))
            if core.boards.get(board).and_then(Board::hello) == Some(&hello) =>
        {
            core.send_state(board, now);
        }
        Some(Body::Hello(_)) => return Err(Closing::Invalid("a stream has only one Hello")),
        Some(Body::Outbox(outbox)) if outbox.actions.len() > MAX_OUTBOX_ACTIONS => {
            return Err(Closing::Invalid("an outbox holds at most 4,096 actions"));
        }
        Some(Body::Outbox(outbox)) => take_outbox(core, board, &outbox.actions, now),
        Some(Body::Status(status)) => take_status(core, board, status, now),
        Some(Body::Press(press)) => take_press(core, board, &press.game_id.into(), now),
        Some(Body::Telemetry(_)) | None => {}
    }
    Ok(())
}

fn take_outbox(core: &mut Core<impl Store>, id: &BoardId, actions: &[v1::Action], now: Duration) {
    let Some(board) = core.boards.get(id).map(|board| board.record().clone()) else { return };
    let Some(first_new) = actions.iter().find(|it| it.sequence > board.acknowledged) else {
        return core.send_state(id, now);
    };
    let session = core.game_on(id).map(|session| Session::clone(session));
    let draft = Draft::new(board, session, now, core.date_ms(now));
    let sends_keep = core.boards.get(id).and_then(Board::hello).is_some_and(|it| it.sends_keep);
    let stored = draft.judge(actions, sends_keep, core.store());
    let stored = stored.and_then(|draft| commit_draft(core, draft, now));
    let has_sent_state = stored.is_ok() && core.game_on(id).is_some();
    if let Err(error) = stored {
        let (sequence, message) = (first_new.sequence, error.to_string());
        note_refusal(core, id, Some(v1::Refusal { sequence, message, forbidden: false }));
    }
    if !has_sent_state {
        core.send_state(id, now);
    }
    settle_online_move(core, id, now);
}

fn commit_draft(
    core: &mut Core<impl Store>,
    draft: Draft,
    now: Duration,
) -> Result<(), StoreError> {
    let id = draft.board.id.clone();
    // The state that acknowledges an action must also say if it was refused or kept.
    note_refusal(core, &id, draft.refusal);
    let kept: Vec<_> = draft.kept.iter().map(|record| record.id.clone()).collect();
    let kept_sessions = draft.kept.into_iter().map(|record| Session::new(record, now));
    let sessions: Vec<_> = kept_sessions.chain(draft.sessions).collect();
    core.store_games(&sessions, Some(&draft.board), now)?;
    if core.boards.get_mut(&id).is_some_and(|it| it.note_kept(&kept, draft.has_played, now)) {
        core.emit(Output::BoardChanged(id));
    }
    core.publish_stored(sessions, Some(draft.board), now);
    Ok(())
}

fn take_status(core: &mut Core<impl Store>, id: &BoardId, status: v1::Status, now: Duration) {
    let is_shown = core.game_on(id).is_some_and(|game| wire::shows(&status, game));
    let Some(board) = core.boards.get_mut(id) else { return };
    let game = board.game_id().cloned();
    if board.set_status(status) | board.forget_takeovers(now) {
        core.emit(Output::BoardChanged(id.clone()));
    }
    let Some(game) = game else { return };
    core.observe(&game, now, |session| {
        session.handle_board_heard(now);
        if is_shown {
            session.handle_shown(now);
        }
    });
    if !is_shown {
        core.send_state(id, now);
    }
    settle_online_move(core, id, now);
    core.advance(&game, now);
}

/// Lets a move go to Lichess once the board shows it and will read it in no other way. The
/// move and the status may arrive in either order.
fn settle_online_move(core: &mut Core<impl Store>, id: &BoardId, now: Duration) {
    let status = core.boards.get(id).and_then(Board::status).filter(|status| !status.settling);
    let settled = core.game_on(id).zip(status).filter(|(game, status)| {
        game.record().online().is_some_and(|it| it.unconfirmed == Some(Delivery::Settling))
            && wire::shows(status, game)
    });
    if let Some(game) = settled.map(|(game, _)| game.id().clone()) {
        core.observe(&game, now, |it| drop(it.change_online(now, |game| game.settle_move())));
    }
}

/// A press that fits nothing is dropped, as is one that would skip a position before it stands.
fn take_press(core: &mut Core<impl Store>, board: &BoardId, game: &GameId, now: Duration) {
    let is_ready = |it: &Session| it.is_shown() || it.record().game.ply() > 0;
    if core.game_on(board).is_some_and(|it| it.id() == game && is_ready(it)) {
        commands::act(core, game, Action::Lesson(LessonAction::Button), None, now).ok();
    }
}

fn note_refusal(core: &mut Core<impl Store>, id: &BoardId, refusal: Option<v1::Refusal>) {
    if let Some(board) = core.boards.get_mut(id) {
        board.note_refusal(refusal);
    }
}
