// The library's one set of options and one board, which stays until another is asked for.
import { raster } from "./canvas.js";
import { Refusal, ask, setSource, textOf } from "./library.js";
import { wasm, withTexts } from "./memory.js";

/** @typedef {import("../types").Diagnostic} Diagnostic */
/** @typedef {import("../types").Options} Options */
/** @typedef {import("../types").Task} Task */

/** These are about files, threads and formats that the page does not have. */
const NOT_OFFERED = ["cmyk", "frame-time", "jobs", "live", "format"];
const MOST_WARNINGS = 20;
const LARGEST_GRID = 200 * 200;
/** A larger SVG would stall the page. */
const MOST_SVG_BYTES = 1.5e6;
const PREVIEW_PIXELS = 2048;

/** @type {import("../types").Option[] | undefined} */
let table;
/** Which board the library holds. */
let held = { source: "", pick: 0 };
/** What reading a source to its end has shown. */
let survey = { source: "", count: 0, diagnostics: /** @type {Diagnostic[]} */ ([]) };

export function optionTable() {
  table ??= /** @type {import("../types").Option[]} */ (ask(wasm.tell_options).options).filter(
    ({ name }) => !NOT_OFFERED.includes(name),
  );
  return table;
}

/** @param {string} flag */
function optionOf(flag) {
  return (
    optionTable().find(({ name }) => name === flag) ??
    optionTable().find(({ name, argument }) => !argument && `no-${name}` === flag)
  );
}

/** @param {string} flag @param {string} given */
function setOption(flag, given) {
  const option = optionOf(flag);
  if (!option) throw new Refusal(`the page has no option '${flag.slice(0, 60)}'`);
  const value = option.argument ? given : option.name === flag ? given || "true" : "false";
  ask(() => withTexts([option.name, value], wasm.set_option));
}

/**
 * Sets the options that are right, and returns a fault for each of the others.
 * @param {Options} options
 * @returns {Diagnostic[]}
 */
export function useOptions(options) {
  wasm.clear_options();
  return options.flatMap(([option, value]) => {
    try {
      setOption(option, value);
      return [];
    } catch (error) {
      if (error instanceof Refusal) return { severity: "error", message: error.message, option };
      throw error;
    }
  });
}

/** Says that the library's board is no longer one that was read. */
export function forgetBoard() {
  held = { source: "", pick: 0 };
}

/**
 * Reads up to the board `pick`, or with `toEnd` on to the end.
 * @param {Task} task
 * @param {boolean} toEnd
 */
function read({ text, bytes, pick }, toEnd) {
  forgetBoard();
  setSource(bytes ?? text);
  ask(wasm.start_reading);
  let count = 0;
  /** @type {Diagnostic[]} */
  const diagnostics = [];
  for (let more = true; more && (toEnd || count < pick); count += Number(more)) {
    const told = ask(() => (more = Boolean(wasm.read_board(Number(count < pick)))));
    if (diagnostics.length < MOST_WARNINGS) diagnostics.push(...(told.diagnostics ?? []));
  }
  return { count, diagnostics };
}

/**
 * Gives the library a task's options and board; past the last board, that is the last one.
 * @param {Task} task
 * @param {boolean} surveys whether to read the whole source, once
 */
export function load(task, surveys = false) {
  const faults = useOptions(task.options);
  const reading = task.options.filter(([name]) => name === "rules" || optionOf(name)?.reads);
  const source = JSON.stringify([task.file, task.text, reading]);
  const toEnd = surveys && survey.source !== source;
  if (toEnd || held.source !== source || held.pick !== task.pick) {
    const found = read(task, toEnd);
    if (toEnd) survey = { source, ...found };
    held = { source, pick: Math.min(task.pick, found.count) };
  }
  return { faults, pick: held.pick, count: survey.count, warnings: survey.diagnostics };
}

/**
 * Adds the text form: the one that was chosen, or else a grid while that is handy.
 * @param {Options} options
 * @param {import("../types").Size} size
 * @returns {Options}
 */
export function withTextForm(options, { rows, columns }) {
  return [["to", rows * columns <= LARGEST_GRID ? "grid" : "rects"], ...options];
}

/**
 * The board as text, or "" if that is too long. Labels that a grid cannot hold go into a list.
 * @param {Options} options
 * @param {import("../types").Size} size
 */
export function boardText(options, size, mostBytes = Infinity) {
  try {
    useOptions(withTextForm(options, size));
    return textOf(ask(wasm.write_board, mostBytes).written ?? []);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    useOptions([...options, ["to", "rects"]]);
    return textOf(ask(wasm.write_board, mostBytes).written ?? []);
  }
}

/**
 * @param {string} format
 * @param {{name: string, pick: number}} source
 * @returns {{written: Uint8Array[] | null, diagnostics?: Diagnostic[]}}
 */
export function draw(format, { name, pick }, mostBytes = Infinity, longestSide = Infinity) {
  raster.longestSide = longestSide;
  return ask(
    () => withTexts([format, name], (...texts) => wasm.draw_board(...texts, pick)),
    mostBytes,
  );
}

/**
 * @param {{name: string, pick: number}} source
 * @returns {{drawing: import("../types").Drawing, diagnostics: Diagnostic[]}}
 */
export function drawForScreen(source) {
  const { written, diagnostics = [] } = draw("svg", source, MOST_SVG_BYTES);
  if (written) return { drawing: { svg: textOf(written) }, diagnostics };
  const pixels = draw("png", source, Infinity, PREVIEW_PIXELS);
  return {
    drawing: { pixels: raster.file, width: raster.width, height: raster.height },
    diagnostics: pixels.diagnostics ?? [],
  };
}
