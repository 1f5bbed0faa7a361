// What a board says. Its notices are its `message` as data, and a board may send the message alone.

import { t } from "../i18n.js";
import { colorOf } from "../notation.js";

/** A request to check pieces stands beside the game, which goes on meanwhile. */
const CHECK_KINDS = ["check_pieces", "check_square", "check_stuck_square", "check_strays"];

/** @type {(notices: Api.Notice[]) => string} */
const textOf = (notices) => notices.map(({ message }) => message).join(" ");

/** @param {Api.BoardDetail} board */
export function checkRequestText({ notices }) {
  return textOf(notices.filter(({ kind }) => CHECK_KINDS.includes(kind))) || t("game-check-pieces");
}

/**
 * Someone who tries the demo does not expect a screen to be as slow as a robot.
 * @type {(state: import("./state.js").GameState) => string | null}
 */
export function setUpText({ liveBoard, isAtBoard }) {
  return liveBoard?.simulated && liveBoard.robot && isAtBoard ? t("game-setting-up-simulated") : null;
}

/**
 * If all that is wrong is one piece of the side to move, its player has tried an illegal move.
 * @type {(board: Api.BoardDetail, game: Api.GameDetail) => string | null}
 */
export function illegalMoveText({ notices, fixes }, game) {
  const { turn, seats, positions, legal_moves, waiting_for_board } = game;
  if (notices[0]?.kind !== "mismatch" || fixes.length !== 1 || waiting_for_board) return null;
  const [{ piece, from, to }] = fixes;
  if (!piece || !from || !to || colorOf(piece) !== turn || seats[turn].kind !== "board") return null;
  if (legal_moves.some((move) => move.from === to && move.to === from)) return null;
  return t(positions.at(-1)?.check ? "game-illegal-in-check" : "game-illegal-move");
}

/**
 * All that the board says, but for what has a note of its own.
 * @param {Api.BoardDetail} board
 */
export function guidanceText({ notices, message, asks_for_check, kept_games }) {
  const noted = [...(asks_for_check ? CHECK_KINDS : []), ...(kept_games.length > 0 ? ["game_kept"] : [])];
  return notices.length > 0 ? textOf(notices.filter(({ kind }) => !noted.includes(kind))) : message;
}
