// The stream of server-sent events, kept open through outages.

import { withQuery } from "./api.js";
import { showStale } from "./notices.js";
import { preferences } from "./storage.js";

/** The server pings every five seconds, so this is two missed pings. */
const SILENCE_MS = 12_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * Calls a handler for each event until the signal aborts. The server begins every stream with
 * the present state, so reconnecting is all the recovery that there is.
 * @param {import("./api.js").Query} query
 * @param {{ [Name in keyof ServerEvents]?: (data: ServerEvents[Name]) => void }} handlers
 * @param {AbortSignal} signal
 * @param {() => void} [onLost]
 */
export function follow(query, handlers, signal, onLost) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let retryMs = FIRST_RETRY_MS;
  let lastHeard = new Date();

  function open() {
    close();
    // A browser keeps only six connections to a host, so tabs that nobody sees or hears give theirs up.
    if (signal.aborted || (document.hidden && !preferences.speech)) return;
    source = new EventSource(withQuery("api/events", query));
    source.addEventListener("error", lost);
    source.addEventListener("ping", heard);
    for (const [name, handle] of Object.entries(handlers)) {
      source.addEventListener(name, (event) => {
        heard();
        handle(JSON.parse(event.data));
      });
    }
    timer = setTimeout(lost, SILENCE_MS);
  }

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  function heard() {
    lastHeard = new Date();
    retryMs = FIRST_RETRY_MS;
    showStale(null);
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function lost() {
    close();
    showStale(lastHeard);
    onLost?.();
    timer = setTimeout(open, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }

  document.addEventListener("visibilitychange", open, { signal });
  signal.addEventListener("abort", close);
  open();
}
