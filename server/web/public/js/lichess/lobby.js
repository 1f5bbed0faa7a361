// The challenges and the running games that wait for an account.

import { showStale, wasAborted } from "../alerts.js";
import { getOverview } from "../api.js";
import { el, fill, whenChanged } from "../dom.js";
import { t } from "../i18n.js";
import { boardLink, gameLink, reopen } from "../routes.js";
import { button } from "../widgets.js";
import { CONNECTION_TROUBLES, daysText, timeControlText } from "../wording.js";
import { declineChallenge, getLobby } from "./api.js";
import { isStarting } from "./game-status.js";

/** @import { Child } from "../dom.js" */

/** Asking is also what keeps the server listening to Lichess for this account. */
const POLL_MS = 2000;

/**
 * @param {string} account
 * @param {import("./new-game.js").Start} start
 * @param {AbortSignal} signal
 */
export function lobbyCard(account, start, signal) {
  const element = el("section", { class: "card stack", "aria-label": t("lichess-lobby") });
  let heardAt = new Date();

  /** @param {Api.LichessChallenge} challenge */
  function challengeRow({ id, opponent, variant, rated, clock, days, color }) {
    const time = clock ? timeControlText(clock) : days ? daysText(days) : t("lichess-no-clock");
    const facts = [
      t("lichess-challenges-you"),
      time,
      t(rated ? "lichess-rated" : "lichess-casual"),
      variant === "chess960" && t("common-chess960"),
    ];
    return row(
      opponent,
      [...facts, color && t("lichess-you-play", { color })],
      action(t("lichess-accept"), opponent, () => start({ opponent: { kind: "challenge", id } }), "primary"),
      action(t("lichess-decline"), opponent, () => declineChallenge(account, id).then(refresh)),
    );
  }

  /** @param {Api.LichessRunningGame} running */
  function gameRow({ id, opponent, rated, color, my_turn, playable, game }) {
    const open = t("lichess-open");
    const facts = [
      t(my_turn ? "game-your-move" : "lichess-their-move"),
      t(rated ? "lichess-rated" : "lichess-casual"),
      color && t("lichess-you-play", { color }),
    ];
    return row(
      opponent,
      playable ? facts : [t("lichess-unplayable")],
      game && el("a", { class: "button", href: gameLink(game), "aria-label": labelOf(open, opponent) }, open),
      playable && action(t("lichess-take-up"), opponent, () => start({ opponent: { kind: "game", id } })),
    );
  }

  /** @type {(lobby: Pick<Api.LichessLobby, "connection" | "challenges" | "games">, starting: Api.Game[]) => void} */
  const draw = whenChanged(({ connection, challenges, games }, starting) => {
    const rows = [...starting.map(startingRow), ...challenges.map(challengeRow), ...games.map(gameRow)];
    const quiet = rows.length === 0 && t("lichess-lobby-empty");
    const note = connection === "connected" ? quiet : CONNECTION_TROUBLES[connection];
    fill(
      element,
      el("h2", {}, t("lichess-lobby")),
      note && el("p", { class: "muted" }, note),
      el("p", { class: "muted small" }, t("lichess-declines")),
      rows.length > 0 && el("ul", { class: "rows entries" }, ...rows),
    );
  });

  async function refresh() {
    const [lobby, { games }] = await Promise.all([getLobby(account, signal), getOverview(signal)]);
    // Lichess lists a game only once it has begun.
    const starting = games.filter((game) => game.online?.account === account && isStarting(game));
    heardAt = new Date();
    showStale(null);
    if (lobby.expired) reopen();
    else draw(lobby, starting);
  }

  /** @param {import("../api.js").ServerError} error */
  function lost(error) {
    if (error.isRefusal || error.code === "not_found") reopen();
    else if (!wasAborted(error)) showStale(heardAt);
  }

  draw({ connection: "connecting", challenges: [], games: [] }, []);
  refresh().catch(lost);
  const timer = setInterval(() => document.hidden || refresh().catch(lost), POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return element;
}

/** @param {Api.Game} game */
function startingRow({ id, board, online }) {
  const name = t(board && online?.stage === "setting_up" ? "lichess-awaits-set-up" : "lichess-waiting");
  const open = t("lichess-open");
  const link = {
    class: "button",
    href: board ? boardLink(board) : gameLink(id),
    "aria-label": labelOf(open, { name }),
  };
  return el("li", {}, el("div", {}, el("span", { class: "name" }, name)), el("a", link, open));
}

/** @type {(opponent: Api.LichessPerson, facts: Child[], ...actions: Child[]) => HTMLElement} */
function row({ name, title, rating }, facts, ...actions) {
  const who = [title, name, rating && `(${rating})`].filter(Boolean).join(" ");
  const about = el("span", { class: "muted small" }, facts.filter(Boolean).join(" · "));
  return el("li", {}, el("div", {}, el("bdi", { class: "name" }, who), about), ...actions);
}

/** @type {(verb: string, subject: { name: string }) => string} */
const labelOf = (verb, { name }) => t("lichess-action-on", { action: verb, name });

/** @type {(verb: string, opponent: Api.LichessPerson, act: () => unknown, style?: string) => HTMLElement} */
const action = (verb, opponent, act, style) =>
  button({ class: style, "aria-label": labelOf(verb, opponent) }, act, verb);
