// The opponents that the new game form offers.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Torres } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

/** It crashes the first time that a game asks it for a move. */
const SHAKY_ENGINE = `while read -r line; do case $line in
  uci) echo uciok;; isready) echo readyok;; 'go movetime 10') echo bestmove e2e4;;
  go*) mkdir crashed 2>/dev/null && exit; echo bestmove e7e5;;
esac; done`;

test("the first opponent plays like a person, and each level has its rating", async (t) => {
  const ana = await Visitor.of(t, await Torres.run(t, "serve"), "#/play", PHONE);
  await ana.sees("Rating 1000, a casual player");
  await ana.choose("Opponent", "Engine");
  await ana.sees(/Level 4 of 12, rated about \d+/);
  await ana.choose("Opponent", "Human-like");
  await ana.page.getByLabel("Opponent’s rating").fill("400");
  await ana.sees("Rating 400, just learning");
  await ana.click("Start the game");
  await ana.sees("Torres 400");
  await ana.tap("e2", "e4");
  await ana.seesMoves("e4", null);
});

test("another engine is in the form, its crash is told, and the form gets over its removal", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "torres-engine-"));
  t.after(() => rm(folder, { recursive: true }));
  const settings = join(folder, "server.toml");
  await writeFile(settings, `[engines."<b>Old Fish</b>"]\nprogram = "sh"\nargs = ["-c", '''${SHAKY_ENGINE}''']`);
  const torres = await Torres.run(t, "serve", "--config", settings);
  const ana = await Visitor.of(t, torres, "#/play");
  await ana.choose("Opponent", "<b>Old Fish</b>");
  await ana.click("Start the game");
  await ana.drag("e2", "e4");
  await ana.isTold("<b>Old Fish</b> crashed.");
  await ana.click("Resume");
  await ana.seesMoves("e4", "e5");

  await ana.page.goto("about:blank");
  await writeFile(settings, "");
  await torres.kill();
  await torres.start();
  await ana.page.goto(`${torres.url}#/play`);
  const opponents = ana.page.getByRole("group", { name: "Opponent", exact: true });
  assert.ok(await opponents.getByRole("radio", { name: "Human-like" }).isChecked());
});
