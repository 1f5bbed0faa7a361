// Playing and watching on Lichess, against its stand-in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { SCHOLARS_MATE } from "./support/games.js";
import { StandIn } from "./support/lichess.js";
import { Torres, until } from "./support/torres.js";
import { PHONE, Visitor } from "./support/visitor.js";

const DEMO = ["demo", "--no-open", "--fast", "--level", "1"];

async function setUp(t, ...command) {
  const lichess = await StandIn.run(t);
  return { lichess, torres: await Torres.run(t, ...command, "--lichess-url", lichess.url) };
}

async function authorize(visitor, lichess) {
  await visitor.click("Connect with Lichess");
  await visitor.click("Authorize as Player1");
  await visitor.sees("Player1 is connected.");
  visitor.errors = visitor.errors.filter((error) => !error.startsWith(`${lichess.url}/oauth?`));
}

const hasMoves = (lichess, ...moves) =>
  until(`Lichess has ${moves}`, async () => (await lichess.latestGame()).moves.join() === moves.join());

test("an account is connected by OAuth, seeks a game and plays it at the board", async (t) => {
  const { lichess, torres } = await setUp(t, ...DEMO);
  await lichess.steer("scripts/Sparring", null);
  const ana = await Visitor.of(t, torres, "#/play");
  await ana.click("Play on Lichess");
  await ana.sees("Connect your account");
  assert.deepEqual(await lichess.read("log"), []);
  await ana.click("Connect with Lichess");
  await ana.click("Cancel");
  await ana.sees("You cancelled on Lichess");
  await authorize(ana, lichess);

  await ana.sees(/In 40 moves that is \d+:\d\d/);
  const clocks = ana.page.getByRole("group", { name: "Clock" });
  assert.equal(await clocks.getByRole("radio", { name: "5+3" }).count(), 0);
  await ana.choose("Opponent", "A friend");
  await ana.choose("Clock", "5+3");
  await ana.choose("Opponent", "Anyone");
  await ana.page.getByRole("switch", { name: "Rated" }).check();
  await audit(ana, "lichess");
  await ana.click("Find an opponent");
  await ana.isTold("Stay close");
  await ana.click("Cancel");
  await ana.isTold("No game took place");

  await ana.click("Play again");
  await ana.choose("Clock", "15+10");
  await lichess.steer("as/Player2/api/board/seek", { time: 15, increment: 10, rated: true, color: "black" });
  await ana.click("Find an opponent");
  await ana.isTold("Your move");
  await ana.sees("Time left for the first move");
  await ana.drag("e2", "e4");
  await hasMoves(lichess, "e2e4");
  await lichess.act("Player2", "move/e7e5");
  await ana.seesBoard({ e5: "black pawn", e7: "empty" });
  assert.equal(await ana.page.getByRole("button", { name: /Hint|Pause/ }).count(), 0);

  await lichess.act("Player2", "chat", { room: "player", text: "<b>Good</b> luck" });
  await ana.sees("<b>Good</b> luck");
  await ana.page.getByLabel("Message", { exact: true }).fill("You too & more");
  await ana.click("Send");
  await ana.sees("Player1 You too & more");
  await lichess.act("Player2", "draw/yes");
  await ana.isTold("Player2 offers a draw");
  await audit(ana, "lichess-game");
  await ana.page.reload();
  await ana.click("Decline");
  await ana.isTold("Your move");

  await torres.put("a2", "a5");
  await ana.click("Move on the page");
  await ana.drag("g1", "f3");
  await hasMoves(lichess, "e2e4", "e7e5", "g1f3");
  await lichess.act("Player2", "resign");
  await ana.isTold("White wins by resignation");

  await ana.click("Games");
  await ana.sees("1500 +8");
  const link = await ana.page.getByRole("link", { name: "Open on Lichess" }).getAttribute("href");
  assert.equal(link, `${lichess.url}/${(await lichess.latestGame()).id}`);
  assert.deepEqual(await lichess.read("breaches"), []);
});

