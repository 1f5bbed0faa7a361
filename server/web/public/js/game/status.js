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
  return [
    ...board.choices.map(({ uci, san }) => ({ label: san, act: () => chooseMove(board.id, uci) })),
    ...(board.simulated && board.fixes.length > 0 ? [{ label: "Do it for me", act: () => hand.followGuidance() }] : []),
    ...(board.can_confirm ? [{ label: "The pieces are right", act: () => confirmTable(board.id) }] : []),
  ];
}

/** @type {(state: GameState, situation: Situation) => Answer[]} */
function gameAnswers(state, { kind }) {
  const { game, liveBoard, ownColors } = state;
  const newGame = { label: "New game", icon: "plus", primary: true, link: playLink({ board: liveBoard?.id }) };
  if (!game) return kind === "empty" ? [newGame] : [];

  if (kind === "over") {
    const review = { label: "Review", icon: "graph", act: () => openReview(state) };
    return [
      ...(game.moves.length > 0 && !(state.studying && state.review) ? [review] : []),
      ...(game.next_game && !state.followsBoard ? [{ label: "Next game", link: gameLink(game.next_game) }] : []),
      ...(ownColors.length > 0 || liveBoard ? [newGame] : []),
    ];
  }
  if (kind === "paused" && state.mayPause) {
    return [
      { label: "Resume", icon: "resume", primary: true, act: () => act(game.id, { action: "resume" }, state.anyKey) },
    ];
  }
  const by = game.takeback_offer ?? game.draw_offer;
  if (kind !== "offer" || !by) return [];
  if (!ownColors.includes(opposite(by)))
    return ownColors.includes(by) ? [{ label: "Withdraw", act: () => actFor(state, by, "decline") }] : [];
  return [
    {
      label: "Accept",
      primary: true,
      act: () => actFor(state, opposite(by), game.takeback_offer ? "takeback" : "draw"),
    },
    { label: "Decline", act: () => actFor(state, opposite(by), "decline") },
  ];
}
