// What the library says of the state: the board as it was read, and its picture. Each has a worker
// of its own, so a picture that takes long does not hold up the game.
import { Cancelled, Engine, coalesced } from "./engine.js";
import {
  LONGEST_TEXT,
  change,
  follow,
  option,
  optionsWith,
  sourceOf,
  state,
  taskOf,
} from "./state.js";
import { track } from "./work.js";

/** @typedef {import("../types").State} State */

export const boardEngine = new Engine();
export const pictureEngine = new Engine();

/** @type {import("../types").Catalog} */
export let catalog;

/**
 * A result that follows the state.
 * @template T
 */
class Outcome {
  /** @type {T | null} */
  value = null;
  failure = "";
  /** @type {(() => void)[]} */
  listeners = [];
  /** What the result is of, and what is being worked on. */
  #done = "";
  #begun = "";

  /**
   * @param {Engine} engine
   * @param {string} doing
   * @param {(name: string) => boolean} dependsOn an option
   * @param {(task: import("../types").Task) => Promise<T>} work
   */
  constructor(engine, doing, dependsOn, work) {
    this.input = () =>
      JSON.stringify({ ...state, options: state.options.filter(([name]) => dependsOn(name)) });
    const update = coalesced(async () => {
      if (this.isCurrent) return;
      this.#done = "";
      this.#begun = this.input();
      try {
        this.value = await track(
          doing,
          taskOf(state).then(work),
          () => engine.cancel(),
          this.renew,
        );
        this.failure = "";
      } catch (error) {
        if (error instanceof Cancelled || !(error instanceof Error)) return;
        this.value = null;
        this.failure = error.message;
      }
      this.#done = this.#begun;
      for (const listener of this.listeners) listener();
    });
    this.renew = () => {
      if (this.input() !== this.#begun) engine.hurry();
      update();
    };
  }

  get isCurrent() {
    return this.#done === this.input();
  }
}

/**
 * Whether the text box can show a state's source as it is.
 * @param {State} of
 */
export const isShowable = (of) => of.file === null && of.text.length <= LONGEST_TEXT;

/**
 * Whether an option changes how a board is read, checked or written.
 * @param {string} name
 */
export function bearsOnBoard(name) {
  const row = catalog.options.find((each) => [each.name, `no-${each.name}`].includes(name));
  return Boolean(row?.reads) || ["rules", "complete", "no-complete", "to"].includes(name);
}

export const view = new Outcome(boardEngine, "Reading the board…", bearsOnBoard, (task) =>
  boardEngine.run("view", { task, mostText: isShowable(task) ? 0 : LONGEST_TEXT }),
);
export const picture = new Outcome(
  pictureEngine,
  "Drawing…",
  () => true,
  (task) => pictureEngine.run("picture", task),
);

/** Whether moves can be made under the rules of the board that is shown. */
export const takesMoves = () => !catalog.unplayableRules.includes(view.value?.rules ?? "");

/** Starts both workers. */
export async function loadCatalog() {
  pictureEngine.start();
  catalog = await boardEngine.run("catalog", undefined);
}

export function startModel() {
  follow(view.renew);
  follow(picture.renew);
}

/**
 * The options for text that the library wrote. Those for reading have had their effect, and a rule
 * set that came with a picture must now be named.
 */
export function optionsForOwnText() {
  const spent = catalog.options.filter(({ reads, name }) => reads && name !== "strict");
  const rules = option("rules") ?? view.value?.rules;
  return optionsWith({
    ...Object.fromEntries(spent.map(({ name }) => [name, null])),
    rules: rules === rulesChoices()[0].name ? null : (rules ?? null),
  });
}

/**
 * Makes a board that the library wrote the only one.
 * @param {string} text
 */
export function replaceBoard(text, cause = "") {
  change({ ...sourceOf(text.trimEnd()), options: optionsForOwnText() }, cause);
}

/** @param {string} name */
export const choicesOf = (name) =>
  catalog.options.find((each) => each.name === name)?.choices ?? [];

const rulesChoices = () => choicesOf("rules");
