// What a person should know beside the status, for as long as it holds.

import { confirmChecked } from "../api.js";
import { el, fill, whenChanged } from "../dom.js";
import { t } from "../i18n.js";
import { onlineNotes } from "../lichess/game-status.js";
import { gameLink } from "../routes.js";
import { playerName } from "../wording.js";
import { answerRow } from "./answer-buttons.js";
import { checkRequestText } from "./board-notices.js";

/** @import { GameState } from "./state.js" */
/** @typedef {{ text: string, reason?: string, answers?: import("./answer-buttons.js").Answer[] }} Note */

/** The clocks start once each side has moved. */
const UNTIMED_PLIES = 2;

/** @type {(state: GameState) => Note[]} */
export function notesOf(state) {
  const { game, liveBoard: board } = state;
  return [
    ...(state.hasLostSeat ? [{ text: t("game-seat-lost") }] : []),
    ...(game?.kept_from ? [{ text: t("game-is-kept") }] : []),
    ...(game ? [...refusal(state, game), ...forbiddenTakeback(state, game), ...onlineNotes(state, game)] : []),
    ...(board ? boardNotes(state, board) : []),
    ...(game && board?.connected === false && state.isAtBoard ? offlineClock(game) : []),
  ];
}

/**
 * Whoever declined knows it already.
 * @type {(state: GameState, game: Api.GameDetail) => Note[]}
 */
function refusal({ ownColors }, game) {
  const { declined } = game;
  if (!declined || game.over || ownColors.includes(declined.by)) return [];
  return [{ text: t("game-declined", { name: playerName(game, declined.by), offer: declined.offer }) }];
}

/**
 * The robot makes the move again, and the person at the board should know why.
 * @type {(state: GameState, game: Api.GameDetail) => Note[]}
 */
function forbiddenTakeback({ isAtBoard }, { takeback_refused, over, lesson }) {
  return takeback_refused && isAtBoard && !over && !lesson ? [{ text: t("game-takeback-refused") }] : [];
}

/**
 * The clocks on the page stand still, but the board goes on measuring the turn.
 * @type {(game: Api.GameDetail) => Note[]}
 */
function offlineClock({ clocks, over, paused, moves, seats, turn, rules, online }) {
  if (online || !clocks || over || paused || moves.length < UNTIMED_PLIES || seats[turn].kind !== "board") return [];
  return [{ text: t(rules.pauses ? "game-offline-clock-pause" : "game-offline-clock") }];
}

/** @type {(state: GameState, board: Api.BoardDetail) => Note[]} */
function boardNotes({ isAtBoard }, board) {
  /** @type {Note[]} */
  const notes = [];
  if (board.id_conflict) notes.push({ text: t("game-id-conflict", { id: board.id }) });
  if (board.asks_for_check && isAtBoard)
    notes.push({
      text: checkRequestText(board),
      reason: board.unverified.length > 0 ? t("game-why-check") : undefined,
      answers: [{ label: t("game-have-checked"), act: () => confirmChecked(board.id) }],
    });
  if (board.kept_games.length > 0) notes.push(keptGames(board.kept_games));
  return notes;
}

/** @type {(ids: string[]) => Note} */
function keptGames(ids) {
  return {
    text: t("game-kept-games", { count: ids.length }),
    answers: ids.map((id, index) => ({
      label: ids.length === 1 ? t("game-open-kept") : t("game-kept-number", { number: index + 1 }),
      link: gameLink(id),
    })),
  };
}

/** @param {GameState} state */
export function notesCard(state) {
  const element = el("section", { class: "card stack notes", "aria-label": t("game-notes") });
  const draw = whenChanged((/** @type {Note[]} */ notes) => {
    element.hidden = notes.length === 0;
    fill(
      element,
      ...notes.flatMap(({ text, reason, answers }) => [
        el("p", {}, text),
        reason && el("p", {}, reason),
        answers && answerRow(answers),
      ]),
    );
  });
  state.listeners.add(() => draw(notesOf(state)));
  return element;
}
