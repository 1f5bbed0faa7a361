// A seat in this browser: a piece that is put down is a move.

import { act } from "../api.js";
import { pieceOf, piecesOf, pointOf, squareAt } from "../notation.js";
import { report } from "../notices.js";
import { isOn } from "../table/projection.js";
import { movesBetween, movesFrom, pickMove, sideEffects } from "./moves.js";

/** @import { Grip } from "../table/input.js" */
/** @import { GameState } from "./state.js" */

export class Seat {
  #state;
  /** @type {{ game: GameDetail, move: LegalMove } | null} Shown before the server has answered. */
  #sent = null;

  /** @param {GameState} state */
  constructor(state) {
    this.#state = state;
  }

  /** The pieces of the position that is shown, with the move that is on its way. */
  pieces() {
    const { game, position, chosenPly } = this.#state;
    if (this.#sent?.game.id !== game?.id || this.#sent?.game.fen !== game?.fen) this.#sent = null;
    return this.#sent && chosenPly === null ? piecesAfter(this.#sent.game, this.#sent.move) : piecesOf(position.fen);
  }

  /** @param {Point} from */
  canPickUp(from) {
    return !this.#sent && movesFrom(this.#state.game, from).length > 0;
  }

  /** @type {(from: Point) => Grip} */
  pickUp(from) {
    const movesTo = (/** @type {Point} */ to) => movesBetween(this.#state.game, from, to);
    return { from, accepts: (to) => movesTo(to).length > 0, drop: (to) => this.#play(movesTo(to)), putBack() {} };
  }

  /** @param {LegalMove[]} moves */
  async #play(moves) {
    const { game, keys } = this.#state;
    if (!game) return;
    this.#show({ game, move: { ...moves[0], promotion: null } });
    const move = await pickMove(moves, game.turn);
    this.#show(move && { game, move });
    if (!move) return;
    await act(game.id, { action: "move", uci: move.uci, ply: game.moves.length }, keys[game.turn]).catch((error) => {
      this.#show(null);
      report(error);
    });
  }

  /** @param {{ game: GameDetail, move: LegalMove } | null} sent */
  #show(sent) {
    this.#sent = sent;
    this.#state.move({});
  }
}

/**
 * @param {GameDetail} game
 * @param {LegalMove} move
 */
function piecesAfter(game, move) {
  const { victim, rook } = sideEffects(game, move);
  return piecesOf(game.fen).flatMap((placed) => {
    if (victim && isOn(placed, victim)) return [];
    if (rook && isOn(placed, rook.from)) return { ...placed, ...rook.to };
    if (squareAt(placed) !== move.from) return placed;
    return { piece: move.promotion ? pieceOf(move.promotion, game.turn) : placed.piece, ...pointOf(move.to) };
  });
}
