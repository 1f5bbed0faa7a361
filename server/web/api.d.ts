// What the server sends, as docs/api.md describes it, for the page's JSDoc to name.

type Color = "white" | "black";
type PerColor<T> = Record<Color, T>;
type Variant = "standard" | "chess960";
type SeatKind = "board" | "browser" | "engine" | "imported";
type Judgement = "inaccuracy" | "mistake" | "blunder";
type BoardState = "offline" | "homing" | "in_sync" | "reading" | "moving" | "mismatch" | "ambiguous" | "fault";
type Role = "stranger" | "watcher" | "player" | "member" | "owner";

interface Point {
  x: number;
  y: number;
}

interface Clocks {
  white_ms: number;
  black_ms: number;
  running: Color | null;
  initial_ms: number;
  increment_ms: number;
}

interface Game {
  id: string;
  board: string | null;
  white: string;
  black: string;
  variant: Variant;
  start_fen: string;
  fen: string;
  moves: string[];
  result: string;
  reason: string | null;
  seats: PerColor<{ kind: SeatKind; level: number | null }>;
  clocks: Clocks | null;
  over: boolean;
  paused: boolean;
  exhibition: boolean;
  event: string | null;
  date: string | null;
  created_at_ms: number;
}

interface Move {
  uci: string;
  san: string;
  from: string;
  to: string;
}

interface PlayedMove extends Move {
  captured: string | null;
  clock_ms: number | null;
  comment: string | null;
}

interface LegalMove extends Move {
  promotion: string | null;
  rook: string | null;
}

interface GamePosition {
  fen: string;
  check: string | null;
  move: PlayedMove | null;
}

interface GameDetail extends Game {
  turn: Color;
  positions: GamePosition[];
  legal_moves: LegalMove[];
  draw_offer: Color | null;
  takeback_offer: Color | null;
  waiting_for_board: boolean;
  next_game: string | null;
  tags: [string, string][];
}

interface NewSeat {
  kind: SeatKind | "alphazero";
  name?: string;
  level?: number;
}

interface NewGame extends PerColor<NewSeat> {
  board: string | null;
  variant: Variant;
  fen: string | null;
  clock: { initial_ms: number; increment_ms: number } | null;
  exhibition: boolean;
}

interface StartedGame {
  game: GameDetail;
  keys: PerColor<string | null>;
}

type Action =
  | { action: "move"; uci: string; ply: number }
  | { action: "resign" | "draw" | "takeback" | "decline"; color: Color }
  | { action: "pause" | "resume" | "abandon" };

interface HistoryPage {
  games: Game[];
  next: string | null;
}

interface ImportReport {
  games: Game[];
  errors: { line: number; message: string }[];
  duplicates: number;
}

interface Score {
  cp: number | null;
  mate: number | null;
}

interface Analysis {
  game: string;
  ply: number;
  fen: string;
  score: Score;
  depth: number;
  line: LegalMove[];
}

interface Explanation {
  ply: number;
  move: LegalMove;
  terms: { name: string; before_cp: number; after_cp: number }[];
  before: Analysis;
  after: Analysis;
}

interface Review {
  game: string;
  done: boolean;
  total: number;
  positions: { score: Score; best: LegalMove | null; judgement: Judgement | null }[];
}

interface Board {
  id: string;
  connected: boolean;
  state: BoardState;
  simulated: boolean;
  game: string | null;
}

interface Fix {
  piece: string | null;
  from: string | null;
  to: string | null;
}

interface ParkingSlot extends Point {
  piece: string;
  content: "empty" | "full" | "unconfirmed";
  next: boolean;
}

interface BoardDetail extends Board {
  version: string | null;
  geometry: { square_mm: number; piece_base_mm: number } | null;
  message: string | null;
  missing: string[];
  extra: string[];
  fixes: Fix[];
  choices: { uci: string; san: string }[];
  can_confirm: boolean;
  stuck_sensors: string[];
  slots: ParkingSlot[];
}

interface Overview {
  version: string;
  boards: Board[];
  games: Game[];
}

interface Telemetry {
  head: Point;
  magnet: boolean;
  path: Point[];
  sensors: string[];
}

interface TablePiece extends Point {
  id: number;
  piece: string;
  lifted: boolean;
}

interface TableView {
  pieces: TablePiece[];
  collisions: number;
}

type Gesture = { kind: "lift"; id: number } | { kind: "place"; id: number; x: number; y: number } | { kind: "button" };

interface ServerEvents {
  overview: Overview;
  game: GameDetail;
  review: Review;
  evaluation: Analysis;
  board: BoardDetail;
  telemetry: Telemetry;
  table: TableView;
}

interface Login {
  id: string;
  kind: "link" | "browser" | "program";
  name: string;
  role: Role;
  created_at_ms: number;
  used_at_ms: number | null;
  expires_at_ms: number | null;
}

interface Me {
  role: Role;
  login: Login | null;
  local: boolean;
  visitors: Role;
  public_url: string | null;
}

interface PairingRequest {
  id: string;
  board: string;
  address: string;
  expires_in_ms: number;
  replaces: boolean;
}

interface PairedBoard {
  board: string;
  paired_at_ms: number;
}

interface Pairings {
  requests: PairingRequest[];
  boards: PairedBoard[];
}
