// Boards that come from outside: opened, dropped or pasted.
import { byId, onClick, typed } from "./dom.js";
import { complain } from "./engine.js";
import { replaceBoard, view } from "./model.js";
import { LONGEST_TEXT, change, endStep, optionsWith, sourceOf, state } from "./state.js";

/**
 * The state whose file is a picture, which gives way to the text of its board.
 * @type {import("../types").State | null}
 */
let picture = null;

/**
 * The text that a text box would hold without loss, or null.
 * @param {File} file
 */
async function plainText(file) {
  if (file.size > LONGEST_TEXT) return null;
  const text = await file.text();
  return /[\0\ufffd]/.test(text) ? null : text.replace(/\r\n?/g, "\n");
}

/** @param {File | string} given */
async function open(given) {
  const head = typeof given === "string" ? given.slice(0, 2048) : await given.slice(0, 2048).text();
  const isPicture = /^.PNG|<(\w+:)?svg/.test(head);
  const file = typeof given === "string" ? new File([given], "board.svg") : given;
  if (isPicture) {
    endStep();
    // The picture brings its own rule set.
    change({ ...sourceOf(file), options: optionsWith({ rules: null }) }, "picture");
    picture = state;
  } else {
    change(sourceOf(typeof given === "string" ? given : ((await plainText(file)) ?? file)));
  }
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const file = event.clipboardData?.files[0];
  const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
  const target = event.target instanceof Element ? event.target : null;
  const isInBox = target === byId("text");
  if (isInBox ? text !== "" && text.length <= LONGEST_TEXT : target?.matches("input, textarea"))
    return;
  // A spreadsheet offers a picture of its cells beside their text.
  const given = text && text !== file?.name ? text : file;
  if (!given) return;
  event.preventDefault();
  open(given).catch(complain);
}

export function startOpening() {
  const chooser = typed("file", HTMLInputElement);
  onClick("open", () => chooser.click());
  chooser.onchange = () => {
    if (chooser.files?.[0]) open(chooser.files[0]).catch(complain);
    chooser.value = "";
  };
  document.onpaste = paste;
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files") && event.target === byId("text")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  };
  document.ondragleave = () => document.body.classList.remove("dropping");
  document.ondrop = (event) => {
    const isOurs = document.body.classList.contains("dropping") || event.dataTransfer?.files.length;
    document.body.classList.remove("dropping");
    const given = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain");
    if (!isOurs || !given) return;
    event.preventDefault();
    open(given).catch(complain);
  };
  view.listeners.push(() => {
    const shown = state === picture && view.isCurrent ? view.value : null;
    if (shown?.text && shown.count === 1) replaceBoard(shown.text, "picture");
  });
}
