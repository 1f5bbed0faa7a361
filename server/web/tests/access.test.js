// A server that asks for a login shows each visitor what they may do, and lets its owner let others in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { ownAddress } from "./support/browser.js";
import { Program } from "./support/program.js";
import { engine, Torres, until } from "./support/torres.js";
import { DESKTOP, PHONE, Visitor } from "./support/visitor.js";

const offered = ({ page }, scope) => page.locator(`${scope} :is(a, button):visible`).allInnerTexts();

test("the owner pairs a board and lets a phone play at it, and then ends both", async (t) => {
  const torres = await Torres.guarded(t, "watcher");
  const owner = await Visitor.of(t, torres, await torres.command("login", "--name", "Laptop"));
  await owner.sees("You are logged in as the owner");
  assert.doesNotMatch(owner.page.url(), /secret/);

  const board = new Program("torres-pi", "pair", "--server", torres.url, "--sim", "--board-id", "hall");
  torres.boards.push(board);
  await board.start();
  const [code] = await until("the board shows a code", () => (board.checkIsRunning(), /\d{4}-\d{4}/.exec(board.log)));
  await owner.sees("Waiting for its code");
  await owner.page.getByLabel("The board’s code").fill("1234");
  await owner.click("Pair");
  await owner.page.locator(".outcome.problem").waitFor();
  await audit(owner, "pairing");
  await owner.page.getByLabel("The board’s code").fill(code);
  await owner.click("Pair");
  await owner.sees("The board hall is paired.");
  await board.exited;
  board.args = ["run", "--sim", "--fast", "--board-id", "hall"];
  await board.start();
  await torres.untilReady(board, "hall");
  await torres.setUp({ board: "hall", black: engine(1) });

  const ana = await Visitor.of(t, torres, "", PHONE);
  await ana.isTold("White to move");
  await ana.sees("You are watching.");
  assert.deepEqual(await offered(ana, "nav"), ["Watch", "Games"]);
  assert.equal(await ana.page.locator(".movable, .actions:visible").count(), 0);
  await audit(ana, "watcher");
  await ana.click("More");
  const toWatchers = ["Analyse from here", "Find games with this position", "Details", "Log in to do more"];
  assert.deepEqual(await offered(ana, ".menu"), toWatchers);
  await ana.click("Log in to do more");
  await audit(ana, "logged-out");

  await owner.page.getByLabel("For whom").fill("Ana’s <b>phone</b>");
  await owner.click("Make a link");
  await owner.page.getByRole("img", { name: "The link, as a QR code" }).waitFor();
  const link = await owner.copy("Login link");
  await audit(owner, "new-link");
  await owner.click("Close");
  await ana.page.getByLabel("Or paste the link").fill(link);
  await ana.click("Log in");
  await ana.isTold("Your move");
  await ana.drag("e2", "e4");
  await ana.seesMoves("e4", null);
  await owner.sees("Member · Browser · last used");
  await audit(owner, "owner");

  await owner.click("End Ana’s <b>phone</b>");
  await owner.click("End it");
  await owner.page.getByText("Member · Browser").waitFor({ state: "detached" });
  await ana.click("Hint");
  await ana.sees("Log in with a link from the owner.");
  await ana.sees("You are watching.");

  await owner.click("Revoke hall");
  await owner.click("Revoke");
  await ana.isTold("The board is offline");
  await ana.page.goto("#/watch");
  const onWatch = ana.page.locator('a[href^="#/board/hall"]').first();
  await onWatch.waitFor();
  await owner.click("Remove hall");
  await owner.click("Remove");
  await onWatch.waitFor({ state: "detached" });
  assert.equal((await torres.get("api/games")).games[0].reason, "abandoned");
  await owner.click("Log out");
  await owner.sees("you will need a new link");
  await owner.click("Log out");
  await owner.sees("You are not logged in");
  for (const visitor of [owner, ana]) visitor.excuseFailedRequests();
});

test("a private server shows a guest their own game and nothing else", async (t) => {
  const torres = await Torres.guarded(t, "stranger");
  const { game, keys, play } = await torres.startInBrowsers("Ana", "Ben", { rules: { hints: true } });
  const ben = await Visitor.of(t, torres);
  await ben.sees("This server is private");
  assert.deepEqual(await offered(ben, "nav"), []);
  await audit(ben, "private");
  await ben.page.goto("#/login?secret=cut-short");
  await ben.sees("This link did not log you in");

  const addresses = [];
  ben.page.on("request", (request) => addresses.push(request.url()));
  await ben.page.goto(`#/game/${game.id}?key=${keys.black}`);
  await ben.isTold("Ana to move");
  await play("e2e4");
  await ben.isTold("Your move");
  await ben.click("Hint");
  await ben.isTold("Try ");
  await ben.drag("e7", "e5");
  await ben.seesMoves("e4", "e5");
  await ben.click("More");
  assert.deepEqual(await offered(ben, ".menu"), ["Review the game", "Details", "Log in to do more"]);
  assert.ok(!addresses.join().includes(keys.black), "no proxy's log gets the key");

  await torres.post(`api/games/${game.id}/invitations`, { color: "black" });
  await ben.sees("This invitation holds no seat in this game.");
  ben.excuseFailedRequests();
});

