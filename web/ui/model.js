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
  /**
   * The state that it is of.
   * @type {State | null}
   */
  of = null;
  /** @type {(() => void)[]} */
  listeners = [];

  /**
   * @param {Engine} engine
   * @param {string} doing
   * @param {(task: import("../types").Task) => Promise<T>} work
   */
  constructor(engine, doing, work) {
    const update = coalesced(async () => {
      const of = state;
      if (of === this.of) return;
      try {
        const value = await track(doing, taskOf(of).then(work), () => engine.cancel(), this.renew);
        Object.assign(this, { value, failure: "", of });
      } catch (error) {
        if (error instanceof Cancelled || !(error instanceof Error)) return;
        Object.assign(this, { value: null, failure: error.message, of });
      }
      for (const listener of this.listeners) listener();
    });
    this.renew = () => {
      engine.hurry();
      update();
    };
  }

  /** The value, if it is of the present state. */
  get current() {
    return this.of === state ? this.value : null;
  }
}

/**
 * Whether the text box can show a state's source as it is.
 * @param {State} of
 */
export const isShowable = (of) => of.file === null && of.text.length <= LONGEST_TEXT;

export const view = new Outcome(boardEngine, "Reading the board…", (task) =>
  boardEngine.run("view", { task, withText: !isShowable(task) }),
);
export const picture = new Outcome(pictureEngine, "Drawing…", (task) =>
  pictureEngine.run("picture", task),
);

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
