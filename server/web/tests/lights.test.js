// A simulated board with LEDs and no motors, on which the person also makes the engine's moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { AT_BOARD, engine, Torres, until } from "./support/torres.js";
import { Visitor } from "./support/visitor.js";

const BOARD = `robot = false
timing = { settle_ms = 100, slide_ms = 0 }
lights.circuit = { kind = "ws2812", data_pin = 2 }`;
const [WHITE, BLUE, GREEN] = ["rgb(255 255 255)", "rgb(0 61 255)", "rgb(0 255 0)"];

async function sitDown(t, settings) {
  const torres = await Torres.run(t, "serve");
  await torres.addBoard("desk", BOARD);
  const players = { board: "desk", white: AT_BOARD, black: engine(1), ...settings };
  const { game } = await torres.post("api/games", players);
  return { torres, ana: await Visitor.of(t, torres, "#/board/desk"), path: `api/games/${game.id}` };
}

/** The squares of the picture on which an LED of this colour is lit. */
function litSquares({ page }, color) {
  // They are found and measured in one step, since each change draws all the LEDs anew.
  return page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].map((lens) => {
        const { x, y, width, height } = lens.getBoundingClientRect();
        const under = document.elementsFromPoint(x + width / 2, y + height / 2);
        return under.find((it) => it.role === "gridcell").ariaLabel.slice(0, 2);
      }),
    `.led[fill="${color}"] .lens`,
  );
}

const seesLit = (visitor, color, squares) =>
  until(`${squares} are lit`, async () => (await litSquares(visitor, color)).sort().join(" ") === squares);

/** Makes the move that the LEDs show, and resolves to it. */
async function followLights(visitor) {
  await visitor.isTold("Make Black’s move");
  const from = await until("a piece is lit", async () => (await litSquares(visitor, BLUE))[0]);
  const [to] = [...(await litSquares(visitor, GREEN)), ...(await litSquares(visitor, "rgb(255 0 0)"))];
  await visitor.drag(from, to);
  await visitor.isTold("Your move");
  return from + to;
}

test("the engine's moves are made by the LEDs, at no cost in time, and a takeback is guided", async (t) => {
  const { torres, ana, path } = await sitDown(t, { clock: { initial_ms: 600_000, increment_ms: 0 } });
  await ana.isTold("Your move");
  const heard = await ana.listen();
  await ana.square("g1", ".movable").hover();
  await ana.page.mouse.down();
  await ana.square("f3").hover({ force: true });
  await seesLit(ana, WHITE, "f3 h3");
  await ana.page.mouse.up();

  await ana.isTold("Make Black’s move");
  await pause(1000);
  const { white_ms, running } = (await torres.get(path)).clocks;
  assert.deepEqual([white_ms, running], [600_000, null]);
  const made = await followLights(ana);
  const game = await torres.get(path);
  assert.deepEqual([game.moves, game.clocks.running], [["g1f3", made], "white"]);
  assert.equal((await heard()).filter((text) => text.includes("Make Black’s move. Move the black")).length, 1);
  await seesLit(ana, GREEN, "");

  await ana.click("Take back");
  await ana.isTold("Move the white knight from f3 to g1.");
  await ana.drag("f3", "g1");
  await seesLit(ana, GREEN, made.slice(0, 2));
  await ana.drag(made.slice(2), made.slice(0, 2));
  await ana.isTold("Your move");
  await ana.seesMoves();
});

test("a position is set up by hand, and the engine is mated with no legal move shown", async (t) => {
  // Black's only move after the queen's check is to take her.
  const fen = "r1b2r1k/pp4pp/7N/3Q4/8/8/PPP2PPP/R1B1K2R w - - 0 1";
  const { torres, ana, path } = await sitDown(t, { fen, rules: { hints: false } });
  await ana.isTold("Set up the pieces");
  await ana.click("Do it for me");
  await ana.isTold("Your move");

  const sawLegalMove = await ana.watchFor(`.led[fill="${WHITE}"]`);
  await ana.drag("d5", "g8");
  assert.equal(await followLights(ana), "f8g8");
  await ana.seesBoard({ f8: "empty", g8: "black rook" });
  await ana.drag("h6", "f7");
  await ana.isTold("White wins by checkmate");
  await seesLit(ana, "rgb(255 0 202)", "h8");
  assert.deepEqual([(await torres.get(path)).result, await sawLegalMove()], ["1-0", false]);
});
