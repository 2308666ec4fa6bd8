// What passes between the page and its workers.

/** Options by the names of the command's flags. A name may repeat. */
export type Options = [name: string, value: string][];

/** What the address holds. The boards are in `text`, unless `file` names a stored file. */
export interface State {
  text: string;
  file: string | null;
  pick: number;
  options: Options;
}

/** A state with its stored file at hand. */
export interface Task extends State {
  bytes: Blob | null;
  name: string;
}

export interface Cell {
  row: number;
  column: number;
}

export interface Size {
  rows: number;
  columns: number;
}

export interface Rect extends Cell {
  height: number;
  width: number;
}

/** A tile, or some cells. Only a tile that is no rectangle has pieces. */
export interface Mark extends Rect {
  label?: string;
  pieces?: Rect[];
}

export interface Choice {
  name: string;
  help: string;
}

export interface Option extends Choice {
  argument?: string;
  group: string;
  repeats: boolean;
  reads: boolean;
  choices?: Choice[];
}

export interface Catalog {
  options: Option[];
  palettes: (Choice & { colors: string[] })[];
  /** The rule sets that refuse rectangles, which are all that a move can add. */
  unplayableRules: string[];
}

export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  line?: number;
  column?: number;
  excerpt?: string;
  hint?: string;
  /** Another rule set, which would accept the board. */
  rules?: string;
  /** The option at fault. */
  option?: string;
  marks?: Mark[];
}

export interface Report extends Size {
  line: number;
  tiles: number;
  coverage: number;
  score?: number;
  best?: number;
  bestIsProven: boolean;
  rules: string;
  readable: boolean;
  valid: boolean;
  complete: boolean;
  allRectangles: boolean;
  omitted: number;
  diagnostics?: Diagnostic[];
}

/** An SVG's text or, where that would be too much for the page, the picture's pixels. */
export type Drawing = { svg: string } | { pixels: Blob; width: number; height: number };

export interface BoardView extends Report {
  /** Of the boards in the source. */
  count: number;
  pick: number;
  /** The board alone, if that was asked for and is short enough; or "". */
  text: string;
  drawing: Drawing | null;
  /** From the drawing's edge to the middle of its frame, as a share of the longer side. */
  inset: number;
}

export interface Verdict {
  refusal?: string;
  /** What the refusal calls the rectangle. */
  label?: string;
  marks?: Mark[];
}

export interface Tile {
  label?: string;
  height?: number;
  width?: number;
}

export interface Search {
  seconds: number;
  lowerBound: number;
  /** A better board, or "". */
  text: string;
}

export interface Sample {
  side: number;
  score?: number;
  text: string;
  svg: string;
}

/** What a worker gets before its first job. The fonts are gzipped JSON, by weight. */
export interface Start {
  module: WebAssembly.Module;
  fonts: Record<string, string>;
}

export type Reply =
  { progress: unknown } | { result: unknown } | { failure: string; fatal: boolean };
