// The one place that says what is going on, with the buttons that answer it.

import { act, chooseMove, clearFault, confirmTable } from "../api.js";
import { el, fill, whenChanged } from "../dom.js";
import { opposite } from "../notation.js";
import { gameLink, playLink } from "../routes.js";
import { button, icon } from "../widgets.js";
import { actFor } from "./actions.js";
import { openReview } from "./review.js";
import { situationOf } from "./situation.js";

/** @import { Hand } from "./hand.js" */
/** @import { Situation } from "./situation.js" */
/** @import { GameState } from "./state.js" */
/** @typedef {{ label: string, primary?: boolean, icon?: string } & ({ link: string } | { act: () => unknown })} Answer */

/**
 * @param {GameState} state
 * @param {Hand} hand
 */
export function status(state, hand) {
  const element = el("section", { "aria-label": "Status" });

  /** @type {(situation: Situation, answers: Answer[], subject: unknown) => void} */
  const draw = whenChanged(({ kind, headline, detail }, answers) => {
    element.className = `status card ${kind}`;
    fill(
      element,
      el("div", {}, el("h2", {}, headline), detail && el("p", {}, detail)),
      answers.length > 0 && el("div", { class: "row" }, ...answers.map(answerButton)),
    );
  });

  state.watchers.add(() => {
    const situation = situationOf(state);
    draw(situation, [...boardAnswers(state, hand), ...gameAnswers(state, situation)], state.game?.id);
  });
  return element;
}

/** @param {Answer} answer */
function answerButton(answer) {
  const style = answer.primary ? "button primary" : "button";
  const label = [answer.icon && icon(answer.icon), answer.label];
  return "link" in answer
    ? el("a", { class: style, href: answer.link }, ...label)
    : button({ class: style }, answer.act, ...label);
}

/** @type {(state: GameState, hand: Hand) => Answer[]} */
function boardAnswers({ liveBoard: board }, hand) {
  if (!board?.connected) return [];
  if (board.state === "fault") return [{ label: "Clear the fault", primary: true, act: () => clearFault(board.id) }];
  // The page's own hand leaves no doubt about a capture or a promotion.
  const choices = board.simulated && board.state !== "ambiguous" ? [] : board.choices;
  return [
    ...choices.map(({ uci, san }) => ({ label: san, act: () => chooseMove(board.id, uci) })),
    ...(board.simulated && board.fixes.length > 0 ? [{ label: "Do it for me", act: () => hand.followGuidance() }] : []),
    ...(board.can_confirm ? [{ label: "The pieces are right", act: () => confirmTable(board.id) }] : []),
  ];
}

/** @type {(state: GameState, situation: Situation) => Answer[]} */
function gameAnswers(state, { kind }) {
  const { game } = state;
  if (!game) return kind === "idle" ? [newGame(state)] : [];
  if (kind === "over") return afterGame(state, game);
  if (kind === "offer") return offerAnswers(state, game);
  const resume = () => act(game.id, { action: "resume" }, state.anyKey);
  return kind === "paused" && state.mayPause ? [{ label: "Resume", icon: "resume", primary: true, act: resume }] : [];
}

/** @type {(state: GameState) => Answer} */
function newGame({ liveBoard }) {
  return { label: "New game", icon: "plus", primary: true, link: playLink({ board: liveBoard?.id }) };
}

/** @type {(state: GameState, game: GameDetail) => Answer[]} */
function afterGame(state, game) {
  const { studying, ownColors } = state;
  const isMatedByEngine =
    game.reason === "checkmate" && ownColors.includes(game.turn) && game.seats[opposite(game.turn)].kind === "engine";
  const mayTryAgain = isMatedByEngine && !studying && game.moves.length > 1 && (!game.board || state.liveBoard);
  return [
    ...(mayTryAgain ? [{ label: "Take back", icon: "takeback", act: () => actFor(state, game.turn, "takeback") }] : []),
    ...(game.moves.length > 0 && !(studying && state.review)
      ? [{ label: "Review", icon: "graph", act: () => openReview(state) }]
      : []),
    ...(game.next_game && !state.followsBoard ? [{ label: "Next game", link: gameLink(game.next_game) }] : []),
    ...(ownColors.length > 0 || state.liveBoard ? [newGame(state)] : []),
  ];
}

/** @type {(state: GameState, game: GameDetail) => Answer[]} */
function offerAnswers(state, { takeback_offer, draw_offer }) {
  const by = takeback_offer ?? draw_offer;
  if (by && state.ownColors.includes(opposite(by))) {
    return [
      { label: "Accept", primary: true, act: () => actFor(state, opposite(by), takeback_offer ? "takeback" : "draw") },
      { label: "Decline", act: () => actFor(state, opposite(by), "decline") },
    ];
  }
  return by && state.ownColors.includes(by) ? [{ label: "Withdraw", act: () => actFor(state, by, "decline") }] : [];
}
