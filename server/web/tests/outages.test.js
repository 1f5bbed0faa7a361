// The server or the board goes away, and comes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { engine, Torres } from "./support/torres.js";
import { Visitor } from "./support/visitor.js";

const OUT_OF_REACH = "The server is out of reach";

test("a game goes on after the server is killed, and after the board is", async (t) => {
  const torres = await Torres.run(t, "serve");
  const board = await torres.addBoard("hall");
  await torres.setUp({ board: "hall", black: engine(1) });
  const ana = await Visitor.of(t, torres);
  await ana.drag("g1", "f3");
  await ana.seesMoves("Nf3", null);
  await ana.isTold("Your move");

  await torres.kill();
  await ana.sees(OUT_OF_REACH);
  await torres.start();
  await ana.page.getByText(OUT_OF_REACH).waitFor({ state: "detached" });
  await ana.isTold("Your move");
  await ana.drag("b1", "c3");
  await ana.seesMoves("Nf3", null, "Nc3", null);
  await ana.isTold("Your move");

  await board.kill();
  await ana.isTold("The board is offline");
  await board.start();
  await ana.isTold("Your move");
  await ana.drag("a1", "b1");
  await ana.seesMoves("Nf3", null, "Nc3", null, "Rb1", null);
  ana.excuseFailedRequests();
});

test("without its server a page stops the clocks, still draws, says what failed, and recovers", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, "#/play");
  await ana.choose("Opponent", "By invitation");
  await ana.choose("Clock", "15+10");
  await ana.click("Start the game");
  const ben = await Visitor.of(t, torres, await ana.page.getByLabel("Invitation to play Black").inputValue());
  await ana.drag("e2", "e4");
  await ben.isTold("Your move");
  await ben.drag("d7", "d5");
  await ana.isTold("Your move");
  await ana.drag("e4", "d5");
  await ben.seesMoves("e4", "d5", "exd5");

  await torres.kill();
  await ben.sees(OUT_OF_REACH);
  await ben.click("Previous move");
  await ben.seesBoard({ d5: "black pawn" });
  const clock = ben.page.locator(".clock.running");
  const stood = await clock.textContent();
  await pause(1200);
  assert.equal(await clock.textContent(), stood);
  const blank = (shapes) => shapes.filter((shape) => shape.getBBox().width === 0).length;
  assert.equal(await ben.page.locator(".table use.piece").evaluateAll(blank), 0, "every piece has its drawing");

  await ana.click("Share");
  await ana.click("New invitation for Black");
  await ana.page.getByRole("dialog").getByText("The server cannot be reached").waitFor();
  await ana.click("Close");
  await ana.click("Games");
  await ana.sees("This opens by itself when the server is back.");

  await torres.start();
  await ana.sees("Playing now");
  await ben.page.getByText(OUT_OF_REACH).waitFor({ state: "detached" });
  await ben.click("Last position");
  await ben.drag("d8", "d5");
  await ben.seesMoves("e4", "d5", "exd5", "Qxd5");
  for (const visitor of [ana, ben]) visitor.excuseFailedRequests();
});
