// Which game and board this is, what the robot is doing, and the menu of all the rest.

import { act, resetBoard } from "../api.js";
import { el, fill, setText, whenChanged } from "../dom.js";
import { counted } from "../notation.js";
import { go, playLink, setTitle } from "../routes.js";
import { enterGame } from "../starting.js";
import { preferences } from "../storage.js";
import { ask, button, icon, openDialog, statePill } from "../widgets.js";
import { dateText, eventText, formatText, pairingText } from "../wording.js";
import { openReview } from "./review.js";
import { openSharing } from "./sharing.js";

/** @import { Hand } from "./hand.js" */
/** @import { GameState } from "./state.js" */

/**
 * @param {GameState} state
 * @param {Hand} hand
 */
export function about(state, hand) {
  const heading = el("div", { class: "heading" });
  const share = button(
    { class: "quiet", "aria-label": "Share", title: "Share" },
    () => openSharing(state),
    icon("link"),
  );
  const menu = button(
    { class: "quiet", "aria-label": "More", title: "More" },
    () => openMenu(state, hand),
    icon("more"),
  );

  /** @type {(title: string, facts: unknown[], boardState: BoardState | undefined) => void} */
  const draw = whenChanged((title, facts, boardState) =>
    fill(
      heading,
      el("div", { class: "row" }, el("h1", {}, title), boardState && statePill(boardState)),
      el("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
    ),
  );

  state.watchers.add(() => {
    const { game, liveBoard: board } = state;
    const format = game && formatText(game);
    if (board) draw(board.id, [board.simulated ? "Simulated board" : "Board", format], board.state);
    else if (game) draw(pairingText(game), [eventText(game), dateText(game), format], undefined);
    setTitle(game ? pairingText(game) : String(board?.id));
  });
  return el("header", { class: "about card" }, heading, share, menu, legend(state));
}

/**
 * Names the parts of the robot in the picture, and reads them out.
 * @param {GameState} state
 */
function legend(state) {
  const magnet = el("li", { class: "magnet" });
  const path = el("li", { class: "route" }, "Planned path");
  const sensors = el("li", { class: "sensor" });
  const element = el("ul", { class: "legend", "aria-label": "The robot" }, magnet, path, sensors);
  state.motionWatchers.add(() => {
    const { telemetry, liveBoard } = state;
    element.hidden = !liveBoard || !preferences.robot;
    magnet.classList.toggle("on", Boolean(telemetry?.magnet));
    setText(magnet, telemetry ? `Magnet ${telemetry.magnet ? "on" : "off"}` : "Magnet");
    setText(sensors, telemetry ? `${counted(telemetry.sensors.length, "sensor")} on` : "Sensors");
  });
  return element;
}

/**
 * @param {GameState} state
 * @param {Hand} hand
 */
function openMenu(state, hand) {
  const { game, liveBoard: board, position } = state;
  /** @type {(name: string, label: string, use: () => unknown) => HTMLElement} */
  const item = (name, label, use) => button({ class: "quiet" }, () => (dialog.close(), use()), icon(name), label);
  const setUp = playLink({ board: state.board?.id, fen: position.fen, variant: game?.variant });
  const items = [
    item("plus", "New game", () => go(playLink({ board: board?.id }))),
    game && item("board", "Set this position up on my board", () => go(setUp)),
    board?.connected && item("reset", "Reset the board", () => reset(state, board)),
    board?.connected && board.simulated && item("button", "Press the board’s button", () => hand.pressButton()),
    game && game.moves.length > 0 && item("graph", "Review the game", () => openReview(state)),
    state.studying &&
      state.board?.game === game?.id &&
      item("previous", "Back to the table", () => state.change({ studying: false, chosenPly: null })),
    game && state.isPlaying && item("stop", "Abandon the game", () => abandon(state, game)),
  ];
  const dialog = openDialog("More", el("div", { class: "menu" }, ...items));
}

/** @type {(state: GameState, board: BoardDetail) => Promise<void>} */
async function reset({ game, keys }, board) {
  const detail = "The robot puts every piece back for a new game. The present one is abandoned.";
  const isUnderWay = game && !game.over && game.moves.length > 0;
  if (isUnderWay && !(await ask("Reset the board?", detail, [{ value: true, label: ["Reset"] }]))) return;
  enterGame(await resetBoard(board.id), (color) => keys[color] !== undefined);
}

/** @type {(state: GameState, game: GameDetail) => Promise<void>} */
async function abandon({ anyKey }, game) {
  const sure = await ask("Abandon this game?", "It ends without a result.", [{ value: true, label: ["Abandon"] }]);
  if (sure) await act(game.id, { action: "abandon" }, anyKey);
}
