// The real `torres`, as a process with a data folder and a port of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/** Long enough for a busy machine. Only a test that fails ever waits this long. */
export const PATIENCE_MS = 60_000;
const BINARY = resolve(process.env.TORRES_BIN ?? "../../target/release", "torres");

export const AT_BOARD = { kind: "board" };
export const engine = (level) => ({ kind: "engine", level });

/** Resolves to the first truthy answer of a probe. */
export async function until(what, probe) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await probe();
    if (answer) return answer;
    await pause(50);
  }
  throw new Error(`Gave up waiting until ${what}.`);
}

export class Torres {
  log = "";
  visitors = [];

  /** Runs `torres COMMAND...` until the test ends. */
  static async run(test, ...command) {
    const torres = new Torres();
    const data = await mkdtemp(join(tmpdir(), "torres-page-"));
    const address = `127.0.0.1:${await freePort()}`;
    Object.assign(torres, { url: `http://${address}/`, command: [...command, "--listen", address, "--data", data] });
    test.after(async () => {
      // They leave first, or their consoles would tell of a server that is gone.
      for (const visitor of torres.visitors) await visitor.leave(test.passed === false);
      await torres.kill();
      await rm(data, { recursive: true });
      if (test.passed === false) console.log(torres.log);
    });
    await torres.start();
    return torres;
  }

  static demo(test) {
    return Torres.run(test, "demo", "--no-open", "--fast", "--level", "1");
  }

  async start() {
    this.process = spawn(BINARY, this.command, { stdio: ["ignore", "pipe", "pipe"] });
    await once(this.process, "spawn");
    this.exited = once(this.process, "exit");
    for (const output of [this.process.stdout, this.process.stderr]) output.on("data", (text) => (this.log += text));
    await until("torres is ready", async () => {
      if (this.process.exitCode !== null) throw new Error(`torres ended:\n${this.log}`);
      const overview = await this.get("status").catch(() => null);
      return (
        overview &&
        (this.command[0] !== "demo" || overview.boards.some(({ state, game }) => state === "in_sync" && game))
      );
    });
  }

  async kill() {
    this.process?.kill("SIGKILL");
    await this.exited;
  }

  async get(path, options) {
    const response = await fetch(this.url + path, options);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }

  post(path, body) {
    return this.get(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
  }

  async import(pgn) {
    const options = { method: "POST", headers: { "Content-Type": "application/x-chess-pgn" }, body: pgn };
    return (await this.get("api/games/import", options)).games;
  }

  /** Starts a game on the demo's board, and waits until the robot has set it up. */
  async setUp(settings) {
    const { game } = await this.post("api/games", { board: "demo", white: AT_BOARD, black: AT_BOARD, ...settings });
    await until("the pieces are set up", async () => !(await this.get(`api/games/${game.id}`)).waiting_for_board);
    return game;
  }

  async gameOnBoard() {
    return this.get(`api/games/${(await this.get("api/boards/demo")).game}`);
  }
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}
