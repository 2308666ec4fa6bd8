// Making moves, by pointer or by keyboard. The library judges each of them.
import { cellAt, enteredSize, overlay, say, showOverlay, size, within } from "./board.js";
import { byId, capitalized, enable, onClick, typed } from "./dom.js";
import { coalesced, complain } from "./engine.js";
import { boardEngine, optionsForOwnText, replaceBoard, takesMoves, view } from "./model.js";
import { canStep, follow, state, step, taskOf } from "./state.js";

/** @typedef {import("../types").Cell} Cell */
/** @typedef {import("../types").Rect} Rect */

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
/** @type {Promise<unknown>} */
let moves = Promise.resolve();

/**
 * Moves and keys wait their turn, so that each meets the board that the last one left.
 * @param {() => unknown} act
 */
function inTurn(act) {
  moves = moves.then(act).catch(complain);
}

/** @param {Rect} rect */
const describe = ({ height, width, row, column }) =>
  `${height} × ${width} at row ${row}, column ${column}`;

/** @param {import("../types").Verdict} verdict @param {Rect} rect @param {string} otherwise */
function showVerdict({ refusal, label, marks = [] }, rect, otherwise) {
  Object.assign(overlay, { obstacle: marks, refused: refusal ? { ...rect, label } : null });
  showOverlay();
  say(refusal ? capitalized(refusal) : otherwise, Boolean(refusal));
}

function dropVerdict() {
  Object.assign(overlay, { obstacle: [], refused: null });
  showOverlay();
}

const judgeDraft = coalesced(async () => {
  const rect = overlay.draft;
  if (!rect) return;
  const verdict = await boardEngine.run("add", { task: await taskOf(state), rect, isTrial: true });
  if (overlay.draft === rect) showVerdict(verdict, rect, describe(rect));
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
  dropVerdict();
  say();
}

/** @param {Rect} rect */
async function add(rect) {
  const before = state;
  const verdict = await boardEngine.run("add", {
    task: await taskOf(before),
    rect,
    isTrial: false,
  });
  if (state !== before) return;
  if (verdict.text) replaceBoard(verdict.text);
  showVerdict(verdict, rect, `Added ${describe(rect)}`);
}

/**
 * Removes the tile at a cell, and tells whether there was one.
 * @param {Cell} cell
 */
async function removeAt(cell) {
  const before = state;
  const task = await taskOf(before);
  const { label, height, width } = await boardEngine.run("tileAt", { task, cell });
  if (label === undefined) return false;
  const text = await boardEngine.run("remove", { task, cell });
  if (state === before) {
    replaceBoard(text);
    say(`Removed ${label}, ${height} × ${width}`);
  }
  return true;
}

function listenToPointer() {
  board.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0 || !view.value?.drawing || !takesMoves()) return;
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
    const rect = overlay.draft;
    dropDraft();
    inTurn(async () =>
      rect ? add(rect) : (await removeAt(cell)) || add({ ...cell, height: 1, width: 1 }),
    );
  };
  board.onpointercancel = dropDraft;
}

/** @param {[number, number]} by @param {boolean} startsDraft */
function moveCursor([down, right], startsDraft) {
  const from = overlay.cursor;
  overlay.cursor = {
    row: within(from.row + down, size.rows),
    column: within(from.column + right, size.columns),
  };
  if (anchor || startsDraft) {
    drawTo(anchor ?? from, overlay.cursor);
  } else {
    dropVerdict();
    announceCursor();
  }
}

/** @param {KeyboardEvent} event */
async function handleKey({ key, shiftKey }) {
  const { cursor, draft } = overlay;
  if (key in STEPS) return moveCursor(STEPS[key], shiftKey && takesMoves());
  dropDraft();
  if (!takesMoves()) return;
  if (key === "Delete" || key === "Backspace") await removeAt(cursor);
  if (key !== "Enter" && key !== " ") return;
  if (draft) await add(draft);
  else if (!(await removeAt(cursor))) drawTo(cursor, cursor);
}

function listenToKeys() {
  const keys = [...Object.keys(STEPS), "Enter", " ", "Escape", "Delete", "Backspace"];
  board.onkeydown = (event) => {
    if (!keys.includes(event.key) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    board.classList.add("keyed");
    if (view.value?.drawing) inTurn(() => handleKey(event));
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
    const input = { size: enteredSize(), options: optionsForOwnText() };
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
    if (overlay.refused) dropVerdict();
    if (!anchor) say();
  });
}
