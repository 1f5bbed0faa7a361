// All that the view of a game knows: what the server said, and what the person chose to look at.

import { isAtLeast } from "../me.js";
import { COLORS, START_FEN } from "../notation.js";
import { isEngine } from "../seats.js";
import { invitations, ownSeats } from "../storage.js";
import { linked, movesTo, nodeAfter, pathTo, stepFrom } from "../tree/nodes.js";

/** @import { Step, TreeNode } from "../tree/nodes.js" */

export class GameState {
  /** @type {Api.GameDetail | null} Null at a board that has never had one. */
  game = null;
  /** When `game` arrived, by `performance.now()`. */
  receivedAt = 0;
  /** @type {Api.BoardDetail | null} */
  board = null;
  /** @type {Api.Slot[]} In squares. */
  slots = [];
  /** @type {Api.Telemetry | null} In millimetres, as are the next two: they may come before the board's size. */
  sentTelemetry = null;
  /** @type {Api.TablePiece[] | null} Where the pieces of a simulated table last lay. */
  sentPieces = null;
  /** @type {Api.Led[]} Those of a simulated table that are lit. */
  sentLeds = [];
  /** @type {Api.Analysis | null} */
  analysis = null;
  /** @type {string | null} The FEN of a position that the server would not analyse. */
  refusedFen = null;
  /** @type {Api.Review | null} */
  review = null;
  /** @type {Api.Move | null} */
  hint = null;
  /** @type {{ revision: number, nodes: TreeNode[] } | null} Only of a finished game that has more than its moves. */
  tree = null;

  /** @type {number | null} Null follows the game. */
  viewedPly = null;
  /** @type {TreeNode | null} The node that is shown, if it is off the main line. It leaves that at `viewedPly`. */
  variation = null;
  flipped = false;
  /** Whether the person has turned from the table to the record of a finished game. */
  studying = false;
  /** @type {boolean | null} Null until the person says. */
  wantsEvaluation = null;
  /** @type {Partial<Record<Api.Color, string>>} The keys to seats that are played from this browser. */
  keys = {};
  /** @type {Partial<Record<Api.Color, string>>} The keys that this browser, as the host, may give to others. */
  invited = {};
  /** Whether a newer invitation has taken a seat that this browser held. */
  hasLostSeat = false;
  /** @type {string[]} The Lichess accounts that this person may play with. */
  accounts = [];
  /** Whether the present move of a game on Lichess is made on the page, and not by the simulated hand. */
  movesOnPage = false;

  /** @type {Set<() => void>} Called after each change. */
  listeners = new Set();
  /** @type {Set<() => void>} Also called as the robot moves, many times a second. */
  tableListeners = new Set();

  /**
   * @param {boolean} followsBoard Whether the view is of a board, whichever game it has.
   * @param {boolean} isSpectator Whether the person is a spectator, and not the one at the board.
   */
  constructor(followsBoard, isSpectator) {
    this.followsBoard = followsBoard;
    this.isSpectator = isSpectator || !isAtLeast("member");
  }

  /** @param {Partial<GameState>} changes */
  change(changes) {
    this.changeTable(changes);
    for (const listener of this.listeners) listener();
  }

  /** @param {Partial<GameState>} changes */
  changeTable(changes) {
    Object.assign(this, changes);
    for (const listener of this.tableListeners) listener();
  }

  /** @param {Api.GameDetail} game */
  receiveGame(game) {
    const before = this.game;
    Object.assign(this, { game, receivedAt: performance.now() });
    for (const keyring of [ownSeats, invitations]) keyring.carryOver(game);
    if (game.id !== before?.id) this.#beginGame(game);
    else if (game.online?.color !== before.online?.color || game.online?.stage !== before.online?.stage)
      this.#turnToOwnSide();
    if (game.fen !== before?.fen) Object.assign(this, { hint: null, movesOnPage: false });
    this.studying &&= game.over;
    // A review is of the moves as they were.
    if (!before?.moves.every((uci, ply) => uci === game.moves[ply])) this.review = null;
    const hasSameMoves = game.id === before?.id && game.moves.join() === before.moves.join();
    if (!hasSameMoves || !game.over || !game.annotated) Object.assign(this, { tree: null, variation: null });
    if (this.variation) this.change({});
    else this.goTo(this.viewedPly);
  }

