// What a lesson says: its status, the buttons that answer it, and its marks on the board.

import { setUpText } from "../game/board-notices.js";
import { t } from "../i18n.js";
import { isAtLeast } from "../me.js";
import { pointOf, written } from "../notation.js";
import { coachLink } from "../routes.js";
import { RESULTS } from "../wording.js";
import { actInLesson } from "./api.js";

/** @import { Answer } from "../game/answer-buttons.js" */
/** @import { GameState } from "../game/state.js" */
/** @import { Status } from "../game/status-text.js" */
/** @import { Mark } from "../table/marks.js" */

/** @type {Record<Api.ExerciseKind, string>} */
const NEXT = {
  puzzle: "coach-next-puzzle",
  study: "coach-next-exercise",
  mistake: "coach-next-mistake",
  drill: "coach-next-line",
  guess: "coach-next-game",
  replay: "coach-next-game",
};

/**
 * Whether this page may ask for hints and steer.
 * @type {(state: GameState) => boolean}
 */
export function leadsLesson({ game, liveBoard, isAtBoard, anyKey }) {
  if (!game?.lesson || game.next_game || !isAtLeast("player")) return false;
  return game.board ? liveBoard !== null && isAtBoard : anyKey !== undefined || !game.lesson.solver;
}

/** @type {(state: GameState, action: Api.LessonRequest) => Promise<unknown>} */
export async function askLesson(state, action) {
  state.goTo(null);
  return state.game && actInLesson(state.game.id, action, state.anyKey);
}

/**
 * The feedback, for as long as it is about the position or the move before the reply.
 * @param {Api.GameDetail} game
 */
function presentFeedback({ lesson, moves }) {
  const feedback = lesson?.feedback;
  if (!feedback) return null;
  const movesOn = ["right", "shown"].includes(feedback.cue) || (feedback.cue === "wrong" && lesson.kind === "guess");
  return moves.length - feedback.ply <= (movesOn ? 2 : 0) ? feedback : null;
}

/** @type {(state: GameState, game: Api.GameDetail, lesson: Api.Lesson) => Status} */
export function lessonStatus(state, game, lesson) {
  const isMoving = game.waiting_for_board || state.liveBoard?.state === "moving";
  if (game.over) return ending(lesson);
  if (isMoving && game.moves.length === 0 && !lesson.feedback)
    return { kind: "waiting", headline: t("coach-setting-up"), detail: setUpText(state) };
  if (!lesson.solver) {
    const detail = t("coach-replay-progress", { played: game.moves.length, count: Number(lesson.plies) });
    return { kind: "waiting", headline: t(lesson.playing ? "coach-replaying" : "coach-replay-waits"), detail };
  }
  const isAsked = game.turn === lesson.solver && !isMoving;
  const told = verdict(game, lesson, isAsked);
  if (told) return told;
  if (!isAsked) return { kind: "waiting", headline: t(isMoving ? "game-robot-moving" : "coach-one-moment") };
  return { kind: "turn", headline: t("game-your-move"), detail: question(lesson, game.turn) };
}

/**
 * Without a robot, the person takes a wrong move back, and should be told why.
 * @type {(game: Api.GameDetail, lesson: Api.Lesson, task: Status) => Status}
 */
export function taskInLesson(game, lesson, task) {
  const told = presentFeedback(game)?.tried && verdict(game, lesson, false);
  return told ? { ...task, headline: told.headline } : task;
}

/** @type {(lesson: Api.Lesson, color: Api.Color) => string} */
function question({ kind, blunder }, color) {
  if (blunder) return t("coach-ask-better", { color, move: written(blunder.san) });
  if (kind === "drill") return t("coach-ask-repertoire", { color });
  return t(kind === "guess" ? "coach-ask-guess" : "coach-ask-best", { color });
}

