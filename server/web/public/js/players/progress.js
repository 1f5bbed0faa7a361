// One player's page: both ratings, the openings and the latest games.

import { el } from "../dom.js";
import { formatNumber, t } from "../i18n.js";
import { getHistory } from "../library/api.js";
import { isAtLeast } from "../me.js";
import { coachLink, go, historyLink, playerLink, playLink, reopen, setTitle } from "../routes.js";
import { gameRow } from "../views/rows.js";
import { button } from "../widgets.js";
import { getPlayer } from "./api.js";
import { ratingChart } from "./chart.js";
import { askForChanges, askToClaimGames, askToMerge, askToRemove } from "./dialogs.js";
import { changeText, ratingText } from "./ratings.js";

const LATEST_GAMES = 5;

/** @param {import("../routes.js").Route} route */
export async function progressView({ id, signal }) {
  const player = await getPlayer(id, signal);
  const { games } = await getHistory({ player: player.id, limit: LATEST_GAMES }, signal);
  const edit = button({}, async () => (await askForChanges(player)) && reopen(), t("players-edit"));
  setTitle(player.name);
  return el(
    "div",
    { class: "page narrow progress" },
    el("div", { class: "page-head" }, el("h1", {}, el("bdi", {}, player.name)), edit),
    el("div", { class: "ratings" }, gamesCard(player), puzzlesCard(player)),
    el("p", { class: "muted small" }, t("players-deviation"), " ", t("players-provisional")),
    player.openings.length > 0 && openingsCard(player),
    games.length > 0 && latestGames(player, games),
    upkeep(player),
  );
}

/** @param {Api.PlayerDetail} player */
function gamesCard({ id, game_rating, game_steps, results: { wins, draws, losses } }) {
  const record = t("players-record", {
    wins: t("players-wins", { count: wins }),
    draws: t("players-draws", { count: draws }),
    losses: t("players-losses", { count: losses }),
  });
  const action = el("a", { class: "button primary", href: playLink({ player: id }) }, t("players-find-opponent"));
  const facts = [record, t("players-rated-games", { count: game_rating.results })].join(" · ");
  return ratingCard(t("players-games"), game_rating, game_steps, facts, action);
}

/** @param {Api.PlayerDetail} player */
function puzzlesCard({ id, puzzle_rating, puzzle_steps, puzzles_solved }) {
  const action = el("a", { class: "button", href: coachLink({ player: id }) }, t("players-solve-puzzles"));
  const facts = t("players-puzzles-solved", { solved: puzzles_solved, count: puzzle_rating.results });
  return ratingCard(t("players-puzzles"), puzzle_rating, puzzle_steps, puzzle_rating.results > 0 ? facts : "", action);
}

/** @type {(title: string, rating: Api.PlayerRating, steps: Api.RatingStep[], facts: string, action: HTMLElement) => HTMLElement} */
function ratingCard(title, rating, steps, facts, action) {
  return el(
    "section",
    { class: "card stack", "aria-label": title },
    el(
      "div",
      { class: "row spread" },
      el("h2", {}, title),
      el(
        "p",
        {},
        el("b", { class: "rating" }, ratingText(rating)),
        el("span", { class: "muted" }, ` ± ${rating.deviation}`),
      ),
    ),
    steps.length > 0 ? ratingChart(steps) : el("p", { class: "no-chart muted" }, t("players-no-results")),
    el("p", { class: "muted small" }, facts),
    action,
  );
}

/** @param {Api.PlayerDetail} player */
function openingsCard({ id, openings }) {
  const heads = ["players-opening", "players-won", "players-drawn", "players-lost"].map((head) =>
    el("th", { scope: "col" }, t(head)),
  );
  const rows = openings.map(({ name, results: { wins, draws, losses } }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("a", { href: historyLink({ player: id, q: name }) }, name)),
      ...[wins, draws, losses].map((count) => el("td", {}, formatNumber(count))),
    ),
  );
  const table = el("table", { class: "standings" }, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...rows));
  return el("section", { class: "card", "aria-label": t("players-openings") }, table);
}

/** @type {(player: Api.PlayerDetail, games: Api.Game[]) => HTMLElement} */
function latestGames({ id, game_steps }, games) {
  const rows = games.map((game) => {
    const step = game_steps.find((it) => it.game === game.id);
    return gameRow(game, { remark: step && t("players-rating-change", { change: changeText(step.change) }) });
  });
  const all = el("a", { href: historyLink({ player: id }) }, t("players-all-games"));
  return el(
    "section",
    { class: "stack tight" },
    el("div", { class: "row spread" }, el("h2", {}, t("players-latest-games")), all),
    el("ul", { class: "card rows", "aria-label": t("players-latest-games") }, ...rows),
  );
}

/** @param {Api.PlayerDetail} player */
function upkeep(player) {
  async function merge() {
    const kept = await askToMerge(player);
    if (kept) go(playerLink(kept.id));
  }
  const remove = async () => (await askToRemove(player)) && go("#/players");
  return el(
    "div",
    { class: "row centred" },
    button({ class: "quiet" }, async () => (await askToClaimGames(player)) && reopen(), t("players-claim")),
    isAtLeast("owner") && button({ class: "quiet" }, merge, t("players-merge")),
    isAtLeast("owner") && button({ class: "quiet danger" }, remove, t("players-remove")),
  );
}
