// What the page can ask of a worker. A job takes its input, and a function to report progress to.
import { raster } from "./canvas.js";
import { Refusal, ask, setSource, textOf, watchSearch } from "./library.js";
import { wasm } from "./memory.js";
import {
  boardText,
  draw,
  drawForScreen,
  forgetBoard,
  load,
  optionTable,
  useOptions,
  withTextForm,
} from "./session.js";

/** @typedef {import("../types").Cell} Cell */
/** @typedef {import("../types").Diagnostic} Diagnostic */
/** @typedef {import("../types").Options} Options */
/** @typedef {import("../types").Rect} Rect */
/** @typedef {import("../types").Size} Size */
/** @typedef {import("../types").Task} Task */

const BOARD_PIXELS = 1000;
const PLAIN_TILE = "#f7f4ec";
/** Some compositions come up twice in a row, so one seed does not show that all are alike. */
const SEEDS_TRIED = 4;
const MOST_COMPARED_BYTES = 1e6;
const UNNAMED = { name: "board", pick: 1 };
/** @type {Options} */
const QUICKLY = [
  ["no-embed", ""],
  ["time-limit", "0.2"],
];

/** @returns {import("../types").Report} */
const check = () => ask(wasm.check_board);

/** @param {string} name */
function paletteColors(name) {
  useOptions([["palette", name]]);
  const colors = [];
  for (let color; (color = wasm.palette_color(colors.length)) >= 0;) {
    colors.push(`#${color.toString(16).padStart(6, "0")}`);
  }
  return colors;
}

/** @param {string} rules */
function refusesRectangles(rules) {
  useOptions([["rules", rules]]);
  forgetBoard();
  ask(() => wasm.new_board(3, 3));
  return Boolean(ask(() => wasm.add_tile(1, 1, 1, 1, 1)).refusal);
}

/**
 * The board to play on. Its lines have a known width, so the page can tell where the cells are.
 * Until it is full, a tile's color follows from its label, so that no move changes it.
 * @param {import("../types").Report} report
 */
function drawToPlayOn({ rows, columns, tiles, rules, valid, complete, allRectangles }) {
  // A size would mislead on a tile that is no rectangle.
  const labels = allRectangles ? "size" : "letter";
  const side = Math.max(rows, columns);
  const border = Math.max(tiles < 200 ? 4 : 1, Math.min(8, Math.floor(BOARD_PIXELS / side / 5)));
  const inset = border / 2 / BOARD_PIXELS;
  /** @type {Options} */
  const options = [
    ...QUICKLY,
    ["rules", valid ? rules : "any"],
    ["size", `${BOARD_PIXELS}`],
    ["border", `${border}`],
    ["background", "none"],
    ["labels", tiles < 200 ? labels : "none"],
    ["grid", `${!complete}`],
  ];
  if (!(valid && complete)) options.push(["color-by", "label"]);
  try {
    useOptions(options);
    return { drawing: drawForScreen(UNNAMED).drawing, inset };
  } catch (error) {
    // There are more labels than colors.
    if (!(error instanceof Refusal)) throw error;
    useOptions([...options, ["fill", `*=${PLAIN_TILE}`]]);
    return { drawing: drawForScreen(UNNAMED).drawing, inset };
  }
}

/** @param {Task} task */
function loadStrictly(task) {
  const { faults, pick } = load(task);
  if (faults.length > 0) throw new Refusal(faults[0].message);
  return { name: task.name, pick };
}

/** @param {Options} options */
function thumbnail(options) {
  useOptions([...options, ...QUICKLY, ["size", "240"]]);
  return textOf(draw("svg", UNNAMED).written ?? []);
}

/**
 * A picture's SVG without the stamp of its options, or null if it is too long.
 * @param {Options} options
 * @param {number} seed
 */
function composition(options, seed) {
  useOptions([...options, ...QUICKLY, ["seed", `${seed}`]]);
  const { written } = draw("svg", UNNAMED, MOST_COMPARED_BYTES);
  return written && textOf(written).replace(/<!--.*?-->/, "");
}

/** @param {string} name */
const choicesOf = (name) => optionTable().find((each) => each.name === name)?.choices ?? [];

