// What is going on in a game, in a headline and a sentence.

import { lessonStatus, taskInLesson } from "../coach/status.js";
import { t } from "../i18n.js";
import { onlineStatus } from "../lichess/game-status.js";
import { opposite, spoken, turnOf } from "../notation.js";
import { isEngine } from "../seats.js";
import { outcomeText, playerName } from "../wording.js";
import { guidanceText, illegalMoveText, setUpText } from "./board-notices.js";
import { taskOf, taskStatus } from "./by-hand.js";

/** @import { GameState } from "./state.js" */

/**
 * @typedef {object} Status
 * @property {"away" | "fault" | "mismatch" | "question" | "consent" | "offer" | "history" | "idle" | "over" | "paused" | "task" | "turn" | "waiting" | "right" | "wrong" | "hint"} kind
 * @property {string} headline
 * @property {string | null} [detail]
 */

/** @type {(state: GameState) => Status} */
export function statusOf(state) {
  const { game, liveBoard } = state;
  const task = taskStatus(state);
  if (task && game?.lesson) return taskInLesson(game, game.lesson, task);
  const problem = liveBoard && (state.isAtBoard ? boardProblem(liveBoard) : boardProblemForRemoteViewer(liveBoard));
  if (problem?.kind === "away" && game?.online?.stage === "playing") problem.detail = t("game-goes-on-without");
  if (problem?.kind === "mismatch" && liveBoard && game && state.isAtBoard)
    problem.headline = illegalMoveText(liveBoard, game) ?? problem.headline;
  if (problem && (!game?.over || problem.kind === "fault" || problem.kind === "consent")) return problem;
  if (!game) return { kind: "idle", headline: t("game-none-yet"), detail: liveBoard && guidanceText(liveBoard) };
  if (game.lesson && (game.over || state.viewedPly === null)) return lessonStatus(state, game, game.lesson);
  if (game.over)
    return {
      kind: "over",
      headline: outcomeText(game),
      detail: task?.detail ?? (state.awaitsNextGame ? t("game-next-follows") : game.lichess?.problem?.message),
    };
  const interruption = offer(state, game) ?? pause(state, game) ?? onlineStatus(state, game);
  return interruption ?? (state.viewedPly === null ? play(state, game) : earlierPosition(state, game));
}

/** @type {(state: GameState, game: Api.GameDetail) => Status | null} */
function pause({ ownColors }, game) {
  if (!game.paused) return null;
  if (game.engine_failure)
    return {
      kind: "paused",
      headline: t("game-paused"),
      detail: t("game-engine-failed", { message: game.engine_failure.message }),
    };
  // A page that acts for both sides cannot know which of them pressed the button.
  const by = ownColors.length < 2 && game.paused_by;
  const headline =
    by && !ownColors.includes(by) ? t("game-paused-by", { name: playerName(game, by) }) : t("game-paused");
  return { kind: "paused", headline, detail: game.clocks && t("game-clocks-stopped") };
}

/** @type {(state: GameState, game: Api.GameDetail) => Status} */
function earlierPosition({ ownColors }, { turn, clocks }) {
  const whoseTurn = ownColors.join() === turn ? t("game-your-turn") : t("game-side-turn", { color: turn });
  const isOwnClock = clocks?.running && ownColors.join() === clocks.running;
  return { kind: "history", headline: t("game-earlier"), detail: isOwnClock ? t("game-your-clock") : whoseTurn };
}

/** @type {(board: Api.BoardDetail) => Status | null} */
function boardProblem(board) {
  const { state, game } = board;
  const message = guidanceText(board);
  if (board.asks_to_clear && state !== "fault")
    return {
      kind: "consent",
      headline: t("game-other-game"),
      detail: board.robot ? t("game-other-game-robot") : t("game-other-game-by-hand"),
    };
  switch (state) {
    case "offline":
      return {
        kind: "away",
        headline: t("game-board-offline"),
        detail: game ? t("game-goes-on-later") : t("game-check-board-on"),
      };
    case "fault":
      return {
        kind: "fault",
        headline: board.robot ? t("game-robot-stopped") : t("game-board-stopped"),
        detail: message,
      };
    case "mismatch":
      return taskOf(board) ? null : { kind: "mismatch", headline: t("game-needs-hand"), detail: message };
    case "ambiguous":
      return { kind: "question", headline: t("game-which-move"), detail: message };
    default:
      return null;
  }
}

