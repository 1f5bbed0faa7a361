// What can be done with a finished game: replaying it, guessing its moves, and trying its blunders again.

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { COLORS } from "../notation.js";
import { isAtLeast } from "../me.js";
import { lastPlayer, playerPicker, rememberPlayer } from "../players/picker.js";
import { isEngine } from "../seats.js";
import { button, chip, chips, openDialog } from "../widgets.js";
import { playerName } from "../wording.js";
import { startMistakes, startReplay } from "./api.js";
import { beginLesson, placeField } from "./start.js";

const USUAL_PACE_MS = 2000;
/** @type {Record<number, string | undefined>} By milliseconds for a move. */
const PACE_NAMES = { 500: "coach-pace-quick", [USUAL_PACE_MS]: "coach-pace-normal", 6000: "coach-pace-slow" };
const PACES_MS = [...Object.keys(PACE_NAMES).map(Number), 30_000];

/** @param {number | null} chosen Null is step by step. */
export function paceSelect(chosen) {
  const options = [...new Set([...PACES_MS, chosen ?? USUAL_PACE_MS])].map((ms) =>
    el("option", { value: ms }, t(PACE_NAMES[ms] ?? "coach-pace-seconds", { seconds: ms / 1000 })),
  );
  const select = el("select", {}, ...options);
  select.value = String(chosen ?? USUAL_PACE_MS);
  return select;
}

/**
 * @param {string[]} games Stored games or classics.
 * @param {string | null} [board]
 */
export async function openReplay(games, board) {
  const [place, pace] = [await placeField(board), paceSelect(USUAL_PACE_MS)];
  const repeat = el("input", { type: "checkbox", role: "switch" });
  const paceField = el("label", { class: "field" }, t("coach-pace"), pace);
  const ways = chips(
    t("coach-how"),
    chip("way", "watch", t("coach-way-watch")),
    chip("way", "step", t("coach-way-step")),
    ...COLORS.map((color) => chip("way", color, t("coach-way-guess", { color }))),
  );
  const way = checkFirst(ways);
  ways.addEventListener("change", () => (paceField.hidden = way() !== "watch"));

  function start() {
    const guess = COLORS.find((color) => color === way());
    const wishes = {
      games,
      guess,
      repeat: repeat.checked,
      pace_ms: Number(pace.value),
      step_by_step: way() === "step",
    };
    return beginLesson({ board: place.board() }, (where) => startReplay({ ...wishes, ...where }));
  }
  openDialog(
    t("coach-replay-title", { count: games.length }),
    el("div", { class: "stack ways" }, ways, paceField, place.element),
    el("label", { class: "switch" }, repeat, t("coach-repeat")),
    button({ class: "primary" }, start, t("coach-start")),
  );
}

/**
 * @param {Api.GameDetail} game
 * @param {Api.Color[]} ownColors
 * @param {string | null} [board]
 */
export async function openMistakes(game, ownColors, board) {
  const place = await placeField(board);
  const people = COLORS.filter((color) => !isEngine(game.seats[color]));
  const offered = (people.length > 0 ? people : COLORS).toSorted(
    (a, b) => Number(ownColors.includes(b)) - Number(ownColors.includes(a)),
  );
  const sides = chips(
    t("coach-whose"),
    ...offered.map((color) => chip("side", color, t("coach-whose-side", { name: playerName(game, color), color }))),
  );
  const side = checkFirst(sides);
  const progress = el("p", { class: "muted", role: "status" });
  const chosenColor = () => COLORS.find((it) => it === side()) ?? offered[0];
  let picked = "";
  const onChange = (/** @type {string} */ id) => (picked = id);
  const picker =
    isAtLeast("member") && (await playerPicker({ label: t("coach-player"), value: lastPlayer(), onChange }));
  // The mistakes of a listed player are that player's.
  const isSeated = () => game.seats[chosenColor()].player !== null;
  const showPicker = () => picker && (picker.hidden = isSeated());
  sides.addEventListener("change", showPicker);
  showPicker();

  async function start() {
    const [color, player] = [chosenColor(), (!isSeated() && picked) || undefined];
    // The coach's page then opens with the player whose puzzles these have become.
    rememberPlayer(game.seats[color].player ?? picked);
    await beginLesson({ board: place.board(), player }, (where) => {
      progress.textContent = t("coach-reviewing");
      return startMistakes(game.id, { ...where, color }).finally(() => (progress.textContent = ""));
    });
  }
  openDialog(
    t("coach-mistakes-title"),
    el("p", {}, t("coach-mistakes-about")),
    offered.length > 1 && sides,
    picker,
    place.element,
    button({ class: "primary" }, start, t("coach-start")),
    progress,
  );
}

/**
 * Chooses the first of some chips, and returns a way to ask which is chosen.
 * @param {HTMLElement} group
 */
export function checkFirst(group) {
  const inputs = [...group.querySelectorAll("input")];
  inputs[0].checked = true;
  return () => inputs.find(({ checked }) => checked)?.value ?? "";
}
