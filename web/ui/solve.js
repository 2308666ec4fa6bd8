// Solving the board's size in a worker of its own.
import { enteredSize, say } from "./board.js";
import { byId, capitalized, onClick, typed } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { optionsForOwnText, replaceBoard, takesMoves } from "./model.js";
import { endStep, follow, state } from "./state.js";

const engine = new Engine();
/**
 * The board that the search put there last, or null when none is going on.
 * @type {{text: string, file: string | null} | null}
 */
let shown = null;

/** @param {string} text */
function show(text) {
  shown = null;
  replaceBoard(text, "solve");
  shown = state;
}

/** @param {import("../types").Search} search */
function watch({ seconds, lowerBound, text }) {
  if (text) show(text);
  const bound = lowerBound > 0 ? ` No score below ${lowerBound} is possible.` : "";
  say(`Searching for ${Math.floor(seconds)} s.${bound}`);
}

async function solve() {
  if (!typed("size", HTMLFormElement).reportValidity()) return;
  // The seed that is at hand is that of the composition.
  const options = optionsForOwnText().filter(([name]) => ["rules", "to"].includes(name));
  endStep();
  shown = state;
  byId("solve").textContent = "Stop";
  byId("move").setAttribute("aria-busy", "true");
  try {
    const { proven, text } = await engine.run("solve", { size: enteredSize(), options }, watch);
    if (text) show(text);
    say(
      !text
        ? "No tiling of this size obeys the rules."
        : !takesMoves()
          ? "Solved. The pieces cover the board."
          : proven
            ? "Solved. No board is better."
            : "This is the best board that the search found.",
    );
  } catch (error) {
    if (error instanceof Cancelled) say("The search was stopped.");
    else if (error instanceof Error) say(capitalized(error.message), true);
  }
  shown = null;
  byId("solve").textContent = "Solve";
  byId("move").removeAttribute("aria-busy");
}

export function startSolving() {
  onClick("solve", () => (shown ? engine.cancel() : solve()));
  // A search must not overwrite a board that the user has made since.
  follow(() => {
    if (shown && (shown.text !== state.text || shown.file !== state.file)) engine.cancel();
  });
}
