// What a person chooses for a new game, and the request that it comes to.

import { START_FEN } from "../notation.js";
import { seatOption } from "../seats.js";

/** The names are those of the form's fields, and the values are as a form holds them. */
export const DEFAULT_CHOICES = {
  board: "",
  playerSeat: "board",
  playerId: "",
  playerName: "",
  playerOdds: "",
  playerRating: "1000",
  playerLevel: "4",
  opponentSeat: "humanLike",
  opponentId: "",
  opponentName: "",
  opponentOdds: "",
  opponentRating: "1000",
  opponentLevel: "4",
  color: "white",
  clock: "none",
  minutes: "20",
  increment: "10",
  delay: "0",
  timeOdds: "",
  opponentMinutes: "5",
  opponentIncrement: "0",
  start: "usual",
  openingWords: "",
  opening: "",
  openingFen: "",
  fen: START_FEN,
  chess960: "",
  exhibition: "",
  event: "",
  round: "",
  hints: "",
  takebacks: "",
  pauses: "",
  /** The pairing for which the three rules above were chosen. */
  pairing: "",
  /** Whether they were chosen for a game that could be rated. */
  ratable: "",
};

/** @typedef {typeof DEFAULT_CHOICES} Choices */
/** @typedef {"player" | "opponent"} Participant */

/** @type {(choices: Choices) => "engines" | "mixed" | "people"} */
function pairingOf({ playerSeat, opponentSeat }) {
  const people = [playerSeat, opponentSeat].filter((seat) => seatOption(seat).isPerson).length;
  return /** @type {const} */ (["engines", "mixed", "people"])[people];
}

/**
 * The id of the listed player in a seat, or "".
 * @type {(choices: Choices, role: Participant) => string}
 */
export const listedPlayer = (choices, role) =>
  seatOption(choices[`${role}Seat`]).isPerson ? choices[`${role}Id`] : "";

/** @param {Choices} choices */
function canBeRated(choices) {
  const hasRating = (/** @type {Participant} */ role) =>
    listedPlayer(choices, role) ||
    ["human_like", "matched", "engine"].includes(seatOption(choices[`${role}Seat`]).kind);
  return pairingOf(choices) !== "engines" && hasRating("player") && hasRating("opponent");
}

/** @param {Choices} choices */
const hasOdds = ({ start, playerOdds, opponentOdds }) => allowsOdds(start) && Boolean(playerOdds || opponentOdds);

/** @param {string} start */
export const allowsOdds = (start) => start === "usual" || start === "chess960";

/**
 * What the server will say of this game, so that nobody finds out only at its end.
 * @type {(choices: Choices) => Api.Unrated | null}
 */
export function whyUnrated(choices) {
  if (!canBeRated(choices)) return "opponent";
  return whyUneven(choices) ?? (choices.hints ? "hints" : null);
}

/** @type {(choices: Choices) => Api.Unrated | null} */
function whyUneven(choices) {
  if (choices.start !== "usual" || hasOdds(choices)) return "start";
  return clockOf(choices, true)?.black ? "time_odds" : null;
}

/**
 * A player who has just been chosen gets an opponent of their own strength, unless another was asked for.
 * @type {(choices: Choices) => Partial<Choices>}
 */
export function fittingOpponent(choices) {
  const { opponentSeat, opponentRating } = choices;
  if (!listedPlayer(choices, "player"))
    return opponentSeat === "matched" ? { opponentSeat: DEFAULT_CHOICES.opponentSeat } : {};
  const isUntouched =
    opponentSeat === DEFAULT_CHOICES.opponentSeat && opponentRating === DEFAULT_CHOICES.opponentRating;
  return isUntouched ? { opponentSeat: "matched" } : {};
}

/**
 * Rules that were chosen against the engine must not slip into a game between people, so a change of pairing
 * brings back the usual ones. Those of a game that can be rated have no hints.
 * @type {(choices: Choices) => Choices}
 */
export function withFittingRules(choices) {
  const pairing = pairingOf(choices);
  // Two people have no hints either way, so odds must not undo their choice.
  const ratable = canBeRated(choices) && (pairing === "people" || !whyUneven(choices)) ? "on" : "";
  const hints = pairing === "people" || ratable ? "" : "on";
  if (pairing === choices.pairing) return ratable === choices.ratable ? choices : { ...choices, hints, ratable };
  return { ...choices, hints, takebacks: pairing === "people" ? "consent" : "free", pauses: "on", pairing, ratable };
}

/** @type {(choices: Choices) => Api.Rules} */
export function rulesOf({ hints, takebacks, pauses }) {
  return { hints: Boolean(hints), takebacks: /** @type {Api.Takebacks} */ (takebacks), pauses: Boolean(pauses) };
}

/**
 * @param {Choices} choices
 * @returns {{ request: Api.NewGame, isPlayedHere: (color: Api.Color) => boolean }}
 */
export function newGame(choices) {
  const playsWhite = choices.color === "random" ? Math.random() < 0.5 : choices.color === "white";
  /** @type {Api.Color} */
  const playerColor = playsWhite ? "white" : "black";
  /** @type {(color: Api.Color) => Participant} */
  const roleOf = (color) => (color === playerColor ? "player" : "opponent");
  const fromPosition = choices.start === "position";
  return {
    request: {
      board: choices.board || null,
      white: seatOf(choices, roleOf("white")),
      black: seatOf(choices, roleOf("black")),
      variant: choices.start === "chess960" || (fromPosition && choices.chess960) ? "chess960" : "standard",
      fen: fromPosition ? choices.fen.trim() : null,
      opening: choices.start === "opening" ? choices.opening : null,
      clock: clockOf(choices, playsWhite),
      rules: rulesOf(choices),
      event: choices.event.trim() || null,
      round: choices.round.trim() || null,
      exhibition: pairingOf(choices) === "engines" && Boolean(choices.exhibition),
    },
    isPlayedHere: (color) => choices[`${roleOf(color)}Seat`] === "here",
  };
}

/** @type {(choices: Choices, playsWhite: boolean) => Api.NewGame["clock"]} */
function clockOf(choices, playsWhite) {
  if (choices.clock === "none") return null;
  const isCustom = choices.clock === "custom";
  const own = timeControl(isCustom ? [choices.minutes, choices.increment] : choices.clock.split("+"));
  const other = choices.timeOdds ? timeControl([choices.opponentMinutes, choices.opponentIncrement]) : own;
  const differs = own.initial_ms !== other.initial_ms || own.increment_ms !== other.increment_ms;
  const [white, black] = playsWhite ? [own, other] : [other, own];
  return { ...white, black: differs ? black : null, delay_ms: isCustom ? Number(choices.delay) * 1000 : 0 };
}

/** @param {string[]} times Minutes, and seconds added a move. */
const timeControl = ([minutes, increment]) => ({
  initial_ms: Math.round(Number(minutes) * 60_000),
  increment_ms: Number(increment) * 1000,
});

/** @type {(choices: Choices, role: Participant) => Api.NewSeat} */
function seatOf(choices, role) {
  const { kind, isPerson, hasRating, hasLevel, engine, defaultName } = seatOption(choices[`${role}Seat`]);
  return {
    kind,
    name: isPerson ? choices[`${role}Name`].trim() || defaultName : undefined,
    player: listedPlayer(choices, role) || undefined,
    odds: /** @type {Api.Odds} */ (allowsOdds(choices.start) && choices[`${role}Odds`]) || undefined,
    rating: hasRating ? Number(choices[`${role}Rating`]) : undefined,
    level: hasLevel ? Number(choices[`${role}Level`]) : undefined,
    engine,
  };
}
