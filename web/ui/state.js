// The one state of the page. Each change is a step of Undo and an entry of the browser's history.
import { decode, encode } from "./address.js";
import { notify } from "./dom.js";
import { findFile, keepFile } from "./files.js";

/** @typedef {import("../types").State} State */

/** A longer text would stall the text box, and be too much for an address. */
export const LONGEST_TEXT = 100000;
const MOST_STEPS = 500;
const RETRY_MS = 500;

const addressNow = () => location.hash.slice(1);

export let state = decode(addressNow());
/** Browsers keep only 50 entries, so Undo has a list of its own. */
let steps = restoredSteps();
/** What made the last step, if more of the same may join it. */
let lastCause = "";
let retry = 0;
/** @type {(() => void)[]} */
const listeners = [];

/** @returns {{addresses: string[], at: number}} */
function restoredSteps() {
  try {
    const stored = JSON.parse(sessionStorage.getItem("mondrian") ?? "");
    if (stored.addresses[stored.at] === encode(state)) return stored;
  } catch {
    // This is the first visit, or the browser forbids storage.
  }
  return { addresses: [encode(state)], at: 0 };
}

addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem("mondrian", JSON.stringify(steps));
  } catch {
    // Only the steps to undo are lost.
  }
});

/**
 * Browsers refuse to change the address many times a second, some in silence.
 * @param {boolean} isNewEntry
 */
function writeAddress(isNewEntry) {
  const wanted = encode(state);
  clearTimeout(retry);
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", `#${wanted}`);
  } catch {
    // It is tried again below.
  }
  if (addressNow() !== wanted) retry = setTimeout(() => writeAddress(isNewEntry), RETRY_MS);
}

/** @param {State} next */
function adopt(next) {
  state = next;
  for (const listener of listeners) listener();
}

/** @param {string} address */
function addStep(address) {
  const addresses = [...steps.addresses.slice(0, steps.at + 1), address].slice(-MOST_STEPS);
  steps = { addresses, at: addresses.length - 1 };
}

/**
 * Changes with the same `cause`, such as the keys typed into one field, are one step.
 * @param {Partial<State>} changes
 */
export function change(changes, cause = "") {
  const next = { ...state, ...changes };
  const address = encode(next);
  if (address === encode(state)) return;
  const joins = cause !== "" && cause === lastCause;
  if (joins) steps.at--;
  addStep(address);
  lastCause = cause;
  adopt(next);
  writeAddress(!joins);
}

export function endStep() {
  lastCause = "";
}

/** @param {number} by -1 to undo, 1 to redo */
export const canStep = (by) => steps.at + by in steps.addresses;

/** @param {number} by */
export function step(by) {
  if (!canStep(by)) return;
  steps.at += by;
  endStep();
  adopt(decode(steps.addresses[steps.at]));
  writeAddress(true);
}

/** The states that Undo would go through, the latest first. */
export function* earlierStates() {
  for (let at = steps.at - 1; at >= 0; at--) yield decode(steps.addresses[at]);
}

addEventListener("popstate", () => {
  const next = decode(addressNow());
  const by = [0, -1, 1].find((near) => steps.addresses[steps.at + near] === encode(next));
  if (by === undefined) addStep(encode(next));
  else steps.at += by;
  clearTimeout(retry);
  endStep();
  adopt(next);
});

/**
 * Calls a listener now, and after each change.
 * @param {() => void} listener
 */
export function follow(listener) {
  listeners.push(listener);
  listener();
}

/**
 * The last value of an option.
 * @param {string} name
 */
export const option = (name, of = state) => of.options.filter(([each]) => each === name).pop()?.[1];

/** @param {string} name */
export function isOn(name, of = state) {
  const last = of.options.filter(([each]) => each === name || each === `no-${name}`).pop();
  return last?.[0] === name && last[1] !== "false";
}

/**
 * The options with some replaced: by a value, by several, or by none for null.
 * @param {Record<string, string | string[] | null>} changes
 * @returns {import("../types").Options}
 */
export function optionsWith(changes) {
  const replaced = Object.keys(changes).flatMap((name) => [name, `no-${name}`]);
  return [
    ...state.options.filter(([name]) => !replaced.includes(name)),
    ...Object.entries(changes).flatMap(([name, values]) =>
      [values ?? []].flat().map((value) => /** @type {[string, string]} */ ([name, value])),
    ),
  ];
}

/** @param {Parameters<typeof optionsWith>[0]} changes */
export const setOptions = (changes, cause = "") => change({ options: optionsWith(changes) }, cause);

/**
 * The part of a state that holds a text or a file.
 * @param {string | File} given
 */
export function sourceOf(given) {
  if (typeof given === "string" && given.length <= LONGEST_TEXT) {
    return { text: given, file: null, pick: 1 };
  }
  const file = typeof given === "string" ? new File([given], "board.txt") : given;
  const warn = () => notify("This browser cannot keep the file, so a reload will need it again.");
  return { text: "", file: keepFile(file, warn), pick: 1 };
}

/** @param {State} of @returns {Promise<import("../types").Task>} */
export async function taskOf(of) {
  const file = of.file === null ? null : await findFile(of.file);
  const name = file?.name.replace(/\.gz$/i, "").replace(/(.)\.[^.]*$/, "$1") ?? "board";
  return { ...of, bytes: file, name };
}