export const jobs = {
  /** @returns {import("../types").Catalog} */
  catalog() {
    return {
      options: optionTable(),
      palettes: choicesOf("palette").map((each) => ({ ...each, colors: paletteColors(each.name) })),
      unplayableRules: choicesOf("rules")
        .map(({ name }) => name)
        .filter(refusesRectangles),
    };
  },

  /** @param {{task: Task, mostText: number}} input @returns {import("../types").BoardView} */
  view({ task, mostText }) {
    const { count, pick, warnings } = load(task, true);
    const report = check();
    const diagnostics = [...(report.diagnostics ?? []), ...warnings];
    const text = mostText > 0 && report.readable ? boardText(task.options, report, mostText) : "";
    const drawn = report.readable ? drawToPlayOn(report) : { drawing: null, inset: 0 };
    return { ...report, diagnostics, count, pick, text, ...drawn };
  },

  /** @param {Task} task */
  text(task) {
    load(task);
    return boardText(task.options, check());
  },

  /** @param {{task: Task, cell: Cell}} input @returns {import("../types").Tile} */
  tileAt({ task, cell }) {
    load(task);
    return ask(() => wasm.tell_tile(cell.row, cell.column));
  },

  /**
   * @param {{task: Task, rect: Rect, isTrial: boolean}} input
   * @returns {import("../types").Verdict & {text?: string}}
   */
  add({ task, rect: { row, column, height, width }, isTrial }) {
    load(task);
    const verdict = ask(() => wasm.add_tile(row, column, height, width, Number(isTrial)));
    if (isTrial || verdict.refusal) return verdict;
    forgetBoard();
    return { text: boardText(task.options, check()) };
  },

  /** @param {{task: Task, cell: Cell}} input */
  remove({ task, cell }) {
    load(task);
    forgetBoard();
    ask(() => wasm.remove_tile(cell.row, cell.column));
    return boardText(task.options, check());
  },

  /** @param {{size: Size, options: Options}} input */
  emptyBoard({ size, options }) {
    useOptions(options);
    forgetBoard();
    ask(() => wasm.new_board(size.rows, size.columns));
    return boardText(options, size);
  },

  /**
   * There is no drawing of a board that is at fault; `view` tells why.
   * @param {Task} task
   * @returns {{drawing: import("../types").Drawing | null, diagnostics: Diagnostic[]}}
   */
  picture(task) {
    const { faults, pick } = load(task);
    try {
      return faults.length > 0
        ? { drawing: null, diagnostics: faults }
        : drawForScreen({ name: task.name, pick });
    } catch (error) {
      if (error instanceof Refusal && !check().valid) return { drawing: null, diagnostics: [] };
      throw error;
    }
  },

  /**
   * An SVG of the board in each style.
   * @param {Task} task
   */
  styles(task) {
    load(task);
    const { valid, rules } = check();
    return choicesOf("style").map(({ name }) => {
      /** @type {Options} */
      const plain = [
        ["rules", valid ? rules : "any"],
        ["style", name],
      ];
      try {
        return thumbnail([...task.options, ...plain]);
      } catch (error) {
        // The palette may have too few colors for this board or style.
        if (error instanceof Refusal) return thumbnail(plain);
        throw error;
      }
    });
  },

  /**
   * The next seed that gives another picture, or null if the seed changes nothing.
   * @param {{task: Task, seed: number}} input
   */
  nextSeed({ task, seed }) {
    load(task);
    try {
      const present = composition(task.options, seed);
      for (let next = seed + 1; next <= seed + SEEDS_TRIED; next++)
        if (present === null || composition(task.options, next) !== present) return next;
      return null;
    } catch (error) {
      if (error instanceof Refusal) return seed + 1;
      throw error;
    }
  },

  /** @param {{task: Task, format: string}} input */
  file({ task, format }) {
    const { written } = draw(format, loadStrictly(task));
    const type = format === "svg" ? "image/svg+xml" : "text/x-tex";
    return format === "png" ? raster.file : new Blob(written ?? [], { type });
  },

  /**
   * @param {{size: Size, options: Options}} input
   * @param {(search: import("../types").Search) => void} progress
   * @returns {{proven: boolean, text: string}}
   */
  solve({ size, options }, progress) {
    useOptions(withTextForm(options, size));
    watchSearch(progress);
    const { proven, written } = ask(() => wasm.solve(size.rows, size.columns));
    return { proven, text: textOf(written) };
  },

  /** @param {Blob} boards @param {(sample: import("../types").Sample) => void} progress */
  browse(boards, progress) {
    useOptions([]);
    forgetBoard();
    setSource(boards);
    ask(wasm.start_reading);
    for (let more = true; ask(() => (more = Boolean(wasm.read_board(1)))) && more;) {
      const report = check();
      const text = boardText([], report);
      progress({ side: report.rows, score: report.score, text, svg: thumbnail([]) });
    }
  },
};
