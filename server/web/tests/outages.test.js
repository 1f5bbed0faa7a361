// The server or the board goes away, and comes back.

import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { engine, Torres } from "./support/torres.js";
import { OUT_OF_REACH, PHONE, Visitor } from "./support/visitor.js";

test("a simulated table that is sent before its board's return is kept, and drawn to its scale", async (t) => {
  const ana = await Visitor.of(t, await Torres.demo(t));
  const shown = await ana.page.evaluate(async () => {
    const { GameState } = await import("./js/game/state.js");
    const { eventHandlers } = await import("./js/game/updates.js");
    const state = new GameState(true, false);
    const { table, telemetry, board } = eventHandlers(state);
    // A server that has just started does not know the size of a board that is away.
    board({ connected: false, simulated: true, slots: [], geometry: null });
    const point = { x: 50, y: 100 };
    table({ pieces: [point], leds: [point] });
    telemetry({ head: point, path: [] });
    const whileAway = state.tablePieces;
    board({ connected: true, simulated: true, slots: [], geometry: { square_mm: 50 } });
    return [whileAway, ...state.tablePieces, ...state.leds, state.telemetry.head];
  });
  assert.deepEqual(shown, [null, ...Array(3).fill({ x: 1, y: 2 })]);
});

test("a game goes on after the server is killed, and after the board is", async (t) => {
  const torres = await Torres.run(t, "serve");
  const board = await torres.addBoard("hall");
  await torres.setUp({ board: "hall", black: engine(1), clock: { initial_ms: 900_000 } });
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
  await ana.page.reload();
  await ana.sees("Time at the board still counts");
  assert.equal(await ana.page.getByText(/Magnet o|sensors on/).count(), 0);
  await ana.click("Pause");
  await ana.page.getByRole("region", { name: "Notes" }).waitFor({ state: "hidden" });
  await board.start();
  await ana.isTold("Paused");
  await ana.click("Resume");
  await ana.isTold("Your move");
  await ana.drag("a1", "b1");
  await ana.seesMoves("Nf3", null, "Nc3", null, "Rb1", null);
  ana.excuseFailedRequests();
});

test("a game that only the board has is saved, and is cleared away once a person agrees", async (t) => {
  const torres = await Torres.run(t, "serve");
  await torres.addBoard("hall");
  await torres.setUp({ board: "hall" });
  const ana = await Visitor.of(t, torres);
  await ana.drag("e2", "e4");
  await ana.seesMoves("e4");
  await ana.drag("c7", "c5");
  await ana.seesMoves("e4", "c5");

  await torres.kill();
  for (const ending of ["", "-wal", "-shm"]) await rm(join(torres.data, `torres.db${ending}`), { force: true });
  await torres.start();
  await ana.sees("saved as a separate game");
  await torres.post("api/boards/hall/reset");
  await ana.isTold("Another game is on the board");
  await ana.seesBoard({ e4: "white pawn", c5: "black pawn" });
  assert.equal(await ana.page.locator(".actions:visible").count(), 0);
  await audit(ana, "kept-game");
  await ana.click("Clear the table");
  await ana.isTold("Your move");
  await ana.seesBoard({ e2: "white pawn", c7: "black pawn" });

  await ana.click("Open it");
  await ana.seesMoves("e4", "c5");
  await ana.sees("they are a game of their own");
  ana.excuseFailedRequests();
});

test("the request to check the pieces after a power cut is answered with a button", async (t) => {
  const torres = await Torres.run(t, "serve");
  const board = await torres.addBoard("hall");
  await torres.setUp({ board: "hall" });
  const ana = await Visitor.of(t, torres);
  await ana.drag("e2", "e4");
  await ana.seesMoves("e4");
  await ana.drag("c7", "c5");
  await ana.seesMoves("e4", "c5");
  await board.kill();
  await board.start();

  const note = ana.page.getByRole("region", { name: "Notes" });
  await note.getByText("Check that").waitFor();
  await note.getByText("The sensors feel that a piece is there, but not which one.").waitFor();
  await ana.isTold("White to move");
  await audit(ana, "check");
  await ana.click("I have checked");
  await note.waitFor({ state: "hidden" });
  assert.deepEqual((await torres.get("api/boards/hall")).stuck_sensors, []);
});

test("a game that was left for long is not shown as live, and goes on when it is opened", async (t) => {
  const torres = await Torres.run(t, "serve");
  const { game, keys, play } = await torres.startInBrowsers("Ana", "Ben");
  await play("e2e4");
  const ben = await Visitor.of(t, torres, `#/game/${game.id}?key=${keys.black}`, PHONE);
  await ben.isTold("Your move");
  await ben.page.goto("about:blank");
  await torres.restartAfter("UPDATE games SET idle_since_ms = 0");

  await ben.page.goto("#/watch");
  await ben.sees("Nothing is on");
  await ben.click("Menu");
  await ben.page.getByRole("link", { name: "Games" }).click();
  await ben.sees("To be continued");
  await audit(ben, "idle");
  await ben.page.getByRole("link", { name: "To be continued" }).click();
  await ben.tap("e7", "e5");
  await ben.seesMoves("e4", "e5");
});
