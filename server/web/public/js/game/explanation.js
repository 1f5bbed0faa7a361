// Words about the move that is shown: the review's verdict, its comment, and t("game-why").

import { getExplanation } from "../api.js";
import { el, fill, setText, whenChanged } from "../dom.js";
import { t, tNodes } from "../i18n.js";
import { capitalized, numbered, written } from "../notation.js";
import { messageOf, wasAborted } from "../alerts.js";
import { glyphsText, meaningOf, nagsOf } from "../tree/annotations.js";
import { NULL_MOVE } from "../tree/nodes.js";
import { button, openDialog } from "../widgets.js";
import { pawnsText, scoreText } from "../wording.js";

/** @import { GameState } from "./state.js" */

/** The change that fills a bar, unless one is larger. */
const SMALLEST_SCALE_CP = 50;
const LINE_PLIES = 8;

/** @type {Record<Api.TermName, string>} */
const TERMS = {
  material: t("game-term-material"),
  mobility: t("game-term-mobility"),
  centre: t("game-term-centre"),
  castling: t("game-term-castling"),
  bishops: t("game-term-bishops"),
};

/** @param {GameState} state */
export function moveNote(state) {
  const words = el("div", { class: "words" });
  const why = button({ class: "quiet small" }, () => explain(state, state.ply - 1), t("game-why"));
  const comment = el("p", { class: "comment", tabindex: 0, dir: "auto" });
  const element = el("div", { class: "note" }, words, why, comment);

  /** @type {(move: string | null, remarks: string, verdict: GameState["verdict"]) => void} */
  const draw = whenChanged((move, remarks, verdict) => {
    const better = verdict && el("p", {}, t("game-better", { move: written(verdict.better.san) }));
    const named = move ? el("strong", { class: verdict?.judgement }, move) : t("game-starting-position");
    const judged = verdict ? tNodes("game-verdict", { move: named, judgement: verdict.judgement }) : [named];
    fill(words, el("p", {}, ...judged), better, remarks && el("p", { class: "muted" }, remarks));
  });

  state.listeners.add(() => {
    const { node, position, line, verdict } = state;
    const nags = node ? nagsOf(node) : [];
    const move = position.move && numbered(line[line.length - 2].fen, [position.move.san]);
    const noted = node?.after?.eval;
    const remarks = [
      ...nags.map(meaningOf),
      noted && t("game-noted-score", { score: scoreText({ cp: noted.cp ?? null, mate: noted.mate ?? null }) }),
    ]
      .filter(Boolean)
      .join(", ");
    draw(move && move + (verdict ? "" : glyphsText(nags)), capitalized(remarks), verdict);
    const comments = node ? [node.before?.text, node.after?.text] : [position.move?.comment];
    setText(comment, comments.filter(Boolean).join("\n"));
    comment.hidden = !comment.textContent;
    element.hidden = state.lastPly === 0 && comment.hidden;
    why.hidden = !state.mayStudy;
    why.disabled = !position.move || position.move.uci === NULL_MOVE || state.variation !== null;
  });
  return element;
}

/**
 * The move that was made at a ply, with its number.
 * @type {(game: Api.GameDetail, ply: number) => string}
 */
const moveText = ({ positions }, ply) => numbered(positions[ply].fen, [positions[ply + 1].move?.san ?? ""]);

/**
 * @param {GameState} state
 * @param {number} ply
 */
function explain(state, ply) {
  const { game } = state;
  if (!game) return;
  const body = el(
    "div",
    { class: "stack explanation", "aria-live": "polite" },
    el("p", { class: "muted" }, t("game-thinking")),
  );
  let asking = new AbortController();
  /** @type {(isReviewed: boolean) => void} */
  const ask = whenChanged(async () => {
    asking.abort();
    asking = new AbortController();
    try {
      const explanation = await getExplanation(game.id, ply, asking.signal);
      fill(body, summary(explanation), terms(explanation), lines(explanation));
    } catch (error) {
      if (!wasAborted(error)) fill(body, el("p", {}, messageOf(error)));
    }
  });
  // Once a review has passed the move, its verdict is the answer.
  const followReview = () => ask((state.review?.positions.length ?? 0) > ply + 1);
  state.listeners.add(followReview);
  followReview();
  openDialog(t("game-explanation", { move: moveText(game, ply) }), body).addEventListener("close", () => {
    state.listeners.delete(followReview);
    asking.abort();
  });
}

/** @param {Api.Explanation} explanation */
function summary({ move, before, after, judgement }) {
  if (move.san.endsWith("#")) return el("p", {}, t("game-is-checkmate"));
  const best = before.line[0];
  const mate = after.score.mate ?? before.score.mate;
  const sentences = [
    judgement && t("game-review-calls-it", { judgement }),
    !best || best.uci === move.uci ? t("game-engine-agrees") : t("game-engine-prefers", { move: written(best.san) }),
    t("game-engine-scores", { before: scoreText(before.score), after: scoreText(after.score) }),
    mate && t("game-mate-score", { count: Math.abs(mate) }),
  ];
  return el("p", {}, sentences.filter(Boolean).join(" "));
}

/** @param {Api.Explanation} explanation */
function terms(explanation) {
  const changes = explanation.terms.map((term) => ({ ...term, change: term.after_cp - term.before_cp }));
  changes.sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const scale = Math.max(SMALLEST_SCALE_CP, Math.abs(changes[0]?.change ?? 0));
  const rows = changes.map(({ name, after_cp, change }) => {
    const bar = el("span", { class: `swing ${change < 0 ? "to-black" : "to-white"}` });
    bar.style.setProperty("--size", String(Math.abs(change) / scale));
    const cells = [
      el("td", {}, pawnsText(after_cp, 2)),
      el("td", {}, change !== 0 && pawnsText(change, 2)),
      el("td", { "aria-hidden": "true" }, change !== 0 && bar),
    ];
    return el("tr", {}, el("th", { scope: "row" }, TERMS[name]), ...cells);
  });
  return el(
    "table",
    { class: "terms" },
    el("caption", {}, t("game-terms")),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        ...[t("game-term"), t("game-term-now"), t("game-term-change")].map((name) => el("th", { scope: "col" }, name)),
        el("td", { "aria-hidden": "true" }),
      ),
    ),
    el("tbody", {}, ...rows),
  );
}

/** @param {Api.Explanation} explanation */
function lines({ move, before, after }) {
  /** @type {(label: string, analysis: Api.Analysis) => HTMLElement[]} */
  const fact = (label, { fen, line }) =>
    line.length > 0
      ? [
          el("dt", {}, label),
          el(
            "dd",
            {},
            numbered(
              fen,
              line.slice(0, LINE_PLIES).map(({ san }) => san),
            ),
          ),
        ]
      : [];
  return el(
    "dl",
    { class: "facts" },
    ...fact(t("game-line-then"), after),
    ...(before.line[0]?.uci === move.uci ? [] : fact(t("game-line-instead"), before)),
  );
}
