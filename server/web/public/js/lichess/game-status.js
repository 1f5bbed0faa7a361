// What a game on Lichess adds to the status, to its buttons and to the notes.

import { sendAction, takeBackFor } from "../game/send-action.js";
import { t } from "../i18n.js";
import { opposite } from "../notation.js";
import { lichessLink } from "../routes.js";
import { CONNECTION_TROUBLES, playerName, tagText } from "../wording.js";
import { claim } from "./api.js";

/** @import { Answer } from "../game/answer-buttons.js" */
/** @import { Note } from "../game/notes.js" */
/** @import { GameState } from "../game/state.js" */
/** @import { Status } from "../game/status-text.js" */

/** @type {Api.BoardState[]} */
const STUCK = ["offline", "fault", "mismatch", "homing"];

/** @type {(game: Pick<Api.Game, "online">) => boolean} */
export const isStarting = ({ online }) => online?.stage === "setting_up" || online?.stage === "seeking";

/**
 * Null where the status of any other game says it as well.
 * @type {(state: GameState, game: Api.GameDetail) => Status | null}
 */
export function onlineStatus({ ownColors }, game) {
  const { online, lichess } = game;
  if (online?.stage === "setting_up")
    return game.waiting_for_board ? null : { kind: "waiting", headline: t("lichess-asking") };
  if (online?.stage === "seeking")
    return { kind: "waiting", headline: t("lichess-waiting"), detail: waitingText(game) };
  if (online?.stage === "watching" && !online.id) return { kind: "waiting", headline: t("lichess-tuning-in") };
  if (!lichess || ownColors.length === 0) return null;
  if (lichess.move === "settling")
    return { kind: "waiting", headline: t("lichess-settling"), detail: t("lichess-settling-detail") };
  return lichess.move === "sending" ? { kind: "waiting", headline: t("lichess-sending") } : null;
}

/** @param {Api.GameDetail} game */
function waitingText(game) {
  if (game.online?.days) return t("lichess-waiting-days");
  return tagText(game, "TimeControl") && t("lichess-stay-close");
}

/** @type {(state: GameState, game: Api.GameDetail) => Answer[]} */
export function onlineAnswers(state, game) {
  const leave = () => sendAction(state, { action: "abandon" });
  if (game.online?.stage === "watching")
    return state.isAtBoard ? [{ label: t("lichess-stop-watching"), act: leave }] : [];
  return isStarting(game) && state.holdsAccount ? [{ label: t("lichess-cancel"), act: leave }] : [];
}

/** @type {(board: string | null) => Answer} */
export const playAgain = (board) => ({
  label: t("lichess-play-again"),
  icon: "globe",
  primary: true,
  link: lichessLink({ board }),
});

/** @type {(state: GameState, game: Api.GameDetail) => Note[]} */
export function onlineNotes(state, game) {
  const { lichess } = game;
  if (!lichess || game.over) return [];
  return [
    ...connectionNotes(state, lichess),
    ...(lichess.problem && (state.holdsAccount || state.isAtBoard) ? [{ text: lichess.problem.message }] : []),
    ...(state.isPlaying ? [...claims(state, game, lichess), ...stuckBoard(state, game)] : []),
  ];
}

/** @type {(state: GameState, lichess: Api.LichessPlay) => Note[]} */
function connectionNotes({ game, holdsAccount }, { connection }) {
  if (connection === "connected" || (connection === "connecting" && game?.online?.stage !== "playing")) return [];
  const mayMend = connection === "logged_out" && holdsAccount;
  const answers = mayMend ? [{ label: t("lichess-connect-again"), link: lichessLink() }] : undefined;
  return [{ text: CONNECTION_TROUBLES[connection], answers }];
}

/** @type {(state: GameState, game: Api.GameDetail, lichess: Api.LichessPlay) => Note[]} */
function claims(state, game, { opponent_gone, claim_in_ms, can_claim_draw }) {
  const [own] = state.ownColors;
  const answers = [
    { label: t("lichess-claim-win"), primary: true, act: () => claim(game.id, "win") },
    { label: t("lichess-call-draw"), act: () => claim(game.id, "draw") },
  ];
  const gone = { text: t("lichess-opponent-gone", { name: playerName(game, opposite(own)) }) };
  const repeated = {
    text: t("lichess-repeated"),
    answers: [{ label: t("lichess-claim-draw"), act: () => sendAction(state, { action: "draw", color: own }) }],
  };
  return [
    ...(opponent_gone ? [claim_in_ms === 0 ? { ...gone, answers } : gone] : []),
    ...(can_claim_draw ? [repeated] : []),
  ];
}

/** @type {(state: GameState, game: Api.GameDetail) => Note[]} */
function stuckBoard(state, { turn, moves, lichess }) {
  const { liveBoard: board, ownColors, tablePieces, movesOnPage } = state;
  if (!board || !STUCK.includes(board.state)) return [];
  if (lichess?.move === "settling") {
    const ply = moves.length - 1;
    const answers = [
      {
        label: t("lichess-send-move"),
        primary: true,
        act: () => sendAction(state, { action: "move", uci: moves[ply], ply }),
      },
      { label: t("lichess-take-back"), act: () => takeBackFor(state, opposite(turn)) },
    ];
    return [{ text: t("lichess-move-unread"), answers }];
  }
  if (!ownColors.includes(turn)) return [];
  const text = t("lichess-board-stuck");
  // The picture of a simulated table is for its hand, until the person says otherwise.
  const turnToPage = { label: t("lichess-move-on-page"), act: () => state.change({ movesOnPage: true }) };
  return [{ text, answers: tablePieces && !movesOnPage ? [turnToPage] : undefined }];
}
