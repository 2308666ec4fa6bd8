// The board to play on, as it is shown: its tiles, the marks over them, and the score.
import { byId, element, setValue, typed } from "./dom.js";
import { showDrawing } from "./drawing.js";
import { takesMoves, view } from "./model.js";

/** @typedef {import("../types").BoardView} BoardView */
/** @typedef {import("../types").Mark} Mark */
/** @typedef {import("../types").Rect} Rect */

const KEYS =
  "Arrow keys move. Enter starts a rectangle and places it, or removes a tile. Escape cancels.";
const NO_MOVES = "Under these rules, type the pieces in the text, or press Solve.";

const board = byId("board");
const cells = byId("cells");

/** Of the board that is shown, which is the last one that could be read. */
export const size = { rows: 0, columns: 0 };

/** The size that is entered above the board. */
export function enteredSize() {
  const [rows, columns] = ["rows", "columns"].map(
    (id) => typed(id, HTMLInputElement).valueAsNumber,
  );
  return { rows, columns };
}

/** What lies over the tiles. */
export const overlay = {
  faults: /** @type {Mark[]} */ ([]),
  obstacle: /** @type {Mark[]} */ ([]),
  draft: /** @type {Rect | null} */ (null),
  /** It stays for as long as the message that names it. */
  refused: /** @type {Mark | null} */ (null),
  cursor: { row: 0, column: 0 },
};

/** @param {number} value @param {number} count */
export const within = (value, count) => Math.min(Math.max(Math.floor(value), 0), count - 1);

/**
 * The nearest cell.
 * @param {MouseEvent} event
 */
export function cellAt({ clientX, clientY }) {
  const { top, left, height, width } = cells.getBoundingClientRect();
  return {
    row: within(((clientY - top) / height) * size.rows, size.rows),
    column: within(((clientX - left) / width) * size.columns, size.columns),
  };
}

/** @param {string} className @param {Rect} rect @param {Node[]} children */
function over(className, { row, column, height, width }, ...children) {
  const box = element("div", { className }, ...children);
  box.style.inset = [
    row / size.rows,
    1 - (column + width) / size.columns,
    1 - (row + height) / size.rows,
    column / size.columns,
  ]
    .map((share) => `${100 * Math.max(share, 0)}%`)
    .join(" ");
  return box;
}

/**
 * Words on a rectangle. Where they would hide it, the style sheet puts them on the side named here,
 * toward the board's middle.
 * @param {Rect} rect
 * @param {string} words
 */
function badge({ row, column, height, width }, words) {
  const side = height > width ? "beside" : "over";
  const isHigh = side === "over" ? row < size.rows / 8 : row + height / 2 < size.rows / 2;
  const isLeft = column + width / 2 < size.columns / 2;
  const className = `badge ${side} ${isHigh ? "high" : "low"} ${isLeft ? "left" : "right"}`;
  return element("span", { className }, words);
}

/**
 * One striped rim round a tile of any shape.
 * @param {Mark} mark
 */
function rim({ pieces, ...box }) {
  if (!pieces) return over("mark", box);
  /** @param {number} row @param {number} column */
  const point = (row, column) =>
    `${(100 * (column - box.column)) / box.width}% ${(100 * (row - box.row)) / box.height}%`;
  // The way to each piece is also the way back, so it encloses nothing.
  const points = pieces.flatMap(({ row, column, height, width }) => [
    point(row, column),
    point(row, column + width),
    point(row + height, column + width),
    point(row + height, column),
    point(row, column),
    "0 0",
  ]);
  const shape = element("div");
  shape.style.clipPath = `polygon(${points})`;
  return over("mark bent", box, shape);
}

/** @param {Rect} rect */
function draftBox(rect) {
  const label = overlay.refused?.label;
  const sides = `${rect.height} × ${rect.width}`;
  const words = label === undefined ? sides : `${label} (${sides})`;
  return over(overlay.refused ? "draft refused" : "draft", rect, badge(rect, words));
}

