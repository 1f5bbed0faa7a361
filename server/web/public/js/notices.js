// What the page tells a person, whichever view is open.

import { el, fill, find } from "./dom.js";

const TOAST_MS = 7000;
let toastTimer = 0;

/**
 * Shows why something failed. A request that was dropped on purpose is no failure.
 * @param {unknown} error
 */
export function report(error) {
  if (wasAborted(error)) return;
  const toast = fill(find("#toast"), el("p", {}, messageOf(error)));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(toast), TOAST_MS);
}

/** @param {unknown} error */
export function wasAborted(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  find("#announcer").textContent = text;
}

/**
 * Says that the page has been out of date since a time, or with null that it is live again.
 * @param {Date | null} since
 */
export function showStale(since) {
  if (document.body.classList.contains("stale") === Boolean(since)) return;
  document.body.classList.toggle("stale", Boolean(since));
  const time = since?.toLocaleTimeString([], { timeStyle: "short" });
  fill(
    find("#stale"),
    time && el("p", {}, `The server is out of reach. This is how things stood at ${time}. Reconnecting…`),
  );
}
