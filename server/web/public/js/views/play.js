// Starting a game, which is also how a position is set up on a board.

import { getOpponents, getOverview, latestOnly, startGame } from "../api.js";
import { el, fill, setText } from "../dom.js";
import { t } from "../i18n.js";
import { isAtLeast, mayHaveAccounts } from "../me.js";
import { START_FEN, turnOf } from "../notation.js";
import { messageOf } from "../alerts.js";
import { getPlayers } from "../players/api.js";
import { rememberPlayer } from "../players/picker.js";
import { boardLink, lichessLink, setTitle } from "../routes.js";
import { enterGame, mayTakeOver } from "../enter-game.js";
import { seatOption } from "../seats.js";
import { showServerProblems } from "../server-problems.js";
import { load, save } from "../storage.js";
import { icon } from "../widgets.js";
import { positionEditor } from "./editor.js";
import { readForm, showRelevant, writeForm } from "./form.js";
import { DEFAULT_CHOICES, fittingOpponent, listedPlayer, newGame, withFittingRules } from "./new-game.js";
import { openingPicker } from "./opening-picker.js";
import { rememberOwnGame } from "./own-games.js";
import { standInWarning } from "./stand-ins.js";
import { playFields } from "./play-form.js";
import { playTexts } from "./play-texts.js";

/** @import { Choices } from "./new-game.js" */

/** @param {import("../routes.js").Route} route */
export async function playView({ query, signal }) {
  const address = location.hash;
  const [{ boards: known, problems }, { levels, engines }, players] = await Promise.all([
    getOverview(signal),
    getOpponents(signal),
    isAtLeast("member") ? getPlayers(signal) : null,
  ]);
  showServerProblems(problems);
  const boards = isAtLeast("member") ? known : [];
  const withheld = boards.length < known.length && el("p", { class: "muted small" }, t("views-play-boards-withheld"));
  const first = withoutMissingPlayers(withoutMissingEngines(firstChoices(query, boards), engines), players);
  const openings = openingPicker(choose, signal);
  const offer = { boards, engines, players, offersNet: first.opponentSeat === "alphazero" };
  const rated = el("p", { class: "muted small rated", "data-shows": "rated" });
  const editor = positionEditor((fen) => choose({ fen }), signal);
  const standIns = standInWarning(signal);
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "primary large" }, t("views-play-start"));
  const form = el(
    "form",
    { class: query.has("fen") ? "play position-first" : "play", oninput: edit, onchange: keepDraft, onsubmit: start },
    el("div", { class: "stack" }, ...playFields(offer, openings.element), withheld),
    el("div", { class: "stack launch" }, editor.element, standIns.element, rated, problem, submit),
  );
  const soon = latestOnly(signal);
  const chosen = () => ({ ...DEFAULT_CHOICES, ...readForm(form) });

  /** @type {(event: Event) => void} */
  function edit({ target }) {
    if (target instanceof HTMLSelectElement && target.name === "playerId") return choose(fittingOpponent(chosen()));
    const sitsAtBoard = target instanceof HTMLInputElement && target.type === "radio" && target.value === "board";
    const choices = chosen();
    choose({
      ...(sitsAtBoard && !choices.board && { board: usualBoard(boards) || boards[0].id }),
      // A computer in the player's seat has no rating to match.
      ...(!seatOption(choices.playerSeat).isPerson && fittingOpponent(choices)),
    });
  }

  /** @param {Partial<Choices>} changes */
  function choose(changes) {
    const wanted = withFittingRules({ ...chosen(), ...changes });
    writeForm(form, { ...wanted, ...withoutMissingBoard(wanted) });
    const choices = chosen();
    const mayMatch = listedPlayer(choices, "player") || choices.opponentSeat === "matched" ? "on" : "";
    showRelevant(form, { ...choices, mayMatch, ...playTexts(choices, levels, players ?? []) });
    openings.show(choices);
    editor.show(choices);
    standIns.show(choices);
    form.classList.toggle("from-position", choices.start === "position" || choices.start === "opening");
    setText(problem, "");
    // Safari limits how often the history may change, and a dragged slider would pass that limit.
    soon(keepDraft);
  }

  /** The browser keeps this through a reload, and for when the person comes back. */
  function keepDraft() {
    // The address changes a moment before the view does, and the draft must not go to the next one.
    if (form.isConnected && !signal.aborted && location.hash === address)
      history.replaceState({ choices: chosen() }, "");
  }

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const choices = chosen();
    const { request, isPlayedHere } = newGame(choices);
    submit.disabled = true;
    try {
      requireComplete(choices);
      if (request.board && !(await mayTakeOver(request.board, signal))) return;
      const started = await startGame(request);
      const isOneOff = choices.start === "position" || choices.start === "opening";
      if (!query.has("exhibition"))
        save("choices", isOneOff ? { ...choices, start: "usual", fen: START_FEN } : choices);
      if (listedPlayer(choices, "player")) rememberPlayer(choices.playerId);
      if ([choices.playerSeat, choices.opponentSeat].includes("board")) rememberOwnGame(started.game.id);
      enterGame(started, isPlayedHere);
    } catch (error) {
      const link = request.board && (await linkToOnlineGame(request.board, signal));
      fill(problem, messageOf(error), link && " ", link);
      problem.scrollIntoView({ block: "center" });
    } finally {
      submit.disabled = false;
    }
  }

  choose(first);
  const title = query.has("fen") ? t("views-play-set-up") : t("views-new-game");
  setTitle(title);
  const online = el(
    "a",
    { class: "button", href: lichessLink({ board: query.get("board") }) },
    icon("globe"),
    t("views-play-lichess"),
  );
  return el(
    "div",
    { class: "page" },
    el("div", { class: "page-head" }, el("h1", {}, title), !query.has("fen") && mayHaveAccounts() && online),
    form,
  );
}

