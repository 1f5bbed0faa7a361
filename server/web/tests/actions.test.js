// The buttons under the status act once, for the right person, and the page says what came of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { Torres } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

test("one screen acts for the person at the board and for the person at the screen", async (t) => {
  const torres = await Torres.demo(t);
  const both = await Visitor.of(t, torres, "#/play");
  async function start() {
    await both.choose("Opponent", "On this screen");
    await both.page.getByLabel("Player’s name").fill("Ana");
    await both.page.getByLabel("Opponent’s name").fill("Ben");
    await both.click("Start the game");
    await both.sees("Ben");
    await both.isTold(/Your move|White to move/);
  }

  await start();
  await both.click("Resign");
  await both.sees("Who resigns?");
  await both.click("Ana (white)");
  await both.isTold("Black wins by resignation");

  await both.click("New game");
  await start();
  await both.drag("e2", "e4");
  await both.seesMoves("e4");
  await both.click("Take back");
  await both.isTold("Ana asks to take a move back");
  await both.click("Accept");
  await both.seesMoves();
  await both.click("Draw");
  await both.click("Ben (black)");
  await both.isTold("Ben offers a draw");
  await both.click("Accept");
  await both.isTold("Draw by agreement");
});

test("a double press takes one move back", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, "#/play");
  await ana.click("Start the game");
  await ana.drag("g1", "f3");
  await ana.seesMoves("Nf3", null);
  await ana.drag("b1", "c3");
  await ana.seesMoves("Nf3", null, "Nc3", null);

  // The button's time passes only when the test says, however busy the machine is.
  const setTime = (ms) => ana.page.evaluate((now) => void (performance.now = () => now), 3_600_000 + ms);
  await setTime(0);
  const takeBack = ana.page.locator("button:not([aria-busy])", { hasText: "Take back" });
  await takeBack.click();
  await ana.seesMoves("Nf3", null);
  await setTime(250);
  await takeBack.click();
  await takeBack.waitFor();
  assert.equal((await torres.get("status")).games[0].moves.length, 2);

  await setTime(1250);
  await takeBack.click();
  await ana.seesMoves();
});

test("a player who steps back in a timed game is shown the way back", async (t) => {
  const torres = await Torres.run(t, "serve");
  const { game, keys, play } = await torres.startInBrowsers("Ana", "Ben", { clock: { initial_ms: 900_000 } });
  await play("e2e4", "e7e5");
  const ana = await Visitor.of(t, torres, `#/game/${game.id}?key=${keys.white}`, PHONE);
  await ana.isTold("Your move");
  const stepper = ana.page.getByRole("group", { name: "Steps" });
  const place = await stepper.boundingBox();
  await ana.click("Previous move");
  await ana.isTold("Your clock is running.");
  assert.deepEqual(await stepper.boundingBox(), place, "the buttons stay under the finger");
  await ana.click("Back to the game");
  await ana.isTold("Your move");

  await ana.click("First position");
  await ana.square("g1").tap();
  await ana.tap("g1", "f3");
  await ana.seesMoves("e4", "e5", "Nf3");
  await ana.click("Previous move");
  await audit(ana, "earlier-position");

  // An offer takes the status, and leaves the way back.
  await ana.click("Draw");
  await ana.isTold("Waiting for Ben");
  await ana.click("Back to the game");
  await ana.seesBoard({ f3: "white knight" });
});

test("the engine answers a draw that is offered on one's own turn", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, `#/play?fen=${encodeURIComponent("3qk3/8/8/8/8/8/P7/4K3 w - - 0 1")}`);
  await ana.choose("Clock", "15+10");
  await ana.click("Start the game");
  await ana.click("Draw");
  await ana.click("Offer a draw");
  await ana.sees("Torres 1000 declined the draw.");
  await ana.isTold("Your move");
  await audit(ana, "declined");
  await ana.drag("a2", "a3");
  await ana.page.getByRole("region", { name: "Notes" }).waitFor({ state: "hidden" });
});

test("a person's refusal is shown, also when it is made by moving", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, "#/play");
  const ben = await Visitor.of(t, torres, await ana.invite(), PHONE);
  await ana.drag("e2", "e4");
  await ana.click("Take back");
  await ben.click("Decline");
  await ana.sees("Ben</b> declined the takeback.");
  await ana.click("Draw");
  await ben.isTold("Ana offers a draw");
  await ben.tap("e7", "e5");
  await ana.sees("Ben</b> declined the draw.");
});
