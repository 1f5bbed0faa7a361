// The first screen, the masthead, and what the new game form shows at first.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { Torres } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

const OFFERS = ["Play a game", "Solve a puzzle", "Play online", "Watch a game"];

const follow = ({ page }, title) => page.getByRole("link", { name: title }).click();

/** The titles of the links that a person sees without scrolling. */
async function inSight({ page }, list) {
  await page.locator(list).waitFor();
  const titles = (links) =>
    links
      .filter((link) => link.getBoundingClientRect().bottom <= window.innerHeight)
      .map((link) => link.querySelector("strong").textContent);
  return page.locator(`${list} a:visible`).evaluateAll(titles);
}

async function arrive(visitor) {
  await visitor.page.goto("about:blank");
  await visitor.page.goto("/");
}

test("a newcomer sees four things to do, and later comes back to their game", async (t) => {
  const ana = await Visitor.of(t, await Torres.run(t, "serve"), "", PHONE);
  assert.deepEqual(await inSight(ana, ".destinations.main"), OFFERS);
  assert.deepEqual(await ana.page.locator("nav a:visible").allInnerTexts(), ["Play", "Puzzles", "Online", "Watch"]);
  await ana.click("Menu");
  await ana.page.getByRole("dialog").getByRole("link", { name: "Lab" }).waitFor();
  await audit(ana, "main-menu");
  await ana.click("Close");
  await audit(ana, "first-screen");

  await follow(ana, "Solve a puzzle");
  await ana.click("Solve puzzles");
  await ana.page.locator(".movable").first().waitFor();
  await arrive(ana);
  await follow(ana, "Play a game");
  await ana.sees("Rating 1000");
  assert.equal(await ana.page.locator("details[open]").count(), 0);
  await ana.click("Start the game");
  await ana.drag("e2", "e4");
  await ana.seesMoves("e4", null);

  await arrive(ana);
  await ana.seesMoves("e4", null);
  await ana.click("Torres");
  await ana.sees("Being played now");
  await ana.page.reload();
  await ana.sees("Continue your game");
  await audit(ana, "first-screen-with-game");

  await ana.page.goto("about:blank");
  await ana.torres.restartAfter("UPDATE games SET idle_since_ms = 0");
  await arrive(ana);
  await follow(ana, "Continue your game");
  await ana.isTold("Your move");
});

test("one board opens on that board, with the offers beside it until a game begins", async (t) => {
  const torres = await Torres.demo(t);
  const ana = await Visitor.of(t, torres, "", PHONE);
  await ana.isTold("Your move");
  assert.deepEqual(await inSight(ana, ".destinations.beside-board"), OFFERS);
  await audit(ana, "first-screen-at-board");
  await ana.drag("e2", "e4");
  await ana.page.locator(".suggestions").waitFor({ state: "hidden" });
  await ana.seesMoves("e4", null);

  // With a second board there is a choice, but not for someone who is in the middle of a game.
  await torres.addBoard("hall");
  await arrive(ana);
  await follow(ana, "Play a game");
  await ana.page.getByRole("combobox", { name: "Board" }).selectOption("hall");
  await ana.click("Start the game");
  await ana.isTold("Your move");
  assert.ok(await ana.page.locator(".suggestions").isHidden());
  await ana.drag("d2", "d4");
  await ana.seesMoves("d4", null);
  await arrive(ana);
  await ana.seesMoves("d4", null);

  await ana.click("Watch");
  await follow(ana, "Let two engines play");
  await ana.page.getByRole("combobox", { name: "Board" }).selectOption("");
  await ana.click("Start the game");
  await ana.sees("Exhibition");
  await ana.click("Play");
  await ana.page.locator("summary", { hasText: "Player At the board" }).waitFor();
});

test("visitors are offered only what they may do", async (t) => {
  const watcher = await Visitor.of(t, await Torres.guarded(t, "watcher"));
  assert.deepEqual(await inSight(watcher, ".destinations.main"), ["Watch a game", "Log in to play"]);

  const pupil = await Visitor.of(t, await Torres.guarded(t, "player"));
  assert.deepEqual(await inSight(pupil, ".destinations.main"), ["Play a game", "Solve a puzzle", "Watch a game"]);
  await follow(pupil, "Play a game");
  await pupil.unfold("Player");
  const seats = pupil.page.getByRole("group", { name: "Player", exact: true });
  assert.deepEqual(await seats.locator(".chip").allInnerTexts(), ["On this screen", "By invitation"]);
  assert.equal(await pupil.page.getByRole("link", { name: "Lichess" }).count(), 0);
});

test("a wrong value in a folded section is brought into view", async (t) => {
  const ana = await Visitor.of(t, await Torres.run(t, "serve"), "#/play");
  await ana.choose("Clock", "5+3");
  await ana.unfold("Odds");
  await ana.page.getByRole("switch", { name: "Another time for the opponent" }).check();
  await ana.page.getByLabel("Their minutes").fill("0");
  await ana.page.getByText("Odds", { exact: true }).click();
  await ana.click("Start the game");
  await ana.page.locator("details[open] :invalid").waitFor();
});

test("the demo says why a puzzle takes long to set up, and how to skip the wait", async (t) => {
  const ana = await Visitor.of(t, await Torres.run(t, "demo", "--no-open"));
  await follow(ana, "Solve a puzzle");
  await ana.click("Solve puzzles");
  await ana.isTold("Setting up the pieces");
  await ana.isTold("--fast");
});
