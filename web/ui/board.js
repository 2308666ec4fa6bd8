// The board to play on, as it is shown: its tiles, the marks over them, and the score.
import { byId, element, setValue, typed } from "./dom.js";
import { showDrawing } from "./drawing.js";
import { view } from "./model.js";

/** @typedef {import("../types").BoardView} BoardView */
/** @typedef {import("../types").Rect} Rect */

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
  faults: /** @type {Rect[]} */ ([]),
  obstacle: /** @type {Rect[]} */ ([]),
  draft: /** @type {Rect | null} */ (null),
  isRefused: false,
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

export function showOverlay() {
  const { faults, obstacle, draft, isRefused, cursor } = overlay;
  cells.replaceChildren(
    ...[...faults, ...obstacle]
      .filter(({ row, column }) => row < size.rows && column < size.columns)
      .map((rect) => over("mark", rect)),
    over("cursor", { ...cursor, height: 1, width: 1 }),
    ...(draft
      ? [
          over(
            isRefused ? "draft refused" : "draft",
            draft,
            element("span", {}, `${draft.height} × ${draft.width}`),
          ),
        ]
      : []),
  );
}

/** Says how a move went, or else how to make one. */
export function say(message = "", isRefused = false) {
  const usual = board.matches(".keyed:focus")
    ? byId("keys").textContent
    : "Drag to add a rectangle, and tap to remove one.";
  if (byId("move").textContent !== (message || usual)) byId("move").textContent = message || usual;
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
  score,
  rules,
  best,
  bestIsProven,
}) {
  /** @param {string} before @param {number} value */
  const fact = (before, value, after = "") =>
    element("span", {}, before, element("b", {}, value.toLocaleString("en")), after);
  const covered = fact("Covered ", coverage, ` of ${(rows * columns).toLocaleString("en")}`);
  const first = !readable
    ? "The text has a fault"
    : !valid
      ? "It breaks the rules"
      : coverage < rows * columns || score === undefined
        ? covered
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
    if (shown?.drawing) showTiles(shown, shown.drawing);
    if (shown) showScore(shown);
    else byId("score").replaceChildren();
    overlay.faults = (shown?.drawing && !shown.valid ? (shown.diagnostics ?? []) : []).flatMap(
      ({ marks }) => marks ?? [],
    );
    showOverlay();
  });
}
