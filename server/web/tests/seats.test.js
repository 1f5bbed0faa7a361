// People who play in browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Torres } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

test("two browsers play by invitation while a third watches", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, "#/play");
  const ben = await Visitor.of(t, torres, await ana.invite(), PHONE);
  await ben.isTold("Ana to move");
  assert.doesNotMatch(ben.page.url(), /key=/);
  await ana.sees("<b>Ben</b>");
  const watcher = await Visitor.of(t, torres, ben.page.url());

  await ana.drag("f2", "f3");
  await ben.tap("e7", "e6");
  await ana.seesMoves("f3", "e6");
  await ben.click("Take back");
  await ana.isTold("asks to take a move back");
  await ana.click("Accept");
  await ben.seesMoves("f3");
  await ben.tap("e7", "e5");
  await ana.seesMoves("f3", "e5");

  await ana.click("Draw");
  await ben.click("Decline");
  await ana.isTold("Your move");
  await ana.click("Pause");
  await ben.click("Resume");
  await ana.page.locator(".near .clock.running").waitFor();

  await watcher.seesMoves("f3", "e5");
  assert.equal(await watcher.page.locator(".movable, .actions button:visible").count(), 0);

  // Ben need not wait for his turn.
  await ben.tap("d8", "h4");
  await ana.drag("g2", "g4");
  for (const visitor of [ana, ben, watcher]) await visitor.isTold("Black wins by checkmate");
});

test("someone without a board is mated by the engine, and tries again", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(
    t,
    torres,
    `#/play?fen=${encodeURIComponent("3r3k/8/8/8/8/8/P5PP/7K w - - 0 1")}`,
    PHONE,
  );
  await ana.click("Start the game");
  // Until the game is shown, a tap would move a piece in the form's editor.
  await ana.isTold("Your move");
  await ana.tap("a2", "a3");
  await ana.isTold("Black wins by checkmate");
  await ana.click("Take back");
  await ana.seesMoves();
  await ana.tap("h2", "h3");
  await ana.seesMoves("h3", null);
});

test("a game is played with the keyboard, and its moves are spoken", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, `#/play?fen=${encodeURIComponent("7k/4P3/8/8/8/8/p7/4K3 w - - 0 1")}`);
  const heard = await ana.listen();
  await ana.choose("Opponent", "On this screen");
  await ana.click("Start the game");
  await ana.isTold("White to move");

  for (const key of ["Tab", ...Array(5).fill("ArrowUp"), "Enter", "ArrowUp", "Enter"])
    await ana.page.keyboard.press(key);
  await ana.sees("Promote the pawn");
  await ana.page.keyboard.press("Enter");
  await ana.seesMoves("e8=Q+");
  assert.equal(await ana.page.locator("#announcer").textContent(), "White: e8 promotes to queen, check.");
  assert.deepEqual(await heard(), ["White: E8 promotes to queen, check."]);
});

test("a bad position, a bad invitation and a bad link are explained", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, `#/play?fen=${encodeURIComponent("8/8/8/8/8/8/8/4K3 w - - 0 1")}`);
  await ana.click("Start the game");
  await ana.page.getByRole("alert").getByText(/king/).waitFor();

  const { game } = await torres.post("api/games", { white: { kind: "browser" }, black: { kind: "browser" } });
  await ana.page.goto(`#/game/${game.id}?key=wrong`);
  await ana.sees("This invitation has been replaced, or its link is not whole.");
  await ana.isTold("White to move");

  for (const link of ["#/game/none", "#/nowhere", "#/game/%"]) {
    await ana.page.goto("#/watch");
    await ana.sees("In the browser");
    await ana.page.goto(link);
    await ana.sees("Cannot open this");
  }
  ana.excuseFailedRequests();
});