/**
 * The way to the game on Lichess that holds a board, if one does.
 * @type {(board: string, signal: AbortSignal) => Promise<HTMLElement | undefined>}
 */
async function linkToOnlineGame(board, signal) {
  const overview = await getOverview(signal).catch(() => null);
  const isHeld = overview?.games.some((game) => game.board === board && !game.over && game.online?.account);
  return isHeld ? el("a", { href: boardLink(board) }, t("views-play-open-online")) : undefined;
}

/** @param {Choices} choices */
function requireComplete(choices) {
  if (choices.opponentSeat === "matched" && !listedPlayer(choices, "player"))
    throw new Error(t("views-play-needs-player"));
  if (choices.start === "opening" && !choices.opening) throw new Error(t("views-play-needs-opening"));
}

/** @type {(boards: Api.Board[]) => string} */
const usualBoard = (boards) => boards.find(({ connected }) => connected)?.id ?? "";

/**
 * The form as the person left it, or else the choices of last time, as far as the link that was followed and the boards of today allow.
 * @type {(query: URLSearchParams, boards: Api.Board[]) => Choices}
 */
function firstChoices(query, boards) {
  const usual = usualBoard(boards);
  /** @type {(board: string) => string} */
  const ifKnown = (board) => (board === "" || boards.some(({ id }) => id === board) ? board : usual);
  const draft = history.state?.choices;
  if (draft) return { ...DEFAULT_CHOICES, ...draft, board: ifKnown(draft.board) };

  if (query.has("exhibition"))
    return { ...DEFAULT_CHOICES, board: usual, playerSeat: "engine", opponentSeat: "engine", exhibition: "on" };

  const last = load("choices", { ...DEFAULT_CHOICES, board: usual });
  const fen = query.get("fen");
  const board = ifKnown(query.get("board") ?? (fen ? last.board || usual : last.board));
  // Someone who sets up a position on a board means to sit at it, as does one who last played without a board.
  const sitsDown = board && (fen || (!last.board && last.playerSeat === "here"));
  const seated = sitsDown && last.playerSeat !== "board" ? seatedAtBoard(last) : {};
  const chess960 = query.get("variant") === "chess960" ? "on" : "";
  const position = fen ? { start: "position", fen, color: turnOf(fen), chess960 } : {};
  const opponent = query.get("opponent") === "alphazero" ? { opponentSeat: "alphazero" } : {};
  return { ...last, round: "", board, ...seated, ...position, ...opponent, ...matchedGame(query, last, board) };
}

/**
 * A rated game for the player whom the link names, if it names one.
 * @type {(query: URLSearchParams, last: Choices, board: string) => Partial<Choices>}
 */
function matchedGame(query, last, board) {
  const playerId = query.get("player");
  if (!playerId) return {};
  const playerSeat = board && last.playerSeat !== "here" ? "board" : "here";
  const even = { start: "usual", playerOdds: "", opponentOdds: "", timeOdds: "", pairing: "" };
  return { playerId, playerSeat, opponentSeat: "matched", ...even };
}

/** @type {(choices: Choices, players: Api.Player[] | null) => Choices} */
function withoutMissingPlayers(choices, players) {
  const ifListed = (/** @type {string} */ id) => (players?.some((player) => player.id === id) ? id : "");
  const opponentSeat =
    choices.opponentSeat === "matched" && !players ? DEFAULT_CHOICES.opponentSeat : choices.opponentSeat;
  return { ...choices, playerId: ifListed(choices.playerId), opponentId: ifListed(choices.opponentId), opponentSeat };
}

/**
 * After an exhibition, neither seat is one to offer again.
 * @type {(last: Choices) => Partial<Choices>}
 */
function seatedAtBoard({ playerSeat, opponentSeat }) {
  const keepsOpponent = seatOption(playerSeat).isPerson;
  return {
    playerSeat: "board",
    opponentSeat: keepsOpponent ? opponentSeat : DEFAULT_CHOICES.opponentSeat,
    exhibition: "",
  };
}

/** @type {(choices: Choices, engines: string[]) => Choices} */
function withoutMissingEngines(choices, engines) {
  const seat = (/** @type {string} */ key) => {
    const { engine } = seatOption(key);
    return engine === undefined || engines.includes(engine) ? key : DEFAULT_CHOICES.opponentSeat;
  };
  return { ...choices, playerSeat: seat(choices.playerSeat), opponentSeat: seat(choices.opponentSeat) };
}

/** @type {(choices: Choices) => Partial<Choices>} */
function withoutMissingBoard({ board, playerSeat, opponentSeat }) {
  const seat = (/** @type {string} */ kind) => (kind === "board" && !board ? "here" : kind);
  return { playerSeat: seat(playerSeat), opponentSeat: seat(opponentSeat) };
}