/**
 * The label by which a message names a tile.
 * @param {Mark} mark
 */
function nameTag(mark) {
  const place = mark.pieces?.[0] ?? mark;
  return mark.label === undefined ? [] : [over("name", place, badge(place, mark.label))];
}

export function showOverlay() {
  const { faults, obstacle, draft, refused, cursor } = overlay;
  const marks = [...faults, ...obstacle].filter(
    ({ row, column }) => row < size.rows && column < size.columns,
  );
  const drawn = draft ?? refused;
  cells.replaceChildren(
    ...marks.map(rim),
    over("cursor", { ...cursor, height: 1, width: 1 }),
    ...(drawn ? [draftBox(drawn)] : []),
    ...marks.flatMap(nameTag),
  );
}

function hint() {
  if (board.matches(".stale")) return "Mend the text, or press New.";
  if (board.matches(".keyed:focus")) return byId("keys").textContent;
  return takesMoves() ? "Drag to add a rectangle, and tap to remove one." : NO_MOVES;
}

let showsHint = true;

/** Says how a move went, or else how to make one. */
export function say(message = "", isRefused = false) {
  const words = message || hint();
  showsHint = !message;
  if (byId("move").textContent !== words) byId("move").textContent = words;
  byId("move").classList.toggle("refused", isRefused);
}

/** @param {BoardView} shown */
function showScore({
  readable,
  valid,
  rows,
  columns,
  tiles,
  coverage,
  complete,
  score,
  rules,
  best,
  bestIsProven,
}) {
  /** @param {string} before @param {number} value */
  const fact = (before, value, after = "") =>
    element("span", {}, before, element("b", {}, value.toLocaleString("en")), after);
  // A cover of pieces need not take every cell.
  const whole = takesMoves() ? ` of ${(rows * columns).toLocaleString("en")}` : " cells";
  const first = !readable
    ? "The text has a fault"
    : !valid
      ? "It breaks the rules"
      : !complete
        ? fact("Covered ", coverage, whole)
        : score === undefined || score < 0
          ? "All covered"
          : fact("Score ", score, ", all covered");
  const second = !readable
    ? ""
    : rules === "mondrian" && rows === columns && best !== undefined
      ? fact(bestIsProven ? "Best possible " : "Best published ", best)
      : fact("", tiles, tiles === 1 ? " tile" : " tiles");
  byId("score").replaceChildren(first, " ", element("br"), second);
}

/** @param {BoardView} shown @param {import("../types").Drawing} drawing */
function showTiles({ rows, columns, tiles, inset }, drawing) {
  const ratio = showDrawing(byId("tiles"), drawing);
  board.style.setProperty("--ratio", `${ratio}`);
  board.setAttribute(
    "aria-label",
    `Board of ${rows} rows and ${columns} columns, with ${tiles} tiles`,
  );
  cells.style.inset = `${100 * inset * Math.max(ratio, 1)}% ${100 * inset * Math.max(1 / ratio, 1)}%`;
  if (rows !== size.rows || columns !== size.columns) {
    setValue(typed("rows", HTMLInputElement), `${rows}`);
    setValue(typed("columns", HTMLInputElement), `${columns}`);
    overlay.cursor = { row: 0, column: 0 };
  }
  Object.assign(size, { rows, columns });
}

export function startBoard() {
  say();
  view.listeners.push(() => {
    const shown = view.value;
    board.classList.toggle("stale", !shown?.drawing);
    board.classList.toggle("fixed", !takesMoves());
    byId("keys").textContent = takesMoves() ? KEYS : `Arrow keys move. ${NO_MOVES}`;
    if (showsHint) say();
    if (shown?.drawing) showTiles(shown, shown.drawing);
    if (shown) showScore(shown);
    else byId("score").replaceChildren();
    overlay.faults = (shown?.drawing && !shown.valid ? (shown.diagnostics ?? []) : []).flatMap(
      ({ marks }) => marks ?? [],
    );
    showOverlay();
  });
}
