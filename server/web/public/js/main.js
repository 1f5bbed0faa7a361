// Opens the view that the address names.

import { assign, el, fill, find } from "./dom.js";
import { announce, messageOf, showStale } from "./notices.js";
import { setTitle } from "./routes.js";
import { followTheme, openSettings } from "./settings.js";
import { boardView, gameView } from "./views/game.js";
import { historyView } from "./views/history.js";
import { playView } from "./views/play.js";
import { wallView } from "./views/wall.js";
import { homeView, watchView } from "./views/watch.js";

/** @typedef {(route: import("./routes.js").Route) => HTMLElement | Promise<HTMLElement>} View */

const VIEWS = new Map(
  /** @type {[string, View][]} */ ([
    ["", homeView],
    ["watch", watchView],
    ["wall", wallView],
    ["board", boardView],
    ["game", gameView],
    ["play", playView],
    ["games", historyView],
  ]),
);

let visit = new AbortController();

async function navigate() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  showStale(null);
  announce("");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();

  const [, name = "", id = "", query] = /^#\/?([^/?]*)\/?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  const content = await open(name, { id, query: new URLSearchParams(query), signal }).catch(problemView);
  if (signal.aborted) return;

  for (const link of find("nav").querySelectorAll("a")) {
    assign(link, { "aria-current": link.hash === `#/${name}` && "page" });
  }
  fill(find("main"), content).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @type {(name: string, route: import("./routes.js").Route) => Promise<HTMLElement>} */
async function open(name, route) {
  const view = VIEWS.get(name);
  if (!view || !/^[\w.-]*$/.test(route.id)) throw new Error("There is no such page. Check that the link is whole.");
  return view(route);
}

/** @param {unknown} error */
function problemView(error) {
  setTitle("Cannot open this");
  return el(
    "div",
    { class: "page empty" },
    el("h1", {}, "Cannot open this"),
    el("p", {}, messageOf(error)),
    el(
      "div",
      { class: "row" },
      el("button", { onclick: navigate }, "Try again"),
      el("a", { class: "button primary", href: "#/watch" }, "See what is on"),
    ),
  );
}

find("#settings").addEventListener("click", openSettings);
addEventListener("hashchange", navigate);
followTheme();
navigate();
