// Who this browser is, and for the owner the boards and the people that may get in.

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { isAtLeast, me } from "../me.js";
import { showStale, wasAborted } from "../alerts.js";
import { reopen, setTitle } from "../routes.js";
import { ownGames } from "../views/own-games.js";
import { ask, button } from "../widgets.js";
import { getLogins, getPairings, logOut } from "./api.js";
import { boardsPanel } from "./boards.js";
import { everydayPanel } from "./everyday.js";
import { roleText, loginForm } from "./login.js";
import { peoplePanel } from "./people.js";

const POLL_MS = 2000;

/** @param {import("../routes.js").Route} route */
export async function accessView({ signal }) {
  const panels = isAtLeast("owner")
    ? await ownersPanels(signal)
    : [!isAtLeast("watcher") && (await ownGames(signal)), loginForm()];
  const leave = me.login && button({}, askToLogOut, t("access-log-out"));
  setTitle(t("access-title"));
  return el(
    "div",
    { class: isAtLeast("owner") ? "page access narrow" : "page access slim" },
    el("div", { class: "page-head" }, el("h1", {}, t("access-title")), leave),
    el("p", {}, roleText()),
    ...panels,
  );
}

/** There is no password with which to come back. */
async function askToLogOut() {
  const answers = [{ value: true, label: [t("access-log-out")] }];
  if (await ask(t("access-log-out-question"), t("access-log-out-detail"), answers)) await logOut().then(reopen);
}

/** @param {AbortSignal} signal */
async function ownersPanels(signal) {
  const [boards, people] = [boardsPanel(refresh), peoplePanel(refresh)];
  let heardAt = new Date();

  async function refresh() {
    const [pairings, { logins }] = await Promise.all([getPairings(signal), getLogins(signal)]);
    heardAt = new Date();
    showStale(null);
    boards.show(pairings);
    people.show(logins);
  }

  /** @param {import("../api.js").ServerError} error */
  function lost(error) {
    if (error.isRefusal) reopen();
    else if (!wasAborted(error)) showStale(heardAt);
  }

  await refresh();
  const timer = setInterval(() => document.hidden || refresh().catch(lost), POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return [everydayPanel(), boards.element, people.element];
}