test("a pupil hosts a game with no login, and a link cannot quietly replace the owner's", async (t) => {
  const torres = await Torres.guarded(t, "player");
  const ana = await Visitor.of(t, torres, "#/games");
  await ana.sees("No games yet.");
  assert.deepEqual(await offered(ana, "main .page-head"), ["Export"]);
  await ana.click("Play");
  await ana.choose("Opponent", "By invitation");
  await ana.click("Start the game");
  const invitation = ana.page.getByLabel("Invitation to play Black").first();
  const first = await invitation.inputValue();
  await ana.click("Share");
  await ana.click("New invitation for Black");
  await until("there is a new invitation", async () => (await invitation.inputValue()) !== first);

  await ana.page.goto(await torres.command("login"));
  await ana.sees("You are logged in as the owner");
  await ana.page.goto(await torres.command("login", "--role", "member"));
  await ana.click("Keep my login");
  await ana.click("Access");
  await ana.sees("Member · Link · not used yet");
});

test("a login that fails on the network can be tried again, even if the server had taken the link", async (t) => {
  const torres = await Torres.guarded(t, "watcher");
  const ana = await Visitor.of(t, torres, "#/access");
  await ana.sees("You are not logged in");
  let outage = (route) => route.abort();
  await ana.page.route("**/api/login", (route) => outage(route));
  await ana.page.goto(await torres.command("login", "--role", "member"));
  await ana.sees("The server cannot be reached");

  let isTaken = false;
  outage = async (route) => {
    await torres.post("api/login", route.request().postDataJSON());
    await route.abort();
    isTaken = true;
  };
  await ana.click("Try again");
  await until("the server has taken the link", () => isTaken);
  outage = (route) => route.continue();
  await ana.page.reload();
  await until("the link has left the address", () => !ana.page.url().includes("login"));
  await ana.page.goto("#/access");
  await ana.sees("You are logged in as a member");
  ana.excuseFailedRequests();
});

/** A server on this machine's network, which the browser reaches at `plain` and `secure`, as from another machine. */
async function atHome(t) {
  const torres = await Torres.guarded(t, "watcher");
  const { port } = new URL(torres.url);
  await torres.kill();
  torres.args = ["serve", "--listen", `0.0.0.0:${port}`, "--announce", "false"];
  await torres.start();
  const [plain, secure] = ["http", "https"].map((scheme) => `${scheme}://${ownAddress}:${port}/`);
  const owner = await Visitor.of(t, torres, "#/access", { ...DESKTOP, ignoreHTTPSErrors: true });
  const excuse = () => {
    owner.excuseFailedRequests();
    owner.errors = owner.errors.filter((error) => !error.startsWith(plain) && !error.startsWith(secure));
  };
  const newLink = async (page) => page + new URL(await torres.command("login")).hash;
  return { torres, owner, plain, secure, excuse, newLink };
}

const onNetwork = { skip: !ownAddress && "this machine has no network" };

test("on a network the owner is on https, and a member on http in the same browser", onNetwork, async (t) => {
  const { owner, plain, secure, excuse, newLink } = await atHome(t);
  await owner.page.goto(await newLink(plain));
  await owner.sees("link was sent without encryption");
  // It names an address that this browser cannot reach, as under Docker.
  await owner.page.getByLabel("Or paste the link").fill(await newLink("https://container.invalid/"));
  await owner.click("Log in");
  await owner.sees("You are logged in as the owner");
  assert.equal(owner.page.url(), `${secure}#/access`);

  for (const [role, page] of Object.entries({ Member: plain, Owner: secure })) {
    await owner.choose("Role", role);
    await owner.click("Make a link");
    assert.ok((await owner.page.getByLabel("Login link", { exact: true }).inputValue()).startsWith(page), role);
    assert.equal(await owner.page.locator(".fingerprint").count(), role === "Owner" ? 1 : 0);
    await owner.click("Close");
  }
  await owner.page.goto(`${secure}#/play`);
  assert.ok((await owner.invite()).startsWith(plain));

  await owner.page.goto(`${secure}#/access`);
  await owner.click("Log in there as a member");
  await owner.page.waitForURL(`${plain}#/`);
  await owner.page.goto(`${plain}#/access`);
  await owner.sees("You are logged in as a member");
  await owner.click("Open the owner’s page (https)");
  await owner.sees("You are logged in as the owner");
  excuse();
});

test("an owner whose cookie of the first release arrives in clear is shown the way back", onNetwork, async (t) => {
  const { torres, owner, plain, secure, excuse, newLink } = await atHome(t);
  // On localhost, a link still gives the cookie that the first release gave everywhere.
  await owner.page.goto(await newLink(torres.url));
  await owner.sees("You are logged in as the owner");
  const [{ name, value }] = await owner.page.context().cookies();
  await owner.page.context().addCookies([{ name, value, url: plain, httpOnly: true }]);
  await owner.page.goto(plain);
  await owner.sees("Your login as the owner has ended");
  await owner.sees("torres login");
  await audit(owner, "ended");
  await owner.click("Go on without a login");
  await owner.page.getByText("has ended").waitFor({ state: "detached" });
  await owner.page.goto(await newLink(secure));
  await owner.sees("You are logged in as the owner");
  excuse();
});
