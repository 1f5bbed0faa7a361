// What the new game form says about the choices that have been made, by the names that its `data-shows` use.

import { t } from "../i18n.js";
import { RATING_NAMES, ratedText } from "../players/ratings.js";
import { seatOption } from "../seats.js";
import { rulesText } from "../wording.js";
import { allowsOdds, listedPlayer, rulesOf, whyUnrated } from "./new-game.js";
import { ODDS, STARTS, STRONGEST_LEVEL } from "./play-form.js";

/** @import { Choices } from "./new-game.js" */

/** @type {(choices: Choices, levels: Api.RatedLevel[], players: Api.Player[]) => Record<string, string>} */
export function playTexts(choices, levels, players) {
  const [own, other] = [listedPlayer(choices, "player"), listedPlayer(choices, "opponent")];
  const player = players.find(({ id }) => id === own);
  const seat = seatOption(choices.playerSeat);
  /** @param {string} level */
  const levelText = (level) =>
    t("views-level", { level, strongest: STRONGEST_LEVEL, rating: String(levels[Number(level) - 1].rating) });
  return {
    playerRatingText: ratingText(choices.playerRating),
    opponentRatingText: ratingText(choices.opponentRating),
    playerLevelText: levelText(choices.playerLevel),
    opponentLevelText: levelText(choices.opponentLevel),
    matched: player ? matchedText(player) : t("views-matched-nobody"),
    rated: own || other ? ratedText(whyUnrated(choices)) : "",
    playerText: [seat.label, seat.isPerson && (player?.name ?? choices.playerName)].filter(Boolean).join(" · "),
    startText: STARTS[choices.start],
    rulesText: rulesText(rulesOf(choices)),
    oddsText: oddsText(choices),
  };
}

/** @param {Api.Player} player */
function matchedText({ name, even_opponent, game_rating }) {
  const [[weakest]] = RATING_NAMES;
  const facts = { rating: String(even_opponent), name };
  return game_rating.rating < weakest ? t("views-matched-weakest", facts) : t("views-matched", facts);
}

/** @param {string} rating */
function ratingText(rating) {
  const [, name] = RATING_NAMES.findLast(([least]) => Number(rating) >= least) ?? RATING_NAMES[0];
  return t("views-rating", { rating, name });
}

/** @param {Choices} choices */
function oddsText({ start, playerOdds, opponentOdds, timeOdds, clock }) {
  const given = Object.entries(allowsOdds(start) ? { player: playerOdds, opponent: opponentOdds } : {});
  const pieces = given.flatMap(([side, piece]) =>
    piece ? [t("views-odds-given", { side, odds: ODDS[/** @type {Api.Odds} */ (piece)] })] : [],
  );
  return [...pieces, ...(timeOdds && clock !== "none" ? [t("views-odds-times")] : [])].join(" · ");
}
