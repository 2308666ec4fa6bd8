// The worker's own types.

/** The functions that the files in c/ export. Pointers and flags are numbers. */
export type Exports = { memory: WebAssembly.Memory } & Record<
  | "_initialize"
  | "malloc"
  | "free"
  | "extend_buffer"
  | "tell_options"
  | "clear_options"
  | "set_option"
  | "palette_color"
  | "start_reading"
  | "read_board"
  | "new_board"
  | "check_board"
  | "write_board"
  | "draw_board"
  | "tell_tile"
  | "add_tile"
  | "remove_tile"
  | "solve"
  | "give_metrics"
  | "give_ink"
  | "give_line"
  | "give_glyph"
  | "give_step"
  | "paint_area",
  (...values: number[]) => number
>;

export type Box = [x: number, y: number, width: number, height: number];

/** A command of an SVG path, with absolute coordinates. */
export type Step = [verb: string, ...coordinates: number[]];

/** A glyph at the size at which text is shaped, with y downward. */
export interface Glyph {
  key: number;
  ink: Box;
  colored: boolean;
  outline(): Step[];
  draw(context: CanvasRenderingContext2D): void;
}

/** A glyph in a line. One that shows nothing is null. */
export interface Spaced {
  glyph: Glyph | null;
  advance: number;
}

export interface Face {
  font: string;
  weight: number;
}

export interface TextStyle extends Face {
  tracking: number;
  /** Infinity for lines of any length. */
  width: number;
  mostLines: number;
  centered: boolean;
  leading: number;
}

export interface Line {
  text: string;
  anchor: [x: number, y: number];
  rightToLeft: boolean;
  glyphs: { glyph: Glyph; x: number }[];
}

export interface ShapedText {
  width: number;
  height: number;
  baseline: number;
  ink: Box;
  shortened: boolean;
  breaksWord: boolean;
  lines: Line[];
}

export type Substitution =
  | { from: number[]; to: number }
  | { before: number[]; input: number[]; after: number[]; calls: [at: number, lookup: number][] };

/** What tools/fonts.py writes. Glyphs go by their numbers. */
export interface FontTables {
  unitsPerEm: number;
  ascent: number;
  descent: number;
  characters: Record<string, number>;
  advances: number[];
  outlines: string[];
  alternates: number[];
  lookups: Substitution[][];
  sets: number[][];
  pairs: Record<string, number>;
  leftClasses: number[];
  rightClasses: number[];
  classPairs: number[][];
}

// TypeScript 4.8 has these only for workers, or not at all.
declare global {
  class OffscreenCanvas {
    constructor(width: number, height: number);
    getContext(kind: "2d", settings: CanvasRenderingContext2DSettings): CanvasRenderingContext2D;
  }
  class FileReaderSync {
    readAsArrayBuffer(blob: Blob): ArrayBuffer;
  }
}
