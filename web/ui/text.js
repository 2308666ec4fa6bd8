// The text box, its faults, the rule set, and stepping through a file of many boards.
import { asFault, showDiagnostics } from "./diagnostics.js";
import { byId, choose, element, enable, onClick, optionsOf, setValue, typed } from "./dom.js";
import { complain } from "./engine.js";
import {
  boardEngine,
  choicesOf,
  isShowable,
  optionsForOwnText,
  replaceBoard,
  view,
} from "./model.js";
import { change, endStep, follow, option, setOptions, sourceOf, state, taskOf } from "./state.js";

const box = typed("text", HTMLTextAreaElement);
const underlay = byId("underlay");
const pick = typed("pick", HTMLInputElement);

/**
 * Where a character starts and ends in the box. Lines and columns count from 1.
 * @param {number} line
 * @param {number} column
 */
function spanOf(line, column) {
  const lines = box.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const before = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")];
  const start = before.join("\n").length;
  return [start, start + (characters[column - 1]?.length ?? 0)];
}

/** @param {number} line */
function scrollToLine(line) {
  box.scrollTop = (line - 1) * parseFloat(getComputedStyle(box).lineHeight);
}

/** @param {number} line @param {number} column */
function goTo(line, column) {
  const [start, end] = spanOf(line, column);
  box.focus();
  box.setSelectionRange(start, end);
  scrollToLine(line - 2);
}

/**
 * A copy of the text lies under the box, to carry the marks.
 * @param {import("../types").Diagnostic[]} faults
 */
function markFaults(faults) {
  const spans = faults.flatMap(({ line, column }) => (line ? [spanOf(line, column || 1)] : []));
  underlay.replaceChildren();
  let done = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start < done) continue;
    underlay.append(
      box.value.slice(done, start),
      element("mark", {}, box.value.slice(start, end) || " "),
    );
    done = end;
  }
  if (spans.length === 0) return;
  // The box's scroll bars let it scroll a little further than its text.
  underlay.append(`${box.value.slice(done)}    \n\n\n`);
  underlay.scrollTo(box.scrollLeft, box.scrollTop);
}

/** In place of a file, the box has the one board, as the library writes it. */
async function showFileBoard() {
  const text = view.value?.text?.trimEnd() ?? "";
  setValue(box, text);
  const { bytes } = await taskOf(state).catch(() => ({ bytes: null }));
  const name = bytes instanceof File ? bytes.name : "the address";
  byId("source").textContent = text
    ? `This board is from ${name}.`
    : `The text of ${name} is too long to show.`;
}

let shownPick = 0;

function showView() {
  const shown = view.value;
  if (!view.isCurrent) return;
  const isOwn = isShowable(state);
  const diagnostics = shown ? (shown.diagnostics ?? []) : asFault(view.failure);
  if (!isOwn) showFileBoard();
  byId("source").hidden = isOwn || !shown?.readable;
  showDiagnostics(byId("faults"), diagnostics, isOwn ? goTo : null, shown?.omitted);
  markFaults(isOwn ? diagnostics.filter(({ severity }) => severity === "error") : []);
  box.setAttribute("aria-invalid", `${!shown?.valid}`);
  choose(
    typed("rules", HTMLSelectElement),
    option("rules") ?? shown?.rules ?? choicesOf("rules")[0].name,
  );

  byId("steps").hidden = !shown || shown.count < 2;
  byId("form").hidden = !byId("steps").hidden;
  if (!shown) return;
  if (isOwn && shown.count > 1 && shown.pick !== shownPick && document.activeElement !== box) {
    scrollToLine(shown.line - 1);
  }
  shownPick = shown.pick;
  setValue(pick, `${shown.pick}`);
  pick.max = `${shown.count}`;
  byId("count").textContent = `of ${shown.count.toLocaleString("en")}`;
  enable(byId("previous"), shown.pick > 1);
  enable(byId("next"), shown.pick < shown.count);
}

/** @param {number} wanted */
function pickBoard(wanted) {
  change({ pick: Math.max(1, Math.min(Math.floor(wanted) || 1, view.value?.count ?? 1)) });
}

function takeTyping() {
  if (isShowable(state)) change({ ...sourceOf(box.value), pick: state.pick }, "text");
  else change({ ...sourceOf(box.value), options: optionsForOwnText() }, "text");
}

/** @param {string} form */
async function convert(form) {
  setOptions({ to: form || null }, "form");
  replaceBoard(await boardEngine.run("text", await taskOf(state)), "form");
  endStep();
}

export function startText() {
  const rules = typed("rules", HTMLSelectElement);
  const form = typed("form", HTMLSelectElement);
  rules.append(...optionsOf(choicesOf("rules")));
  form.append(element("option", { value: "" }, "any form"), ...optionsOf(choicesOf("to")));
  rules.onchange = () => setOptions({ rules: rules.value });
  form.onchange = () => convert(form.value).catch(complain);
  box.oninput = takeTyping;
  box.onblur = endStep;
  box.onscroll = () => underlay.scrollTo(box.scrollLeft, box.scrollTop);
  pick.onchange = () => pickBoard(pick.valueAsNumber);
  const picked = () => Math.min(state.pick, view.value?.count ?? 1);
  onClick("previous", () => pickBoard(picked() - 1));
  onClick("next", () => pickBoard(picked() + 1));
  view.listeners.push(showView);
  follow(() => {
    if (isShowable(state)) setValue(box, state.text);
    if (!view.isCurrent) underlay.replaceChildren();
    choose(form, option("to") ?? "");
  });
}
