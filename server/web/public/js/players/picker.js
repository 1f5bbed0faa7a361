// Choosing someone from the list of players, which only members may see.

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { load, save } from "../storage.js";
import { getPlayers } from "./api.js";
import { askForNewPlayer } from "./dialogs.js";

/** No player has this id. */
const ADD = "+";

/** The id of whom this browser picked last, or "". */
export const lastPlayer = () => load("player", { id: "" }).id;

/** @param {string} id */
export const rememberPlayer = (id) => save("player", { id });

/** @param {Api.Player} player */
const option = ({ id, name }) => el("option", { value: id }, name);

/**
 * A select whose value is a player's id or "". Its last option adds a player, to `players` too.
 * @param {Api.Player[]} players
 * @param {string} nobody The words for choosing none.
 * @param {string} [name] In its form.
 */
export function playerSelect(players, nobody, name) {
  /** To go back to, if the person adds nobody after all. A form sets the value unheard, before any focus. */
  let chosen = "";
  const note = () => (chosen = select.value);
  const select = el(
    "select",
    { class: "player-select", name, onfocus: note, oninput: picked },
    el("option", { value: "" }, nobody),
    ...players.map(option),
    el("option", { value: ADD }, t("players-add-option")),
  );

  /** @param {Event} event */
  async function picked(event) {
    if (select.value !== ADD) return void note();
    event.stopImmediatePropagation();
    select.value = chosen;
    const added = await askForNewPlayer();
    if (added) {
      players.push(added);
      for (const each of document.querySelectorAll(".player-select")) each.lastElementChild?.before(option(added));
      select.value = added.id;
    }
    select.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return select;
}

/**
 * A labelled select that remembers its choice. `onChange` hears of the first one too, which is "" if `value` is
 * not on the list.
 * @param {{ label: string, value: string, onChange: (id: string) => void, signal?: AbortSignal }} options
 */
export async function playerPicker({ label, value, onChange, signal }) {
  const players = await getPlayers(signal);
  const select = playerSelect(players, t("players-nobody"));
  select.value = players.some(({ id }) => id === value) ? value : "";
  function remember() {
    rememberPlayer(select.value);
    onChange(select.value);
  }
  select.addEventListener("input", remember);
  remember();
  return el("label", { class: "field" }, label, select);
}
