// Every view passes the audit.

import { test } from "node:test";
import { audit } from "./support/audit.js";
import { drawnGames, ILLEGAL_GAME, OPERA_GAME } from "./support/games.js";
import { AT_BOARD, engine, Torres } from "./support/torres.js";
import { Visitor } from "./support/visitor.js";

const MIDDLE_GAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/3P1B2/2NB1N2/PP3PPP/R2Q1RK1 w - - 4 10";
const CLOCK = { initial_ms: 900_000, increment_ms: 10_000 };

test("the views of a board", async (t) => {
  const torres = await Torres.demo(t);
  await torres.setUp({ white: AT_BOARD, black: engine(3), fen: MIDDLE_GAME, clock: CLOCK });
  const ana = await Visitor.of(t, torres);
  await ana.drag("a2", "a3");
  await ana.seesMoves("a3", null);
  await ana.isTold("Your move");
  await audit(ana, "board");

  await ana.drag("a1", "b3");
  await ana.isTold("That move is not allowed");
  await audit(ana, "mismatch");
  await ana.click("More");
  await audit(ana, "menu");
  await ana.click("New game");
  await ana.choose("Opponent", "By invitation");
  await audit(ana, "play");
  await ana.page.getByRole("combobox", { name: "Board" }).selectOption("");
  await ana.unfold("Start from");
  await ana.choose("Start from", "A position");
  await audit(ana, "set-up");
  await ana.click("Start the game");
  await ana.sees("Invitation to play Black");
  await audit(ana, "invitation");
  await ana.click("Share");
  await audit(ana, "share");
  await ana.click("Close");

  const { play } = await torres.startInBrowsers("Cleo", "Dev");
  await play("f2f3", "e7e5", "g2g4", "d8h4");
  await ana.click("Watch");
  await ana.sees("Black wins by checkmate");
  await audit(ana, "watch");
  await ana.click("Wall");
  await ana.page.locator(".wall .tile").first().waitFor();
  await audit(ana, "wall");
});

test("the views of stored games", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres);
  await ana.click("Watch");
  await ana.sees("Nothing is on");
  await ana.click("Settings");
  await audit(ana, "settings");
  await ana.click("Close");

  await ana.click("Games");
  await ana.click("Import");
  await ana.page.getByLabel("Or paste a game").fill([drawnGames(3), ILLEGAL_GAME, OPERA_GAME].join("\n"));
  await ana.click("Import the text");
  await ana.page.locator(".game-row").first().waitFor();
  await audit(ana, "import");
  await ana.click("Close");
  await audit(ana, "games");

  await ana.page.getByRole("link", { name: "Paul Morphy" }).click();
  await ana.click("Review");
  await ana.page.locator(".tally button:enabled").last().click();
  await ana.sees("was better");
  await audit(ana, "review");
  await ana.click("Why this move?");
  await ana.page.getByRole("table").waitFor();
  await audit(ana, "why");
});
