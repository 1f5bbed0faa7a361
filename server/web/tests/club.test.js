// Links that are passed around, spectators, and the wall.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Torres } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

const CONTROLS = ".movable, .actions button:visible";

test("a shared link makes a spectator, who may step up to the board", async (t) => {
  const torres = await Torres.demo(t);
  const ana = await Visitor.of(t, torres);
  // As over plain HTTP on a home network.
  await ana.page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await ana.click("Share");
  const ben = await Visitor.of(t, torres, await ana.copy("This board"), PHONE);
  await ben.isTold("White to move");
  await ben.page.locator(".evaluation .score:not(:empty)").waitFor();
  assert.equal(await ben.page.locator(CONTROLS).count(), 0);

  await ben.click("More");
  await ben.click("Play at this board");
  await ben.isTold("Your move");
  await ben.page.reload();
  await ben.sees("Evaluation is hidden");
});

test("a new invitation gives the seat to another guest, and only the host can make one", async (t) => {
  const torres = await Torres.demo(t);
  const ana = await Visitor.of(t, torres, "#/play");
  await ana.choose("Opponent", "By invitation");
  await ana.click("Start the game");
  await ana.drag("e2", "e4");
  await ana.click("Share");
  const first = await ana.copy("Invitation to play Black");
  const ben = await Visitor.of(t, torres, first, PHONE);
  await ben.isTold("Your move");

  await ana.click("New invitation for Black");
  await ana.page.waitForFunction((old) => !document.querySelector(`input[value="${old}"]`), first);
  const second = await ana.copy("Invitation to play Black");
  await ben.sees("A newer invitation has taken your seat");
  await ben.page.reload();
  await ben.isTold("Guest to move");
  assert.equal(await ben.page.locator(CONTROLS).count(), 0);
  await ben.click("Share");
  await ben.sees("Download the PGN");
  assert.equal(await ben.page.getByText("New invitation").count(), 0);

  await ben.page.goto(second);
  await ben.tap("c7", "c5");
  await ana.seesMoves("e4", "c5");
  ben.excuseFailedRequests();
});

test("the wall shows games as they begin, a pause, and a flag that falls", async (t) => {
  const torres = await Torres.run(t, "serve");
  const markup = "<img src=x onerror=alert(1)>";
  const room = await Visitor.of(t, torres, "#/wall");
  await room.sees("Games appear here as they begin.");
  await torres.startInBrowsers("Never", "Begun");
  const slow = await torres.startInBrowsers("Ana", "Ben", { clock: { initial_ms: 900_000, increment_ms: 0 } });
  const quick = await torres.startInBrowsers(markup, "\u202eEve", { clock: { initial_ms: 3000, increment_ms: 0 } });
  const ana = await Visitor.of(t, torres, `#/game/${slow.game.id}?key=${slow.keys.white}`, PHONE);
  await slow.play("d2d4", "d7d5");
  await quick.play("e2e4");
  await room.sees(markup);
  assert.deepEqual(await room.page.locator(".tile .name").allTextContents(), ["Ben", "Ana", "Eve", markup]);

  await ana.click("Pause");
  await room.sees("Paused");
  await ana.isTold("The clocks are stopped.");
  const clock = ana.page.locator(".near .clock");
  const stood = await clock.textContent();
  await quick.play("e7e5");
  await room.sees("Black wins on time");
  await room.sees("0:00.0");
  await pause(1000);
  assert.equal(await clock.textContent(), stood);

  await room.page.getByRole("link", { name: "Black wins on time" }).click();
  await room.isTold("Black wins on time");
  await room.sees(`${markup} – Eve`);
});
