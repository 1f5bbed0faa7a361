// Starting a game, which is also how a position is set up on a board.

import { getOverview, startGame } from "../api.js";
import { el, setText } from "../dom.js";
import { piecesOf, START_FEN, turnOf } from "../notation.js";
import { messageOf } from "../notices.js";
import { setTitle } from "../routes.js";
import { enterGame } from "../starting.js";
import { load, save } from "../storage.js";
import { Table } from "../table/table.js";
import { pairingText } from "../wording.js";
import { DEFAULT_CHOICES, newGame } from "./new-game.js";
import { playFields, readForm, showRelevant, writeForm } from "./play-form.js";

/** @import { Choices } from "./new-game.js" */

/** @param {import("../routes.js").Route} route */
export async function playView({ query, signal }) {
  const overview = await getOverview(signal);
  const preview = new Table();
  const consequence = el("p", { class: "muted small" });
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "primary large" }, "Start the game");
  const form = el(
    "form",
    { class: "play", oninput: update, onsubmit: start },
    el("div", { class: "stack" }, ...playFields(overview.boards)),
    el("div", { class: "stack launch" }, preview.element, consequence, problem, submit),
  );
  const chosen = () => ({ ...DEFAULT_CHOICES, ...readForm(form) });

  function update() {
    writeForm(form, withoutMissingBoard(chosen()));
    const choices = chosen();
    showRelevant(form, choices);
    preview.lay({ flipped: choices.color === "black", compact: false, slots: [] });
    preview.pieces.show(
      piecesOf(choices.start === "position" ? choices.fen : START_FEN).map((placed) => ({
        ...placed,
        faint: choices.start === "chess960" && !/p/i.test(placed.piece),
      })),
    );
    form.classList.toggle("from-position", choices.start === "position");
    setText(consequence, consequenceText(choices, overview));
    setText(problem, "");
  }

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const choices = chosen();
    const { request, isPlayedHere } = newGame(choices);
    submit.disabled = true;
    try {
      const started = await startGame(request);
      save("choices", choices.start === "position" ? { ...choices, start: "usual", fen: "" } : choices);
      enterGame(started, isPlayedHere);
    } catch (error) {
      setText(problem, messageOf(error));
      submit.disabled = false;
    }
  }

  writeForm(form, firstChoices(query, overview));
  update();
  const title = query.has("fen") ? "Set up a position" : "New game";
  setTitle(title);
  return el("div", { class: "page" }, el("div", { class: "page-head" }, el("h1", {}, title)), form);
}

/**
 * The choices of last time, as far as the link that was followed and the boards of today allow.
 * @type {(query: URLSearchParams, overview: Overview) => Choices}
 */
function firstChoices(query, { boards }) {
  const usual = boards.find(({ connected }) => connected)?.id ?? "";
  const last = load("choices", { ...DEFAULT_CHOICES, board: usual });
  const fen = query.get("fen");
  const wanted = query.get("board") ?? (fen ? last.board || usual : last.board);
  const board = wanted === "" || boards.some(({ id }) => id === wanted) ? wanted : usual;
  // Someone who last played without a board, and now asks for one, means to sit at it.
  const seated = board && !last.board && last.playerSeat === "here" ? { playerSeat: "board" } : {};
  const position = fen
    ? { start: "position", fen, color: turnOf(fen), chess960: query.get("variant") === "chess960" ? "on" : "" }
    : {};
  return { ...last, board, ...seated, ...position };
}

/** @type {(choices: Choices) => Partial<Choices>} */
function withoutMissingBoard({ board, playerSeat, opponentSeat }) {
  const seat = (/** @type {string} */ kind) => (kind === "board" && !board ? "here" : kind);
  return { playerSeat: seat(playerSeat), opponentSeat: seat(opponentSeat) };
}

/** @type {(choices: Choices, overview: Overview) => string} */
function consequenceText({ board, start, playerSeat, opponentSeat }, { games }) {
  const running = games.find((game) => game.board === board && !game.over && game.moves.length > 0);
  const sentences = [
    start === "chess960" && "The back ranks are shuffled.",
    board && `The robot of ${board} sets up the pieces.`,
    running && `Its present game, ${pairingText(running)}, is abandoned.`,
    [playerSeat, opponentSeat].includes("invited") && "You get a link to send.",
  ];
  return sentences.filter(Boolean).join(" ");
}