test("a seek that waits for the table is listed, and the refusal of another game leads to it", async (t) => {
  const { torres } = await setUp(t, ...DEMO);
  await torres.post("api/lichess/accounts", { token: "lip_player1" });
  const isBoard = (state) => until(state, async () => (await torres.get("api/boards/demo")).state === state);
  await isBoard("in_sync");
  await torres.put("a2", "a5");
  await isBoard("mismatch");
  const ana = await Visitor.of(t, torres, "#/lichess", PHONE);
  await ana.click("Find an opponent");
  await ana.page.waitForURL(/#\/board\/demo/);

  await ana.page.goto("#/lichess");
  await ana.sees("Waiting for the pieces to be set up");
  assert.equal(await ana.page.getByText("No challenge or running game").count(), 0);
  await ana.click("Open: Waiting for the pieces to be set up");
  await ana.page.waitForURL(/#\/board\/demo/);

  await ana.page.goto("#/play");
  await ana.click("Start the game");
  await ana.sees("That board is in a game on Lichess");
  await ana.click("Open that game");
  await ana.click("Cancel");
  await until("the seek has ended", async () => (await torres.gameOnBoard()).over);
  await ana.page.goto("#/lichess");
  await ana.sees("No challenge or running game is waiting");
  ana.excuseFailedRequests();
});

test("a phone without a board answers challenges, claims a game, and moves games to and fro", async (t) => {
  const { lichess, torres } = await setUp(t, "serve");
  const ana = await Visitor.of(t, torres, "#/lichess", PHONE);
  await ana.page.getByText("Use a personal token instead").click();
  await ana.page.getByLabel("Token").fill("lip_mistyped");
  await ana.click("Connect");
  await ana.page.locator(".outcome.problem").waitFor();
  ana.excuseFailedRequests();
  await ana.page.getByLabel("Token").fill(" lip_player1 ");
  await ana.click("Connect");

  await lichess.challenge({ variant: "chess960" });
  await ana.sees("Challenges you · 15+10 · Casual · Chess960");
  await ana.click("Decline: Player2");
  await ana.sees("No challenge or running game is waiting");
  await lichess.challenge({ color: "white" });
  await ana.click("Accept: Player2");
  await ana.isTold("Player2 to move");
  await lichess.act("Player2", "move/d2d4");
  await ana.isTold("Your move");
  await ana.tap("d7", "d5");
  await hasMoves(lichess, "d2d4", "d7d5");

  const { id } = await lichess.latestGame();
  await lichess.steer(`gone/${id}/Player2`, true);
  await lichess.steer("skip", 10);
  await ana.sees("Time until you may claim the game");
  await lichess.steer("skip", 70);
  await lichess.steer("faults", { break_streams: "games" });
  await ana.click("Claim the win");
  await ana.isTold("Black wins: White left");

  const [lesson] = await torres.import(SCHOLARS_MATE);
  await ana.page.goto(`#/game/${lesson.id}`);
  await ana.isTold("White wins by checkmate");
  await ana.click("More");
  await ana.click("Send the game to Lichess");
  await ana.click("Send as Player1");
  const sent = await fetch(await ana.page.getByLabel("Its link").inputValue());
  assert.match(await sent.text(), /Qxf7# 1-0/);

  await lichess.steer("as/Player1/api/challenge/ai", { level: 1, color: "white" });
  await lichess.act("Player1", "move/a2a3");
  await lichess.steer(`end/${(await lichess.latestGame()).id}/black`, "resign");
  await ana.page.goto("#/lichess");
  await ana.click("Fetch games: Player1");
  await ana.click("Fetch");
  await ana.sees("1 game imported.");
  await ana.click("Close");
  await ana.click("Remove: Player1");
  await ana.click("Remove");
  await ana.sees("Connect your account");
  const account = await fetch(`${lichess.url}/api/account`, { headers: { Authorization: "Bearer lip_player1" } });
  assert.equal(account.status, 401);
});

test("a move that the board was still reading when it went off is sent from the page", async (t) => {
  const { lichess, torres } = await setUp(t, "serve");
  const board = await torres.addBoard("hall", "[timing]\nslide_ms = 60000");
  await torres.post("api/lichess/accounts", { token: "lip_player1" });
  await lichess.steer("scripts/Sparring", null);
  const ana = await Visitor.of(t, torres, "#/lichess");
  await ana.choose("Clock", "Days");
  await ana.sees("this leaves the board free");
  await ana.choose("Opponent", "The AI");
  await ana.choose("Your colour", "White");
  await ana.click("Start the game");
  await ana.isTold("Your move");
  assert.deepEqual(await ana.page.locator(".actions button:visible").allInnerTexts(), ["Take back", "Abort"]);
  await ana.drag("e2", "e3");
  await ana.isTold("Finishing your move");
  await board.kill();
  await ana.click("Send the move");
  await hasMoves(lichess, "e2e3");
  await ana.click("More");
  assert.equal(
    await ana.page
      .getByRole("dialog")
      .getByText(/Find games|Analyse|Review/)
      .count(),
    0,
  );
});

test("only whoever connected an account can take up its game and play it", async (t) => {
  const { lichess, torres } = await setUp(t, "serve", "--proxy", "127.0.0.1", "--visitors", "player");
  const logIn = async (name) => {
    const visitor = await Visitor.of(t, torres, await torres.command("login", "--name", name, "--role", "member"));
    await visitor.page.getByRole("heading", { name: "What would you like to do?" }).waitFor();
    // As a proxy without TLS would say.
    await visitor.page.setExtraHTTPHeaders({ "X-Forwarded-For": "192.0.2.7" });
    await visitor.page.goto("#/lichess");
    return visitor;
  };
  const ana = await logIn("Ana");
  await ana.sees("Connect your account");
  assert.equal(await ana.page.getByText("personal token").count(), 0);
  await lichess.steer("as/Player1/api/challenge/ai", { level: 2, color: "white", days: 3 });
  await authorize(ana, lichess);
  await ana.click("Take up: Lichess AI level 2");
  await ana.drag("e2", "e4");
  await ana.seesMoves("e4", null);

  const ben = await logIn("Ben");
  await ben.sees("Connect your account");
  await ben.page.goto(ana.page.url());
  await ben.isTold("Player1 to move");
  assert.equal(await ben.page.locator(".movable, .actions:visible, .chat:visible").count(), 0);
  await ben.page.context().clearCookies();
  await ben.page.goto("#/lichess");
  await ben.sees("A Lichess account belongs to a login");
});

test("a board follows Lichess TV without an account", async (t) => {
  const { lichess, torres } = await setUp(t, ...DEMO);
  for (const player of ["TvWhite", "TvBlack"]) await lichess.steer(`scripts/${player}`, null);
  const ana = await Visitor.of(t, torres);
  await ana.click("More");
  await ana.click("Watch Lichess TV");
  await ana.click("Watch on the board");
  await ana.sees("TvWhite");
  await lichess.steer("scripts/TvWhite", { think_ms: 0, takes_seeks: false });
  const { fen, moves } = await lichess.latestGame();
  await until("the table shows the game", async () => {
    const game = await torres.gameOnBoard();
    return game.fen === fen && !game.waiting_for_board;
  });
  await ana.seesBoard({ [moves.at(-1).slice(0, 2)]: "empty" });
  await ana.click("Stop watching");
  await ana.isTold("No longer followed");
});
