// A family that shares a phone, and reads another language than English.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Catalogue } from "../public/js/catalogue.js";
import { LANGUAGES } from "../public/js/languages.js";
import { Torres, until } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

/** Only its last theme is one of Lichess's. */
const PUZZLE = `FEN,Moves,Themes
rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2,g2g4 d8h4,clubNight Matt_am_Rand constructor mateIn1`;

test("a child and a parent share a phone in German, and each keeps their own choices", async (t) => {
  const torres = await Torres.run(t, "serve");
  const [child, parent] = [
    await torres.post("api/players", { name: "Ana" }),
    await torres.post("api/players", { name: "Ben" }),
  ];
  await torres.get("api/puzzles/import", { method: "POST", headers: { "Content-Type": "text/csv" }, body: PUZZLE });
  const phone = await Visitor.of(t, torres, `#/coach?player=${child.id}`, { ...PHONE, locale: "de-DE" });
  const field = (name) => phone.page.getByRole("combobox", { name });
  const values = () => Promise.all(["Spieler", "Schwierigkeit"].map((name) => field(name).inputValue()));
  const shows = (...wanted) => until(`the form has ${wanted}`, async () => String(await values()) === String(wanted));

  await field("Thema").selectOption({ label: "Matt am Rand (1)" });
  await field("Schwierigkeit").selectOption("600");
  await phone.click("Aufgaben lösen");
  await phone.isTold("Finde den besten Zug für Schwarz.");
  await phone.tap("g8", "f6");
  await phone.isTold("Sf6 ist es nicht");
  await phone.seesBoard({ g8: "schwarzer Springer" });
  await phone.click("Tipp");
  await phone.isTold("Zieh die Dame von d8");
  await phone.tap("d8", "h4");
  await phone.sees("Club night · Matt am Rand · Constructor · Matt in 1");
  await phone.click("Zum Trainer");
  await shows(child.id, "600");

  await phone.page.goto(`#/players/${child.id}`);
  await phone.sees("0 von 1 Aufgabe im ersten Versuch gelöst");
  await phone.click("Aufgaben lösen");
  await field("Spieler").selectOption(parent.id);
  await shows(parent.id, "");
  await field("Spieler").selectOption("+");
  await phone.page.keyboard.press("Escape");
  await phone.page.getByRole("dialog").waitFor({ state: "detached" });
  await phone.page.reload();
  await shows(parent.id, "");

  await phone.click("Die Opernpartie, Paris 1858 nachspielen");
  await phone.click("Starten");
  await phone.sees("Die Fesselung schützt den Bauern auf e5 nur scheinbar.");
});

test("a small child gets a fitting opponent, hints with odds, and their own puzzles afterwards", async (t) => {
  const torres = await Torres.run(t, "serve");
  const child = await torres.post("api/players", { name: "Ana", start_rating: 400 });
  const sister = await torres.post("api/players", { name: "Eva", start_rating: 400 });
  const phone = await Visitor.of(t, torres, "#/play", { ...PHONE, locale: "de-DE" });
  await phone.page.getByLabel("Wer spielt").selectOption(child.id);
  await phone.sees("mit Wertung 400, sodass Ana");
  await phone.sees("Keine Tipps");
  await phone.unfold("Spieler");
  await phone.choose("Spieler", "Engine");
  const opponents = phone.page.getByRole("group", { name: "Gegner", exact: true });
  assert.ok(await opponents.getByRole("radio", { name: "Wie ein Mensch" }).isChecked());
  await phone.choose("Spieler", "Am Bildschirm");
  await phone.choose("Gegner", "Passender Gegner");
  await phone.unfold("Vorgabe");
  await phone.page.getByLabel("Der Gegner hat").selectOption("queen");
  await phone.sees("Der Gegner hat: Keine Dame");
  await phone.click("Partie beginnen");
  await phone.click("Tipp");
  await phone.isTold("Versuch es so");
  await phone.click("Remis");
  await phone.sees("Remis anbieten?");
  await phone.page.keyboard.press("Escape");
  await phone.click("Aufgeben");
  await phone.click("Aufgeben");
  await phone.isTold("Schwarz gewinnt");

  await phone.click("Aufgaben");
  const who = phone.page.getByRole("combobox", { name: "Spieler" });
  assert.equal(await who.inputValue(), child.id);

  // This loss takes Ana below the weakest opponent.
  const [white, black] = [child, sister].map(({ id }) => ({ kind: "browser", player: id }));
  const { game, play } = await torres.startInBrowsers("", "", { white, black });
  await play("f2f3", "e7e5", "g2g4", "d8h4");
  await who.selectOption(sister.id);
  await phone.page.goto(`#/game/${game.id}`);
  await phone.click("Mehr");
  await phone.click("Die Fehler noch einmal üben");
  await phone.click("Starten");
  await phone.isTold("Finde einen besseren Zug.");
  await phone.tap("g2", "g4");
  await phone.isTold("Versuch es noch einmal.");
  await phone.seesBoard({ g2: "weißer Bauer" });
  await phone.tap("e2", "e4");
  await phone.isTold("Doch noch gelöst");
  await phone.click("Zum Trainer");
  assert.equal(await who.inputValue(), child.id);
  await phone.click("Spielen");
  await phone.sees("Schwächer als 400 spielt der Gegner nicht.");
});

test("two children at a board hear why a move or a takeback does not count", async (t) => {
  const torres = await Torres.demo(t);
  await torres.setUp({ rules: { takebacks: "never" } });
  const phone = await Visitor.of(t, torres, "#/board/demo", { ...PHONE, locale: "de-DE" });
  const notes = phone.page.getByText("In dieser Partie darf man keinen Zug zurücknehmen.").filter({ visible: true });
  await phone.isTold("Weiß ist dran");
  await torres.put("e2", "e5");
  await phone.isTold("Dieser Zug ist nicht erlaubt");
  await torres.put("e5", "e4");
  await phone.seesMoves("e4");
  await torres.put("e4", "e2");
  await notes.first().waitFor();
  await phone.seesMoves("e4");
});

test("each title and comment of the classic games is translated", async () => {
  const read = (path) => readFile(new URL(path, import.meta.url), "utf8");
  const places = (await read("../../src/coach/classics.pgn"))
    .split('[GameId "')
    .slice(1)
    .flatMap((text) => {
      const [, game, movetext] = /^(.*?)"\]([^[]*)/.exec(text);
      let ply = 0;
      return movetext.match(/\{[^}]*\}|[a-zA-Z]\S*/g).flatMap((token) => {
        if (token.startsWith("{")) return { game, place: `${game}-${ply}` };
        ply += 1;
        return [];
      });
    });
  assert.ok(places.some(({ place }) => place === "classic-opera-33"));
  for (const [language, { partial }] of Object.entries(LANGUAGES)) {
    if (language === "en" || partial) continue;
    const catalogue = new Catalogue(language, [await read(`../public/locales/${language}/coach.ftl`)]);
    for (const id of ["coach-classic-title", "coach-classic-comment"]) {
      const missing = places.filter((it) => !catalogue.format(id, { ...it, text: "" }, []));
      assert.deepEqual(missing, [], `${id} in ${language}`);
    }
  }
});