  /** @param {Api.GameTree} tree */
  receiveTree({ game, revision, nodes }) {
    if (game !== this.game?.id || !this.needsTree) return;
    this.tree = { revision, nodes: linked(nodes) };
    if (this.variation) this.goToNode(nodeAfter(this.tree.nodes[0], movesTo(this.variation)));
    else this.change({});
  }

  get needsTree() {
    const { game, tree } = this;
    return game !== null && game.over && game.annotated && tree?.revision !== game.revision;
  }

  /** @param {Api.GameDetail} game */
  #beginGame({ id }) {
    Object.assign(this, { analysis: null, review: null, viewedPly: null, studying: false, wantsEvaluation: null });
    this.keys = Object.fromEntries(COLORS.map((color) => [color, ownSeats.get(id, color)]));
    this.invited = Object.fromEntries(COLORS.map((color) => [color, invitations.get(id, color)]));
    this.hasLostSeat = false;
    this.#turnToOwnSide();
  }

  /** Someone who moves on this screen sits at the bottom, even if the page also acts for the person at the board. */
  #turnToOwnSide() {
    const onScreen = COLORS.filter((color) => this.keys[color]);
    this.flipped = (onScreen.length > 0 ? onScreen : this.ownColors).join() === "black";
  }

  /** @param {import("../storage.js").SeatKey} seatKey */
  addKey(seatKey) {
    if (this.game) ownSeats.add(this.game.id, seatKey);
    this.keys = { ...this.keys, [seatKey.color]: seatKey.key };
    this.#turnToOwnSide();
    this.change({ hasLostSeat: false });
  }

  /** @param {string[]} accounts */
  receiveAccounts(accounts) {
    this.accounts = accounts;
    this.#turnToOwnSide();
    this.change({});
  }

  /** @param {string} key */
  dropKey(key) {
    ownSeats.remove(key);
    this.change({ keys: Object.fromEntries(Object.entries(this.keys).filter(([, held]) => held !== key)) });
  }

  /** @param {Api.BoardDetail} board */
  receiveBoard(board) {
    this.board = board;
    if (!board.connected) this.sentTelemetry = null;
    // A board that is away keeps its shape in the picture.
    if (board.slots.length > 0) this.slots = board.slots.map((slot) => this.inSquares(slot));
    this.change({});
  }

  /** @param {number | null} ply */
  goTo(ply) {
    const viewedPly = ply === null || Math.max(ply, 0) >= this.lastPly ? null : Math.max(ply, 0);
    this.change({ viewedPly, variation: null });
  }

  /** @param {TreeNode} node */
  goToNode(node) {
    const path = pathTo(node);
    const ply = path.findLastIndex((it, depth) => depth <= this.lastPly && it === this.tree?.nodes[depth]);
    if (path[ply] === node) this.goTo(ply);
    else this.change({ viewedPly: ply, variation: node });
  }

  /** @param {Step} step */
  step(step) {
    const { node, ply } = this;
    if (node) this.goToNode(stepFrom(node, step));
    else this.goTo({ first: 0, previous: ply - 1, next: ply + 1, last: null, above: ply, below: ply }[step]);
  }

  flip() {
    this.change({ flipped: !this.flipped });
  }

  get isAtStart() {
    return this.ply === 0 && !this.variation;
  }

  get isAtEnd() {
    return this.variation ? this.variation.children.length === 0 : this.viewedPly === null;
  }

  get isBehind() {
    return this.viewedPly !== null && !this.game?.over;
  }

  get hasAlternatives() {
    return (this.node?.parent?.children.length ?? 0) > 1;
  }

  get squareMm() {
    return this.board?.geometry?.square_mm ?? 1;
  }

  /**
   * @template {Api.Point} Located
   * @param {Located} inMillimetres
   * @returns {Located}
   */
  inSquares(inMillimetres) {
    return { ...inMillimetres, x: inMillimetres.x / this.squareMm, y: inMillimetres.y / this.squareMm };
  }

  get lastPly() {
    return this.game?.moves.length ?? 0;
  }

  /** The ply that is shown. */
  get ply() {
    return this.viewedPly ?? this.lastPly;
  }

  /** The node that is shown, if the game has a tree. */
  get node() {
    return this.variation ?? this.tree?.nodes[this.ply];
  }

  /** Its index in the server's tree. */
  get nodeIndex() {
    return this.variation && this.tree ? this.tree.nodes.indexOf(this.variation) : this.ply;
  }

  /** @returns {Api.Ply} */
  get position() {
    if (this.variation) return plyOf(this.variation);
    return this.game?.positions[this.ply] ?? { fen: START_FEN, check: null, move: null };
  }

  /** The positions from the start to the one that is shown. */
  get line() {
    return this.variation ? pathTo(this.variation).map(plyOf) : (this.game?.positions.slice(0, this.ply + 1) ?? []);
  }

  /** The board, while it has this game and the person has not turned from it. */
  get liveBoard() {
    return !this.studying && (this.followsBoard || this.board?.game === this.game?.id) ? this.board : null;
  }

  /** Where the pieces of a simulated table truly lie. They may be sent before the news that their board is back. */
  get tablePieces() {
    const { board, sentPieces } = this;
    return board?.connected && board.simulated && sentPieces ? sentPieces.map((piece) => this.inSquares(piece)) : null;
  }

  get leds() {
    return this.sentLeds.map((led) => this.inSquares(led));
  }

  get telemetry() {
    const sent = this.sentTelemetry;
    return sent && { ...sent, head: this.inSquares(sent.head), path: sent.path.map((point) => this.inSquares(point)) };
  }

  /** The sides that this page acts for: those whose keys it has, and beside a board whoever sits at that. */
  get ownColors() {
    if (this.game?.online) return this.screenColors;
    return COLORS.filter((color) => this.keys[color] || (this.isAtBoard && this.game?.seats[color].kind === "board"));
  }

  /** The sides whose pieces can be moved on this screen. On Lichess that holds for a seat at the board too. */
  get screenColors() {
    const online = this.game?.online;
    if (!online) return COLORS.filter((color) => this.keys[color]);
    return this.holdsAccount && online.color && ["playing", "over"].includes(online.stage) ? [online.color] : [];
  }

  /** Whether this page acts for the Lichess account that plays the game. */
  get holdsAccount() {
    const { online, board } = this.game ?? {};
    return this.accounts.includes(online?.account ?? "") && !(board && this.isSpectator);
  }

  get isPlaying() {
    return this.game?.over === false && this.ownColors.length > 0;
  }

  /** Nobody plays a game between engines, so anyone but a spectator may pause it. */
  get mayPause() {
    const isBetweenEngines = this.game !== null && Object.values(this.game.seats).every(isEngine);
    return this.isPlaying || (isBetweenEngines && !this.game?.over && !this.isSpectator);
  }

  /** Whether an exhibition is between two games. */
  get awaitsNextGame() {
    const { game } = this;
    return game !== null && game.exhibition && game.over && game.reason !== "abandoned" && !game.next_game;
  }

  get anyKey() {
    return this.keys.white ?? this.keys.black;
  }

  /** Whether this browser has given out seats in the game. */
  get isHost() {
    return COLORS.some((color) => this.invited[color]);
  }

  /** A guest has a seat, but like a spectator cannot see the table, and has no say over it. */
  get isAtBoard() {
    return isAtLeast("member") && (this.anyKey === undefined ? !this.isSpectator : this.isHost);
  }

  /** Rules of play that forbid hints hold for everyone, until the game is over. */
  get allowsEngineHelp() {
    return this.game?.engine_help ?? false;
  }

  /** Whether the engine works for this browser on this game: hints, explanations and reviews. */
  get mayStudy() {
    return this.allowsEngineHelp && (isAtLeast("player") || this.anyKey !== undefined);
  }

  get showsEvaluation() {
    return this.allowsEngineHelp && (this.wantsEvaluation ?? !this.isPlaying);
  }

  /** The engine's opinion of the position that is shown, once it has one. */
  get evaluation() {
    return this.showsEvaluation && this.analysis?.fen === this.position.fen ? this.analysis : null;
  }

  /** What the review holds against the move that is shown. */
  get verdict() {
    const { judgement, best } = this.review?.positions[this.ply - 1] ?? {};
    return judgement && best && this.showsEvaluation && !this.variation ? { judgement, better: best } : null;
  }
}

/** @type {(node: TreeNode) => Api.Ply} */
function plyOf({ fen, check, move, captured, clock_ms, after }) {
  return { fen, check, move: move && { ...move, captured, clock_ms, comment: after?.text ?? null } };
}
