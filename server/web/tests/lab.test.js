// A lesson in the lab, step by step.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { Torres, until } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

const pupil = async (t, step, device) => Visitor.of(t, await Torres.run(t, "serve"), `#/lab/${step}`, device);
const pick = ({ page }, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const table = ({ page }, name) => page.getByRole("table", { name });
const row = (visitor, caption, name) =>
  table(visitor, caption).getByRole("row", { name }).getByRole("cell").allTextContents();

/** Whether an element lies whole on the screen, with nothing over its middle. */
const isInSight = (locator) =>
  locator.evaluate((it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const isInside = left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight;
    return isInside && it.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });

test("a search is stepped through, in a typed tree and in a game's", async (t) => {
  const ana = await pupil(t, "trees");
  for (let steps = 0; steps < 3; steps++) await ana.click("Step");
  await ana.sees("This leaf is worth 3.");
  await ana.click("To the end");
  await ana.sees("The value is 3, by branch 1. The search visited 11 of 13 nodes.");
  assert.deepEqual(await ana.page.locator(".pruned .value").allTextContents(), ["4", "6"]);
  await audit(ana, "lab-trees");
  const ben = await Visitor.of(t, ana.torres, "#/lab/trees", PHONE);
  const frame = ben.page.getByRole("group", { name: "Tree", exact: true });
  assert.ok(await frame.evaluate((it) => it.scrollWidth <= it.clientWidth), "the first tree fits a phone");

  await pick(ana, "Method", "Minimax");
  await ana.sees("Step through the search.");
  await ana.click("To the end");
  await ana.sees("visited 13 of 13 nodes");
  await ana.page.getByLabel("Leaves, in brackets").fill("((1 2)");
  await ana.page.reload();
  await ana.sees("a closing bracket is missing");

  await pick(ana, "Tree of", "The board");
  await pick(ana, "Depth", "To the end");
  await ana.sees("too big to draw");
  for (const cell of ["a1", "a2", "b1", "b2"]) {
    await ana.click(`${cell}, empty`);
    await ana.sees(`played ${cell}.`);
  }
  await ana.page.locator(".lab-tree .note", { hasText: "c1" }).first().waitFor();
  await ana.click("To the end");
  await ana.sees("The value is 1, by c1.");
  await pick(ana, "X", "Perfect");
  await ana.sees("X played c1. X wins.");
  ana.excuseFailedRequests();
});

test("the matchboxes answer, learn until they are unbeatable, and remember", async (t) => {
  const ana = await pupil(t, "hexapawn", PHONE);
  const spentBeads = () => ana.page.locator(".bead.spent").count();
  await ana.sees("It has not finished a game yet, and can still be beaten.");
  assert.equal(await ana.page.locator(".lab-box").count(), 24);
  await ana.click("c1, White pawn");
  await ana.click("c2, empty");
  await ana.sees("It opened box 1, as in a mirror, and drew");
  await ana.page.evaluate(() => scrollTo(0, 0));
  assert.ok(await isInSight(ana.page.locator(".lab-box[aria-current]")), "a phone shows the box with the board");
  await ana.page.reload();
  await ana.sees(/Black played \w+\. White to move\./);
  await pick(ana, "White", "Random");
  await ana.sees(/of 1 game,/);
  assert.equal(await spentBeads(), await ana.page.getByText(/Box \d+ loses a bead/).count());

  // A game that is over teaches nothing more when it is shown again.
  await ana.page.reload();
  await ana.sees(/wins\.|resigns\./);
  await pick(ana, "White", "Person");
  let games = 1;
  await until("it is unbeatable", async () => {
    await ana.click("Practise 100 games");
    await ana.sees(`of ${(games += 100).toLocaleString("en")} games`);
    return ana.page.getByText("is now unbeatable").count();
  });
  await audit(ana, "lab-hexapawn");
  await ana.page.reload();
  await ana.sees("is now unbeatable");
  await ana.sees(`It has lost ${await spentBeads()} of`);

  await pick(ana, "Set", "19, mirrors merged");
  await ana.sees("It has not finished a game yet");
  const labels = await ana.page.getByRole("link", { name: "Print the labels" }).getAttribute("href");
  assert.equal((await (await ana.page.request.get(labels)).text()).match(/Box \d+/g).length, 19);
  await pick(ana, "Set", "24 boxes");
  await ana.sees("is now unbeatable");
  await ana.click("Start over");
  await ana.click("Forget it all");
  await ana.sees("It has not finished a game yet");
});

test("two tabs teach the same matchboxes, even at the same moment", async (t) => {
  const ana = await pupil(t, "hexapawn");
  const other = await ana.openTab("#/lab/hexapawn");
  for (const tab of [ana, other]) await tab.sees("It has not finished a game yet");
  await pick(ana, "Teaching", "Reward");
  await ana.sees("No bead is taken away.");

  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await ana.page.route("**/api/lab/matchboxes", hold, { times: 1 });
  await ana.click("Practise 1,000 games");
  const overtaken = await held;
  await other.click("Practise 10 games");
  await other.sees("of 10 games");
  await overtaken.continue();
  for (const tab of [ana, other]) await tab.sees("of 1,010 games");
});

test("what a browser stored in format 1 is read", async (t) => {
  const ana = await pupil(t, "trees");
  for (const sample of ["samples/browser-1.json", "samples/browser-1-form.json"]) {
    const stored = JSON.parse(await readFile(new URL(sample, import.meta.url)));
    await ana.page.evaluate((items) => items.forEach(([key, it]) => (localStorage[key] = JSON.stringify(it))), stored);
  }
  await ana.page.reload();
  await ana.page.locator('html[data-theme="dark"]').waitFor({ state: "attached" });
  await ana.click("Hexapawn");
  await ana.sees("It has lost 2 of 3 games");
  await pick(ana, "Set", "19, mirrors merged");
  await ana.sees("It has not finished a game yet");
  await pick(ana, "Set", "24 boxes");
  await ana.sees("It has lost 2 of 3 games");
  assert.equal(await ana.page.locator(".bead.spent").count(), 2);
  const keys = await ana.page.evaluate(async () => {
    const { ownSeats, invitations } = await import("/js/storage.js");
    return [ownSeats.get("k3v9x2mq7p", "black"), invitations.get("vir7yyov0c", "white")];
  });
  assert.deepEqual(keys, ["sample", "4efdaa553292d0053a5913a07d6a7386"]);

  // The form starts the same kind of game as last time.
  await ana.page.goto("#/play");
  await ana.click("Start the game");
  await ana.page.getByLabel("Invitation to play White").waitFor();
  const [{ white, black, variant, clocks }] = (await ana.torres.get("api/games")).games;
  assert.deepEqual(
    [white, black, variant, clocks.initial_ms, clocks.increment_ms],
    ["Ben", "Inés", "chess960", 420_000, 4000],
  );
});

test("Reversi players answer, meet in a tournament, and one of them learns", async (t) => {
  const ana = await pupil(t, "reversi");
  await ana.click("d3, empty");
  await ana.sees("Black to move. Discs: Black 3, White 3.");
  await ana.page.reload();
  await ana.sees("Black to move. Discs: Black 3, White 3.");
  await ana.click("Take back");
  await ana.sees("Discs: Black 2, White 2.");
  await ana.click("Run");
  await ana.sees("share of the points at Reversi 8 × 8");
  const [wins, losses, draws] = (await row(ana, /^Games/, /^Corner/)).map(Number);
  assert.ok(
    Number((await row(ana, /^Microseconds/, /^Random/)).at(-2)) > 0,
    "even the quickest player's mean time shows",
  );
  assert.ok(wins > losses && wins + losses + draws === 3 * 2 * 20);
  await audit(ana, "lab-reversi");

  await pick(ana, "Game", "Reversi 4 × 4");
  await ana.sees("no training at Reversi 4 × 4");
  await ana.click("Train");
  await ana.sees("After 500 games it scores 100% as White against Perfect.");
  await pick(ana, "White", "QLearning");
  await pick(ana, "Black", "Perfect");
  await ana.sees("White wins.");

  await ana.click("Start over");
  await ana.click("Forget it all");
  await ana.sees("no training at Reversi 4 × 4");
  assert.deepEqual(await ana.torres.get("api/lab/learners/q/reversi4"), { curve: [] });
});

test("a long tournament is stopped with its results so far, and others see what QLearning learnt in it", async (t) => {
  const ana = await pupil(t, "reversi", PHONE);
  const ben = await Visitor.of(t, ana.torres, "#/lab/reversi");
  await ben.sees("no training at Reversi 8 × 8");
  for (const name of ["SlowStarter", "QLearning", "MCTS"]) await ana.page.getByRole("checkbox", { name }).check();
  await ana.page.getByLabel("Games a colour").fill("5000");
  await ana.page.getByRole("button", { name: "Run" }).dblclick();
  await ana.sees(/^[1-9][\d,]* of 210,000 games/);
  await ben.click("Run");
  await ben.sees("share of the points at Reversi 8 × 8");

  await ana.click("Stop");
  await ana.sees(/Stopped after [\d,]+ of 210,000 games/);
  const total = table(ana, /share of the points/).getByRole("columnheader", { name: "All" });
  await ana.page.getByText("share of the points").evaluate((it) => it.scrollIntoView({ block: "center" }));
  assert.ok(await isInSight(total), "a phone shows the last column");
  await ben.sees(/After [\d,]+ games it scores/);
  await ben.page.getByRole("button", { name: "Start over" }).waitFor();
});

test("a failed run keeps the last results, and a pair that is too slow is left out", async (t) => {
  const ana = await pupil(t, "reversi", PHONE);
  const gamesOf = async (name) => (await row(ana, /^Games/, name)).reduce((sum, count) => sum + Number(count), 0);
  await ana.page.getByLabel("Games a colour").fill("2");
  await ana.click("Run");
  await ana.sees("share of the points");
  const untrained = ana.page.getByRole("checkbox", { name: "AlphaZero" });
  await untrained.check();
  await ana.click("Run");
  await ana.sees("AlphaZero has not learnt");
  assert.equal(await gamesOf(/^Corner/), 12);
  await ana.page.reload();
  await ana.sees("share of the points");

  await untrained.uncheck();
  await ana.page.route(/lab\/match\?first=0&second=1/, (route) =>
    route.fulfill({ status: 413, json: { error: { code: "too_large", message: "Too long." } } }),
  );
  await ana.click("Run");
  await ana.sees("were left out: Random – Greedy.");
  assert.deepEqual([await gamesOf(/^Random/), await gamesOf(/^Corner/)], [8, 12]);
  ana.excuseFailedRequests();
});

test("AlphaZero must be trained, and then takes a seat", async (t) => {
  const ana = await pupil(t, "zero");
  await ana.sees("no training at Reversi 6 × 6");
  await pick(ana, "Game", "Tic-tac-toe");
  await pick(ana, "O", "AlphaZero");
  await ana.click("b2, empty");
  await ana.sees("AlphaZero has not learnt Tic-tac-toe yet.");
  // The seventh round is held back, so that training cannot end before it is stopped.
  let rounds = 0;
  await ana.page.route(
    "**/api/lab/learners/zero/tictactoe",
    (route) => (route.request().method() === "POST" && ++rounds === 7) || route.continue(),
  );
  await ana.click("Train");
  await ana.sees(/After 300 games/);
  await ana.click("Stop");
  await pick(ana, "X", "Perfect");
  await ana.sees(/It is a draw|X wins/);
  await audit(ana, "lab-zero");

  await pick(ana, "X", "Person");
  await pick(ana, "O", "Untrained");
  await pick(ana, "Game", "Chess");
  await ana.click("g1, White knight");
  await ana.click("f3, empty");
  await ana.sees(/Black played \w+\. White to move\./);
  ana.excuseFailedRequests();
});

test("a pupil needs no login, and cannot make the class's learner forget", async (t) => {
  const torres = await Torres.run(t, "serve", "--proxy", "127.0.0.1", "--visitors", "player");
  await torres.command("lab", "q", "reversi8", "--games", "1");
  const ana = await Visitor.of(t, torres, "#/lab/reversi", PHONE);
  await ana.sees("After 1 game it scores");
  await ana.click("d3, empty");
  await ana.sees("Black to move. Discs: Black 3, White 3.");
  assert.equal(await ana.page.getByRole("button", { name: "Start over" }).count(), 0);
});

test("the trained chess net takes the engine's seat at the board", async (t) => {
  const torres = await Torres.demo(t);
  await torres.command("lab", "zero", "chess", "--games", "1");
  const ana = await Visitor.of(t, torres, "#/lab/zero");
  await pick(ana, "Game", "Chess");
  await ana.sees("After 1 game it scores");
  await audit(ana, "lab-chess");
  await ana.click("Play it at the board");
  await ana.choose("The player’s colour", "Black");
  await audit(ana, "lab-seat");
  await ana.click("Start the game");
  await ana.seesMoves(null);
  assert.equal((await torres.gameOnBoard()).white, "AlphaZero");
});