/**
 * The board's instructions are not for someone who cannot reach it.
 * @type {(board: Api.BoardDetail) => Status | null}
 */
function boardProblemForRemoteViewer(board) {
  const problem = boardProblem(board);
  if (!problem || problem.kind === "away") return problem;
  const headline = problem.kind === "question" ? t("game-board-asks") : problem.headline;
  return { ...problem, headline, detail: t("game-waiting-at-board") };
}

/** @type {(state: GameState, game: Api.GameDetail) => Status | null} */
function offer({ ownColors }, game) {
  const by = game.takeback_offer ?? game.draw_offer;
  if (!by) return null;
  const wish = game.takeback_offer ? "game-asks-takeback" : "game-offers-draw";
  const detail = ownColors.includes(opposite(by))
    ? null
    : t("game-waiting-for", { name: playerName(game, opposite(by)) });
  return { kind: "offer", headline: t(wish, { name: playerName(game, by) }), detail };
}

/** @type {(state: GameState, game: Api.GameDetail) => Status} */
function play(state, game) {
  const { liveBoard, ownColors, hint } = state;
  const isOwnHand = liveBoard?.simulated && liveBoard.state === "reading";
  const message = liveBoard && state.isAtBoard && !isOwnHand ? guidanceText(liveBoard) : null;
  const seat = game.seats[game.turn];
  const isOwnTurn = ownColors.includes(game.turn);
  const name = playerName(game, game.turn);

  const task = taskStatus(state);
  if (task) return task;
  if (liveBoard?.robot === false && game.waiting_for_board && !(isOwnTurn && seat.kind === "browser"))
    return { kind: "waiting", headline: t("game-waiting-for-pieces"), detail: message || lastMove(game) };
  if (liveBoard?.state === "homing" && liveBoard.robot)
    return { kind: "waiting", headline: t("game-robot-homing"), detail: message };
  if ((game.waiting_for_board || liveBoard?.state === "moving") && !(isOwnTurn && seat.kind === "browser")) {
    return {
      kind: "waiting",
      headline: game.moves.length > 0 ? t("game-robot-moving") : t("game-setting-up"),
      detail: message || (lastMove(game) ?? setUpText(state)),
    };
  }
  if (game.engine_waits)
    return {
      kind: "waiting",
      headline: t("game-player-waiting", { name }),
      detail: t("game-engine-waits"),
    };
  const sideToMove = t("game-side-to-move", { color: game.turn });
  if (!isOwnTurn) {
    // A guest would take "Player to move" to mean them.
    const toMove = name === t("common-name-player") ? sideToMove : t("game-player-to-move", { name });
    return {
      kind: "waiting",
      headline: isEngine(seat) ? t("game-player-thinking", { name }) : toMove,
      detail: message || lastMove(game),
    };
  }
  const headline = ownColors.length > 1 ? sideToMove : t("game-your-move");
  return {
    kind: "turn",
    headline,
    detail: hint ? t("game-try", { move: spoken(hint.san) }) : message || howToMove(state, game),
  };
}

/** @type {(state: GameState, game: Api.GameDetail) => string | null} */
function howToMove({ liveBoard }, game) {
  if (game.moves.length > 1) return lastMove(game);
  if (game.seats[game.turn].kind === "browser") return t("game-how-on-screen");
  return liveBoard?.simulated ? t("game-how-simulated") : t("game-how-on-board");
}

/** @param {Api.GameDetail} game */
function lastMove(game) {
  return game.moves.length > 0 ? spokenMove(game, game.moves.length - 1) : null;
}

/**
 * The move that was made at a ply: "White: knight f3."
 * @type {(game: Api.GameDetail, ply: number) => string}
 */
export function spokenMove({ positions }, ply) {
  return t("game-move-made", { color: turnOf(positions[ply].fen), move: spoken(positions[ply + 1].move?.san ?? "") });
}
