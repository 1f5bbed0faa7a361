// The lab: four steps that show how a machine learns a game.

import { el } from "../dom.js";
import { setTitle } from "../routes.js";
import { hexapawnStep } from "./hexapawn.js";
import { columns } from "./parts.js";
import { sparring } from "./sparring.js";
import { tournament } from "./tournament.js";
import { training } from "./training.js";
import { treesStep } from "./trees.js";

const STEPS = [
  {
    id: "trees",
    name: "Trees",
    title: "Game trees",
    lead: "A machine can look at every way a game may go on. Type a tree, or make some moves on the board, and follow the search step by step.",
    draw: treesStep,
  },
  {
    id: "hexapawn",
    name: "Hexapawn",
    title: "Matchboxes that learn",
    lead: "Reach the far rank, or leave your opponent no move. Black draws its moves from these boxes, and each time that you win it loses a bead. How often can you win?",
    draw: hexapawnStep,
  },
  {
    id: "reversi",
    name: "Reversi",
    title: "Reversi players",
    lead: "Is it wise to flip as many discs as you can? Play each rule of thumb, let them play each other, and train a player that is told only the result.",
    draw: reversiStep,
  },
  {
    id: "zero",
    name: "AlphaZero",
    title: "AlphaZero",
    lead: "A neural net starts from the rules alone, and learns from games against itself. Play it untrained, train it, and then give AlphaZero the seat.",
    draw: zeroStep,
  },
];

/** @param {import("../routes.js").Route} route */
export function labView({ id, signal }) {
  const step = STEPS.find((known) => known.id === (id || "trees"));
  if (!step) throw new Error("The lab has no such step. Check that the link is whole.");
  setTitle(step.title);
  const links = STEPS.map((known) =>
    el("a", { class: "button", href: `#/lab/${known.id}`, "aria-current": known === step && "page" }, known.name),
  );
  return el(
    "div",
    { class: "page" },
    el(
      "div",
      { class: "lab-head" },
      el("nav", { class: "lab-steps", "aria-label": "Steps of the lab" }, ...links),
      el("h1", {}, step.title),
      el("p", { class: "lab-lead" }, step.lead),
    ),
    step.draw(signal),
  );
}

/** @param {AbortSignal} signal */
function reversiStep(signal) {
  const games = Array.from({ length: 12 }, (_, index) => `reversi${4 + 2 * index}`);
  const yardstick = (/** @type {string} */ game) => `as White against ${game === "reversi4" ? "Perfect" : "Random"}`;
  const contest = tournament({ ticked: ["Random", "Greedy", "Unselfish", "Corner"], randomPlies: 0 }, signal);
  const learner = training({ learner: "q", title: "Q-learning", yardstick }, signal);
  return around({ games, opening: "reversi8", seats: ["Person", "Greedy"], signal }, contest, learner);
}

/** @param {AbortSignal} signal */
function zeroStep(signal) {
  const games = ["tictactoe", "hexapawn", "reversi4", "reversi6", "reversi8", "chess"];
  const learner = training({ learner: "zero", title: "Self-play", yardstick: () => "against Untrained" }, signal);
  // Two nets would otherwise play the same game each time.
  const contest = tournament({ ticked: ["Random", "AlphaZero", "Untrained"], randomPlies: 2 }, signal);
  return around({ games, opening: "reversi6", seats: ["Person", "Untrained"], signal }, learner, contest);
}

/**
 * A board, and panels that follow its choice of game.
 * @param {Parameters<typeof sparring>[0]} options
 * @param {...{ element: HTMLElement, offer: (game: string, players: string[]) => void }} panels
 */
function around(options, ...panels) {
  const table = sparring({
    ...options,
    onPosition: ({ game }, { players }) => panels.forEach(({ offer }) => offer(game, players)),
  });
  return columns(table.element, ...panels.map(({ element }) => element));
}
