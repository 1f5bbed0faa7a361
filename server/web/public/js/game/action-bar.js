// What a player can do besides moving.

import { getAnalysis } from "../api.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { COLORS, opposite } from "../notation.js";
import { isEngine } from "../seats.js";
import { actionButton, ask, icon } from "../widgets.js";
import { playerName } from "../wording.js";
import { actFor, sendAction, takeBackFor } from "./send-action.js";

/** @import { GameState } from "./state.js" */

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {string} icon
 * @property {(state: GameState, game: Api.GameDetail) => boolean} shown
 * @property {(state: GameState, game: Api.GameDetail) => boolean} enabled
 * @property {(state: GameState, game: Api.GameDetail) => unknown} use
 */

/** @type {Control[]} */
const CONTROLS = [
  {
    label: t("game-hint"),
    icon: "hint",
    shown: (state) => state.isPlaying && state.allowsEngineHelp,
    enabled: (state, game) => state.ownColors.includes(game.turn),
    use: showHint,
  },
  {
    label: t("game-take-back"),
    icon: "takeback",
    shown: (state, { rules }) => state.isPlaying && rules.takebacks !== "never",
    enabled: (state, game) =>
      !game.takeback_offer &&
      !game.lichess?.can_abort &&
      game.moves.length > (lastToMove(state, game) === game.turn ? 1 : 0),
    use: (state, game) => takeBackFor(state, lastToMove(state, game)),
  },
  {
    label: t("game-pause"),
    icon: "pause",
    shown: (state, { rules }) => state.mayPause && rules.pauses,
    enabled: (_, game) => !game.paused,
    use: pause,
  },
  {
    label: t("game-draw"),
    icon: "draw",
    // Lichess's AI, which alone has no rating, takes no offer.
    shown: (state, { online }) => state.isPlaying && (!online || COLORS.every((color) => online[color].rating)),
    enabled: (_, game) => !game.draw_offer && !game.lichess?.can_abort,
    use: offerDraw,
  },
  {
    label: t("game-resign"),
    icon: "resign",
    shown: (state, { lichess }) => state.isPlaying && !lichess?.can_abort,
    enabled: () => true,
    use: resign,
  },
  {
    label: t("game-abort"),
    icon: "stop",
    shown: (state, { lichess }) => state.isPlaying && Boolean(lichess?.can_abort),
    enabled: () => true,
    use: abort,
  },
  {
    label: t("game-stop"),
    icon: "stop",
    shown: (state) => (state.mayPause && !state.isPlaying) || (state.awaitsNextGame && !state.isSpectator),
    enabled: () => true,
    use: (state) => sendAction(state, { action: "abandon" }),
  },
];

/** @param {GameState} state */
export function actionBar(state) {
  const buttons = CONTROLS.map((control) =>
    actionButton(
      { class: "quiet" },
      () => state.game && control.use(state, state.game),
      icon(control.icon),
      control.label,
    ),
  );
  const element = el("div", { class: "actions", role: "group", "aria-label": t("game-actions") }, ...buttons);
  state.listeners.add(() => {
    const { game } = state;
    CONTROLS.forEach((control, index) => {
      buttons[index].hidden = !game || game.analysis || game.lesson !== null || !control.shown(state, game);
      buttons[index].disabled = !game || !control.enabled(state, game);
    });
    // These would act in the server's game, while the person at the board means the one on the table.
    const hasOtherGame = state.isAtBoard && state.liveBoard?.asks_to_clear === true;
    element.hidden = hasOtherGame || buttons.every(({ hidden }) => hidden);
  });
  return element;
}

/**
 * Of the sides that this page acts for, the one that moved last.
 * @type {(state: GameState, game: Api.GameDetail) => Api.Color}
 */
function lastToMove({ ownColors }, { turn }) {
  return ownColors.includes(opposite(turn)) ? opposite(turn) : turn;
}

/** @type {(state: GameState, game: Api.GameDetail) => Promise<void>} */
async function showHint(state, game) {
  const { fen, line } = await getAnalysis(game.id, game.moves.length);
  if (fen === state.game?.fen) state.change({ hint: line[0] ?? null, viewedPly: null });
}

/**
 * A page that acts for both sides pauses for the one whose clock runs, so that their move ends the pause.
 * @type {(state: GameState, game: Api.GameDetail) => Promise<void>}
 */
function pause(state, { turn }) {
  const color = state.ownColors.includes(turn) ? turn : state.ownColors[0];
  return color ? actFor(state, color, "pause") : sendAction(state, { action: "pause" });
}

/** @type {(state: GameState, game: Api.GameDetail) => Promise<void>} */
async function offerDraw(state, game) {
  const color = await whoOffers(state, game);
  // The board may have begun another game while the question stood.
  if (color && state.game?.id === game.id) await actFor(state, color, "draw");
}

/**
 * A computer may accept at once, so that a slip of the finger would end the game.
 * @type {(state: GameState, game: Api.GameDetail) => Promise<Api.Color | null>}
 */
async function whoOffers({ ownColors }, game) {
  if (ownColors.length > 1) return askWho(t("game-who-offers"), game);
  const [own] = ownColors;
  if (!isEngine(game.seats[opposite(own)])) return own;
  return ask(t("game-draw-question"), t("game-draw-detail"), [{ value: own, label: [t("game-offer-draw")] }]);
}

/** @type {(state: GameState, game: Api.GameDetail) => Promise<void>} */
async function resign(state, game) {
  const { ownColors } = state;
  const color = await (ownColors.length > 1
    ? askWho(t("game-who-resigns"), game)
    : ask(t("game-resign-question"), null, [{ value: ownColors[0], label: [t("game-resign")] }]));
  if (color && state.game?.id === game.id) await actFor(state, color, "resign");
}

/** @type {(state: GameState, game: Api.GameDetail) => Promise<void>} */
async function abort(state, game) {
  const detail = t("game-abort-detail");
  const isSure = await ask(t("game-abort-question"), detail, [{ value: true, label: [t("game-abort")] }]);
  if (isSure && state.game?.id === game.id) await sendAction(state, { action: "abandon" });
}

/** @type {(question: string, game: Api.GameDetail) => Promise<Api.Color | null>} */
function askWho(question, game) {
  const answers = COLORS.map((color) => ({
    value: color,
    label: [t("game-who-answer", { name: playerName(game, color), color })],
  }));
  return ask(question, null, answers);
}