/** @type {(game: Api.GameDetail, lesson: Api.Lesson, isAsked: boolean) => Status | null} */
function verdict(game, { kind, hint }, isAsked) {
  const feedback = presentFeedback(game);
  if (!feedback) return null;
  const [tried, move] = [feedback.tried, game.positions[feedback.ply + 1]?.move].map((it) => written(it?.san ?? ""));
  const goOn = isAsked ? t("coach-ask-next") : null;
  switch (feedback.cue) {
    case "right":
      return { kind: "right", headline: t("coach-right", { move }), detail: goOn };
    case "shown":
      return { kind: "hint", headline: t("coach-shown", { move }), detail: goOn };
    case "also_good":
      return { kind: "hint", headline: t("coach-also-good", { move: tried }), detail: t("coach-also-good-detail") };
    case "wrong":
      if (kind === "guess") return { kind: "wrong", headline: t("coach-wrong-guess", { move, tried }), detail: goOn };
      return {
        kind: "wrong",
        headline: t("coach-wrong", { move: tried }),
        detail: t(isAsked ? "coach-try-again" : "coach-taken-back"),
      };
    default:
      return hint && { kind: "hint", headline: t("coach-move-piece", hint) };
  }
}

/** @type {(lesson: Api.Lesson) => Status} */
function ending({ kind, state, mistakes, hints, found, asked, feedback, result }) {
  const noMore = feedback?.cue === "no_more" ? t("coach-no-more") : null;
  if (state === "stopped") return { kind: "over", headline: t("coach-stopped"), detail: noMore };
  const outcome = (result && RESULTS[result]) ?? t("coach-end-of-game");
  if (kind === "replay") return { kind: "over", headline: outcome, detail: noMore };
  if (kind === "guess")
    return { kind: "over", headline: outcome, detail: t("coach-guess-score", { found, count: asked }) };
  const isClean = mistakes + hints === 0;
  const solved = isClean ? "coach-solved" : hints > 0 ? "coach-solved-with-help" : "coach-solved-at-last";
  const headline = t(kind === "drill" ? "coach-end-of-line" : solved);
  const detail = isClean ? noMore : t("coach-help-taken", { mistakes, hints });
  return { kind: isClean ? "right" : "over", headline, detail };
}

/** @type {(state: GameState, game: Api.GameDetail, lesson: Api.Lesson) => Answer[]} */
export function lessonAnswers(state, game, lesson) {
  if (!leadsLesson(state)) return [];
  const next = { label: t(game.over ? NEXT[lesson.kind] : "coach-skip"), primary: game.over };
  const onward = lesson.has_next ? [{ ...next, act: () => askLesson(state, { action: "next" }) }] : [];
  if (game.over) return [{ label: t("coach-back"), primary: !lesson.has_next, link: coachLink() }, ...onward];
  /** @type {(label: string, icon: string, action: Api.LessonRequest) => Answer} */
  const answer = (label, icon, action) => ({ label, icon, act: () => askLesson(state, action) });
  if (lesson.solver) {
    const hint = answer(t(lesson.hint ? "coach-show-move" : "coach-hint"), "hint", {
      action: "hint",
      hints: lesson.hints,
    });
    return [{ ...hint, disabled: game.turn !== lesson.solver || game.waiting_for_board }, ...onward];
  }
  return [
    lesson.playing
      ? answer(t("coach-pause"), "pause", { action: "pause" })
      : answer(t("coach-play"), "resume", { action: "play" }),
    ...onward,
  ];
}

/** @type {(state: GameState) => Mark[]} */
export function lessonMarks({ game, viewedPly }) {
  if (!game?.lesson || viewedPly !== null) return [];
  const { hint, blunder } = game.lesson;
  if (hint) return [{ shape: "tint", tone: "missing", at: pointOf(hint.square) }];
  const feedback = presentFeedback(game);
  const wrong = feedback?.cue === "wrong" ? feedback.tried : game.moves.length === 0 && blunder;
  return wrong ? [{ shape: "arrow", tone: "wrong", at: pointOf(wrong.from), to: pointOf(wrong.to) }] : [];
}

/**
 * What the exercise says about the position, and about a move that was tried in it.
 * @type {(game: Api.GameDetail | null) => string[]}
 */
export function lessonComments(game) {
  if (!game?.lesson) return [];
  const onTry = presentFeedback(game)?.comment;
  const { id, comments } = game.lesson;
  return onTry ? [onTry] : comments.map(({ ply, text }) => t("coach-classic-comment", { place: `${id}-${ply}`, text }));
}
