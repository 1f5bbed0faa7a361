// The page in other languages than English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AT_BOARD, Torres, until } from "./support/torres.js";
import { DESKTOP, PHONE, Visitor } from "./support/visitor.js";

const languageOf = ({ page }) => page.locator("html").getAttribute("lang");

/** Serves one of the page's files with a change, from the next load on. */
function alter({ page }, file, change) {
  return page.route(`**/${file}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
}

test("the page follows the browser's language until another is chosen", async (t) => {
  const torres = await Torres.run(t, "serve");
  const { game, play } = await torres.startInBrowsers("Ana", "Ben");
  await play("g1f3", "e7e5", "f3e5", "e8e7");
  const ana = await Visitor.of(t, torres, `#/game/${game.id}`, { ...DESKTOP, locale: "fr-CA" });
  await ana.seesMoves("Cf3", "e5", "Cxe5", "Re7");
  await ana.seesBoard({ e5: "cavalier blanc", d8: "dame noire", e8: "vide" });
  assert.equal(await languageOf(ana), "fr");

  await ana.click("Réglages");
  await ana.sees("modèle de langage");
  const stream = ana.page.waitForRequest("**/api/events*");
  await ana.page.getByRole("dialog").getByLabel("Langue").selectOption("Deutsch");
  await ana.isTold("Schwarz: König e7.");
  await ana.seesMoves("Sf3", "e5", "Sxe5", "Ke7");
  assert.equal(await (await stream).headerValue("Accept-Language"), "de");

  const later = await ana.openTab(`#/game/${game.id}`);
  await later.click("Einstellungen");
  assert.equal(await languageOf(later), "de");
  await later.page.getByRole("dialog").getByLabel("Sprache").selectOption("Wie der Browser (Français)");
  await later.sees("Noirs : roi e7.");
});

test("a child at the board is guided in Spanish, aloud too", async (t) => {
  const torres = await Torres.demo(t);
  await torres.setUp({ white: AT_BOARD, black: AT_BOARD });
  const ana = await Visitor.of(t, torres, "#/board/demo", { ...PHONE, locale: "es-MX" });
  await ana.page.evaluate(() => {
    window.heard = [];
    speechSynthesis.speak = ({ lang, text }) => window.heard.push(`${lang}: ${text}`);
  });
  const hears = (said) =>
    until(`the page says ${said}`, async () =>
      (await ana.page.evaluate(() => window.heard)).some((it) => said.test(it)),
    );
  await ana.click("Ajustes");
  await ana.page.getByRole("switch", { name: "Decir las jugadas en voz alta" }).check();
  await ana.click("Cerrar");

  await ana.tap("g1", "f3");
  await hears(/^es-MX: Blancas: caballo F3\.$/);
  await torres.put("a8", "a5");
  await hears(/^es-MX: Esa jugada no está permitida\. .*torre/);
  await torres.put("a5", "a8");
  await torres.put("a1", "a4");
  await ana.sees("El tablero necesita ayuda");
  await hears(/^es-MX: El tablero necesita ayuda\. .*torre/);
});

test("a typed R is never taken for a rook without a word, where it means the king", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, "#/games", { ...DESKTOP, locale: "fr" });
  await ana.click("Importer");
  const [field, note] = [ana.page.getByLabel("Ou collez une partie"), ana.page.getByText("R sera lu comme la tour")];
  await field.fill('[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Rd1 {et non Ta8}');
  await note.waitFor();
  await field.fill("1. e4 e5 2. Re2 Cf6");
  await note.waitFor({ state: "hidden" });
  await ana.page.getByRole("dialog").getByRole("button", { name: "Importer" }).click();
  const game = await until("the game is stored", async () => (await torres.get("api/games")).games[0]);
  assert.deepEqual(game.moves, ["e2e4", "e7e5", "e1e2", "g8f6"]);
});

test("a message that a language lacks is shown in English", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, "", { ...DESKTOP, locale: "de" });
  await alter(ana, "locales/de/common.ftl", (text) => text.replace(/^common-show-robot .*/m, ""));
  await ana.page.reload();
  await ana.click("Einstellungen");
  await ana.sees("Show the robot at work");
  await ana.sees("Züge ansagen");
});

test("a file that fails to come is waited for, unless a partial language lacks it", async (t) => {
  const torres = await Torres.run(t, "serve");
  const ana = await Visitor.of(t, torres, "", { ...PHONE, locale: "de" });
  const waiting = ana.page.getByText("Warten auf den Server…");
  const answerWith = (status) => (route) => route.fulfill({ status, body: "" });
  for (const [file, fail] of [
    ["**/locales/de/common.ftl", (route) => route.abort()],
    ["**/locales/en/main.ftl", answerWith(502)],
    ["**/locales/de/views.ftl", answerWith(404)],
    ["**/images/icons.svg", answerWith(502)],
  ]) {
    await ana.page.route(file, fail);
    await ana.page.reload({ waitUntil: "commit" });
    await waiting.waitFor();
    await ana.page.unroute(file);
    await waiting.waitFor({ state: "detached" });
    await ana.page.getByRole("button", { name: "Einstellungen" }).waitFor();
  }

  await alter(ana, "js/languages.js", (source) => source.replace('"Deutsch"', '"Deutsch", partial: true'));
  await ana.page.route("**/locales/de/common.ftl", answerWith(404));
  await ana.page.reload();
  await ana.click(/Einstellungen|Settings/);
  await ana.sees("Show the robot at work");
  ana.excuseFailedRequests();
});

test("a tab that was open before keeps the language that another has chosen", async (t) => {
  const ana = await Visitor.of(t, await Torres.run(t, "serve"));
  await ana.click("Settings");
  const other = await ana.openTab();
  await other.click("Settings");
  await other.page.getByRole("dialog").getByLabel("Language").selectOption("Deutsch");
  await other.page.getByRole("button", { name: "Einstellungen" }).waitFor();

  await ana.page.getByRole("switch", { name: "Show the robot at work" }).uncheck();
  await ana.page.reload();
  await ana.click("Einstellungen");
  assert.equal(await ana.page.getByRole("switch", { name: /Roboter/ }).isChecked(), false);
});

test("text from outside the catalogue fails any test that shows it", async (t) => {
  const torres = await Torres.run(t, "serve");
  const { game } = await torres.startInBrowsers("Ana", "Ben");
  const ana = await Visitor.of(t, torres, `#/game/${game.id}`);
  await ana.isTold("Ana to move");
  await alter(ana, "js/game/header.js", (source) => source.replace('t("game-share")', '"Pass it on"'));
  await alter(ana, "js/game/status-text.js", (source) =>
    source.replace("const name = playerName(game, game.turn)", "const name = seat.kind"),
  );
  await alter(ana, "js/game/evaluation.js", (source) => source.replace('t("game-evaluation-later")', '"Not now"'));
  await ana.page.reload();
  await ana.isTold("browser to move");
  await until("all three are found", () => ana.errors.length >= 3);
  assert.deepEqual(ana.errors.splice(0).sort(), [
    "Text from outside the catalogue, in $name of game-player-to-move: browser",
    "Text from outside the catalogue, in <span>: Not now",
    "Text from outside the catalogue, in aria-label of <button>: Pass it on",
  ]);
});
