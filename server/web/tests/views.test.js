// Every view on a phone and on a desktop, light and dark: it fits, and axe finds nothing serious.
// With SCREENSHOTS set to a folder, a picture of each is left there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { drawnGames, ILLEGAL_GAME, OPERA_GAME } from "./support/games.js";
import { AT_BOARD, engine, Torres } from "./support/torres.js";
import { DESKTOP, PHONE, Visitor } from "./support/visitor.js";

const MIDDLE_GAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/3P1B2/2NB1N2/PP3PPP/R2Q1RK1 w - - 4 10";
const CLOCK = { initial_ms: 900_000, increment_ms: 10_000 };

async function audit({ page }, view) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const { viewport } of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ["light", "dark"]) {
      const name = `${view}-${viewport.width}-${colorScheme}`;
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.locator(`html[data-theme="${colorScheme}"]`).waitFor({ state: "attached" });
      if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

      // Only colours differ between the themes.
      const rules = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
      const { violations } = await page.evaluate((options) => window.axe.run(options), {
        ...rules,
        resultTypes: ["violations"],
      });
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id}: ${html}`)),
        [],
      );
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        viewport.width,
        `${name} is too wide`,
      );
    }
  }
}

test("the views of a board", async (t) => {
  const torres = await Torres.demo(t);
  await torres.setUp({ white: AT_BOARD, black: engine(3), fen: MIDDLE_GAME, clock: CLOCK });
  const ana = await Visitor.of(t, torres);
  await ana.drag("a2", "a3");
  await ana.seesMoves("a3", null);
  await ana.isTold("Your move");
  await audit(ana, "board");

  await ana.drag("a1", "a5");
  await ana.isTold("The board needs a hand");
  await audit(ana, "mismatch");
  await ana.click("More");
  await audit(ana, "menu");
  await ana.click("New game");
  await ana.choose("Opponent", "By invitation");
  await audit(ana, "play");
  await ana.page.getByRole("combobox", { name: "Board" }).selectOption("");
  await ana.choose("Start from", "A position");
  await audit(ana, "set-up");
  await ana.click("Start the game");
  await ana.sees("Invitation to play Black");
  await audit(ana, "invitation");
  await ana.click("Share");
  await audit(ana, "share");
  await ana.click("Close");

  await torres.import(OPERA_GAME);
  await ana.click("Watch");
  await ana.sees("Paul Morphy");
  await audit(ana, "watch");
  await ana.click("Wall");
  await ana.page.locator(".wall .tile").first().waitFor();
  await audit(ana, "wall");
});

test("the views of stored games", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres);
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
