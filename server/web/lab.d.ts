// The JSON of the lab's routes, as docs/api.md describes it.

type LabSide = "first" | "second";

interface LabMove {
  name: string;
  from: number | null;
  to: number | null;
}

interface LabPosition {
  size: number;
  style: "placing" | "marching";
  sides: [string, string];
  cells: string;
  turn: LabSide;
  moves: LabMove[];
  result: number | null;
  players: string[];
}

interface LabNode {
  label: string;
  turn: LabSide;
  value: number | null;
  estimated: boolean;
  children: number[];
}

interface LabStep {
  event: "enter" | "leaf" | "update" | "leave";
  node: number;
  value: number | null;
  alpha: number | null;
  beta: number | null;
}

interface LabTrace {
  nodes: LabNode[];
  steps: LabStep[];
}

interface LabBox {
  turn: number;
  cells: string;
  moves: LabMove[];
  beads: number[];
}

interface LabTurn {
  opened: number | null;
  mirrored: boolean;
  reply: string | null;
  won: boolean | null;
}

interface LabMachine {
  boxes: LabBox[];
  unbeatable: boolean;
  results: boolean[];
  turn: LabTurn | null;
}

interface LabTally {
  wins: number;
  losses: number;
  draws: number;
}

interface LabStanding extends LabTally {
  name: string;
  against: LabTally[];
  move_ms: { least: number; mean: number; greatest: number };
}

interface LabPoint {
  games: number;
  score: number;
}
