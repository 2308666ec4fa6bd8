// Making moves, by pointer or by keyboard. The library judges each of them.
import { cellAt, overlay, say, showOverlay, size, within } from "./board.js";
import { byId, capitalized, enable, onClick, typed } from "./dom.js";
import { coalesced, complain } from "./engine.js";
import { boardEngine, optionsForOwnText, replaceBoard, view } from "./model.js";
import { canStep, follow, state, step, taskOf } from "./state.js";

/** @typedef {import("../types").Cell} Cell */
/** @typedef {import("../types").Rect} Rect */
/** @typedef {import("../types").Task} Task */

/** A finger that taps a board of small cells is bound to slip onto another. */
const TAP_PIXELS = 5;
/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

const board = byId("board");
/**
 * The corner at which the rectangle that is being drawn began.
 * @type {Cell | null}
 */
let anchor = null;
/** @type {PointerEvent | null} */
let pressed = null;
let moves = Promise.resolve();

/**
 * Moves wait for each other, so that each sees the board that the last one left.
 * @param {(task: Task, keep: (text: string) => void) => Promise<void>} move
 */
function enqueue(move) {
  moves = moves
    .then(async () => {
      const of = state;
      await move(await taskOf(of), (text) => of === state && replaceBoard(text));
    })
    .catch(complain);
}

/** @param {Rect} rect */
const describe = ({ height, width, row, column }) =>
  `${height} × ${width} at row ${row}, column ${column}`;

/** @param {import("../types").Verdict} verdict @param {string} otherwise */
function showVerdict({ refusal, marks = [] }, otherwise) {
  Object.assign(overlay, { obstacle: marks, isRefused: Boolean(refusal) });
  showOverlay();
  say(refusal ? capitalized(refusal) : otherwise, Boolean(refusal));
}

const judgeDraft = coalesced(async () => {
  const rect = overlay.draft;
  if (!rect) return;
  const verdict = await boardEngine.run("add", { task: await taskOf(state), rect, isTrial: true });
  if (overlay.draft === rect) showVerdict(verdict, describe(rect));
});

const announceCursor = coalesced(async () => {
  const cell = overlay.cursor;
  const tile = await boardEngine.run("tileAt", { task: await taskOf(state), cell });
  const there =
    tile.label === undefined ? "empty" : `${tile.label}, ${tile.height} × ${tile.width}`;
  if (overlay.cursor === cell && !anchor) say(`Row ${cell.row}, column ${cell.column}: ${there}`);
});

/** @param {Cell} from @param {Cell} to */
function drawTo(from, to) {
  const draft = {
    row: Math.min(from.row, to.row),
    column: Math.min(from.column, to.column),
    height: Math.abs(from.row - to.row) + 1,
    width: Math.abs(from.column - to.column) + 1,
  };
  anchor = from;
  if (overlay.draft && describe(draft) === describe(overlay.draft)) return;
  overlay.draft = draft;
  showOverlay();
  judgeDraft();
}

function dropDraft() {
  anchor = pressed = overlay.draft = null;
  showVerdict({}, "");
}

/** @param {Rect} rect @param {Task} task @param {(text: string) => void} keep */
async function add(rect, task, keep) {
  const verdict = await boardEngine.run("add", { task, rect, isTrial: false });
  if (verdict.text) keep(verdict.text);
  showVerdict(verdict, `Added ${describe(rect)}`);
}

function placeDraft() {
  const rect = overlay.draft;
  dropDraft();
  if (rect) enqueue((task, keep) => add(rect, task, keep));
}

/**
 * Removes the tile at a cell.
 * @param {Cell} cell
 * @param {(task: Task, keep: (text: string) => void) => unknown} [ifEmpty]
 */
function removeAt(cell, ifEmpty) {
  enqueue(async (task, keep) => {
    const { label, height, width } = await boardEngine.run("tileAt", { task, cell });
    if (label === undefined) {
      await ifEmpty?.(task, keep);
      return;
    }
    keep(await boardEngine.run("remove", { task, cell }));
    say(`Removed ${label}, ${height} × ${width}`);
  });
}

function listenToPointer() {
  board.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0 || !view.value?.drawing) return;
    board.classList.remove("keyed");
    dropDraft();
    pressed = event;
    board.setPointerCapture(event.pointerId);
  };
  board.onpointermove = (event) => {
    if (pressed?.pointerId !== event.pointerId) return;
    const [from, to] = [cellAt(pressed), cellAt(event)];
    const hasLeft =
      (from.row !== to.row || from.column !== to.column) &&
      Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > TAP_PIXELS;
    if (anchor || hasLeft) drawTo(from, to);
  };
  board.onpointerup = (event) => {
    if (pressed?.pointerId !== event.pointerId) return;
    const cell = (overlay.cursor = cellAt(pressed));
    if (!anchor) removeAt(cell, (task, keep) => add({ ...cell, height: 1, width: 1 }, task, keep));
    placeDraft();
  };
  board.onpointercancel = dropDraft;
}

/** @param {string} key @param {boolean} extends_ */
function handleKey(key, extends_) {
  const from = overlay.cursor;
  if (key in STEPS) {
    const [down, right] = STEPS[key];
    overlay.cursor = {
      row: within(from.row + down, size.rows),
      column: within(from.column + right, size.columns),
    };
    if (anchor || extends_) return drawTo(anchor ?? from, overlay.cursor);
    overlay.obstacle = [];
    showOverlay();
    return announceCursor();
  }
  if (key === "Escape") return dropDraft();
  if (key === "Delete" || key === "Backspace") return removeAt(from);
  return anchor ? placeDraft() : removeAt(from, () => drawTo(from, from));
}

function listenToKeys() {
  const keys = [...Object.keys(STEPS), "Enter", " ", "Escape", "Delete", "Backspace"];
  board.onkeydown = (event) => {
    if (!keys.includes(event.key) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    board.classList.add("keyed");
    // Keys may come faster than the library says what lies under the cursor.
    if (view.value?.drawing)
      moves.then(function inTurn() {
        const awaited = moves;
        awaited.then(() => (awaited === moves ? handleKey(event.key, event.shiftKey) : inTurn()));
      });
  };
  board.onfocus = () => {
    board.classList.toggle("keyed", board.matches(":focus-visible"));
    say();
  };
  board.onblur = () => anchor && dropDraft();
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input");
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? 1 : -1);
  });
}

function listenToSize() {
  const rows = typed("rows", HTMLInputElement);
  const columns = typed("columns", HTMLInputElement);
  rows.oninput = () => {
    if (size.rows === size.columns) columns.value = rows.value;
  };
  byId("size").onsubmit = (event) => {
    event.preventDefault();
    const input = {
      size: { rows: rows.valueAsNumber, columns: columns.valueAsNumber },
      options: optionsForOwnText(),
    };
    boardEngine.hurry();
    boardEngine.run("emptyBoard", input).then(replaceBoard, complain);
  };
}

export function startMoves() {
  listenToPointer();
  listenToKeys();
  listenToSize();
  onClick("undo", () => step(-1));
  onClick("redo", () => step(1));
  follow(() => {
    enable(byId("undo"), canStep(-1));
    enable(byId("redo"), canStep(1));
    overlay.obstacle = [];
    if (!anchor) say();
  });
}
