// Importing games, finding them again and learning from them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "node:stream/consumers";
import { drawnGames, ILLEGAL_GAME, SCHOLARS_MATE } from "./support/games.js";
import { Torres } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

const seesRows = (visitor, count) =>
  visitor.page.waitForFunction((wanted) => document.querySelectorAll(".game-row").length === wanted, count);

test("a file is imported but for its bad game, then searched, paged and exported", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, "#/games");
  await ana.sees("No games yet");
  await ana.click("Import");
  const pgn = `\ufeff${[SCHOLARS_MATE, ILLEGAL_GAME, drawnGames(30)].join("\n")}`.replaceAll("\n", "\r\n");
  const file = { name: "club.pgn", mimeType: "application/octet-stream", buffer: Buffer.from(pgn, "utf16le") };
  await ana.page.getByLabel("PGN files").setInputFiles(file);
  await ana.sees("31 games imported. 1 could not be read");
  await ana.sees(/Line 11: .*Ke3/);
  await ana.page.getByLabel("Or paste a game").fill(SCHOLARS_MATE);
  await ana.click("Import the text");
  await ana.sees("0 games imported. 1 was here already.");
  await ana.click("Close");

  await seesRows(ana, 25);
  await ana.click("Show more");
  await seesRows(ana, 31);
  await ana.page.getByRole("searchbox").fill("zoë");
  await seesRows(ana, 1);
  await ana.sees("<i>Max</i>");
  const [download] = await Promise.all([ana.page.waitForEvent("download"), ana.click("Export")]);
  const exported = await text(await download.createReadStream());
  assert.deepEqual(exported.match(/\[White .*/g), ['[White "Zoë"]']);

  await ana.choose("Result", "Draw");
  await ana.sees("No game matches.");
});

test("a game is stepped through, reviewed, explained and set up on the board", async (t) => {
  const torres = await Torres.demo(t);
  const [game] = await torres.import(SCHOLARS_MATE);
  const ana = await Visitor.of(t, torres, `#/game/${game.id}`);
  await ana.seesBoard({ f7: "white queen" });
  await ana.page.keyboard.press("Home");
  await ana.seesBoard({ f7: "black pawn", e2: "white pawn" });
  for (let ply = 0; ply < 5; ply++) await ana.page.keyboard.press("ArrowRight");
  await ana.seesBoard({ h5: "white queen", f6: "empty" });
  await ana.sees("Threatens <b>mate</b>.");

  await ana.click("Review");
  await ana.click("Blunders by Black: 1");
  await ana.sees("Nf6 is a blunder.");
  await ana.sees(/\w+ was better/);
  await ana.page.locator(".mark.arrow.better").waitFor();
  await ana.page.locator(".graph circle.blunder").waitFor();
  await ana.click("Why this move?");
  await ana.page.getByRole("rowheader", { name: "Mobility" }).waitFor();
  await ana.sees("+M1 after it. M1 means checkmate in 1 move.");
  await ana.click("Close");

  await ana.click("More");
  await ana.click("Set this position up on my board");
  await ana.click("Start the game");
  await ana.isTold("Your move");
  await ana.seesBoard({ h5: "white queen", f6: "black knight", c4: "white bishop" });
  await ana.drag("h5", "f7");
  await ana.isTold("White wins by checkmate");
  await ana.click("Review");
  await ana.page.getByRole("button", { name: "Blunders by White: 0" }).waitFor();
  await ana.click("Why this move?");
  await ana.sees("It is checkmate.");
});

test("whatever a file says stays text, and keeps to its place", async (t) => {
  const torres = await Torres.run(t, "serve");
  const [markup, long] = ["<img src=x onerror=alert(1)>", "W".repeat(200)];
  const tags = `[Event "${long}"]\n[Date "2026.25.12"]\n[White "${markup}${long}"]\n[Black "&amp;"]`;
  await torres.import(`${tags}\n\n1. e4 {${markup} ${long}} *`);
  const ana = await Visitor.of(t, torres, "#/games", PHONE);
  await ana.sees("2026.25.12");
  await ana.page.getByRole("link", { name: markup }).click();
  await ana.page.locator(".comment").getByText(markup).waitFor();
  await ana.sees("&amp;");
  assert.equal(await ana.page.locator("main img").count(), 0);
  assert.equal(await ana.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const { height } = await ana.page.locator(".about").boundingBox();
  assert.ok(height < PHONE.viewport.height / 3, `the heading is cut short, yet takes ${height} px`);
});
