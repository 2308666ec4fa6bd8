// The options that are at hand: what to make, its style, palette, title and paper.
import { SAMPLE_TEXT } from "./address.js";
import {
  byId,
  choose,
  element,
  enable,
  imageAddress,
  onClick,
  optionsOf,
  press,
  setValue,
  typed,
} from "./dom.js";
import { complain } from "./engine.js";
import { bearsOnBoard, catalog, choicesOf, picture, pictureEngine, view } from "./model.js";
import {
  earlierStates,
  endStep,
  follow,
  isOn,
  option,
  optionsWith,
  setOptions,
  state,
  taskOf,
} from "./state.js";

/** The samples of the styles wait until the user pauses, and show no more tiles than this. */
const PAUSE_MS = 150;
const MOST_SAMPLE_TILES = 100;
const SAMPLE = { text: SAMPLE_TEXT, file: null, pick: 1 };
const SHOWN_IN_SAMPLES = ["palette", "seed", "ink"];

/**
 * What each kind of picture does to the options. The others stay as they are.
 * @type {Record<string, Record<string, string | null>>}
 */
const KINDS = {
  Art: { poster: null, paper: null, landscape: null },
  Poster: { poster: "" },
  Figure: { poster: null, preset: "journal", paper: null, landscape: null, style: null },
};

const kindOf = (of = state) =>
  isOn("poster", of) ? "Poster" : option("preset", of) === "journal" ? "Figure" : "Art";

/**
 * The value that an option last had in a kind of picture that leaves it to the user.
 * @param {string} name
 */
function lastChosen(name) {
  for (const earlier of earlierStates()) {
    if (name in KINDS[kindOf(earlier)]) continue;
    return name === "landscape" ? (isOn(name, earlier) ? "" : null) : option(name, earlier) ?? null;
  }
  return null;
}

/**
 * Changes the kind of picture, and brings back the options that the present kind took away.
 * @param {string} kind
 */
function make(kind) {
  const taken = Object.entries(KINDS[kindOf()]).filter(
    ([name, value]) => !(name in KINDS[kind]) && (option(name) ?? null) === value,
  );
  const changes = {
    ...KINDS[kind],
    ...Object.fromEntries(taken.map(([name]) => [name, lastChosen(name)])),
  };
  const after = { ...state, options: optionsWith(changes) };
  if (kind === "Poster" && !option("paper", after)) changes.paper = "A2";
  if (kind !== "Figure" && option("preset", after) === "journal") changes.preset = null;
  setOptions(changes);
}

/**
 * Does some work whenever the board and its picture have been current for a moment.
 * @param {() => Promise<void>} work
 */
function afterPauses(work) {
  let timer = 0;
  function schedule() {
    clearTimeout(timer);
    if (view.isCurrent && picture.isCurrent)
      timer = setTimeout(() => work().catch(complain), PAUSE_MS);
  }
  follow(schedule);
  view.listeners.push(schedule);
  picture.listeners.push(schedule);
}

/**
 * Adds a button that is pressed while `isChosen`.
 * @param {string} group
 * @param {HTMLButtonElement} button
 * @param {() => boolean} isChosen
 */
function addChoice(group, button, isChosen) {
  byId(group).append(button);
  follow(() => press(button, isChosen()));
}

function startStyles() {
  const images = choicesOf("style").map(({ name, help }, i) => {
    const image = element("img", { alt: "" });
    const onclick = () => setOptions({ style: i === 0 ? null : name });
    addChoice(
      "styles",
      element("button", { title: help, onclick }, image, name),
      () => (option("style") ?? (i === 0 ? name : "")) === name,
    );
    return image;
  });
  const shown = { of: "" };
  async function drawSamples() {
    const board = view.value;
    const suits = board?.valid && board.complete && board.tiles <= MOST_SAMPLE_TILES;
    const options = state.options.filter(
      ([name]) => SHOWN_IN_SAMPLES.includes(name) || (suits && bearsOnBoard(name)),
    );
    const wanted = { ...(suits ? state : SAMPLE), options };
    const of = JSON.stringify(wanted);
    if (of === shown.of) return;
    const samples = await pictureEngine.run("styles", await taskOf(wanted));
    samples.forEach((svg, i) => (images[i].src = imageAddress(svg)));
    Object.assign(shown, { of });
  }
  afterPauses(drawSamples);
}

/** The library tells whether a seed changes the picture. A small board stands in for a large one. */
function startComposing() {
  const seed = () => Number(option("seed")) || 0;
  /** @type {{of: import("../types").State, next: number | null} | null} */
  let found = null;
  afterPauses(async () => {
    const of = state;
    const isSmall = (view.value?.tiles ?? 0) <= MOST_SAMPLE_TILES;
    const options = of.options.filter(([name]) => !bearsOnBoard(name));
    const input = { seed: seed(), task: await taskOf(isSmall ? of : { ...SAMPLE, options }) };
    found = { of, next: await pictureEngine.run("nextSeed", input) };
    if (of === state) enable(byId("compose"), found.next !== null);
  });
  byId("compose").onclick = () => {
    const next = found?.of === state ? found.next : seed() + 1;
    if (next !== null) setOptions({ seed: `${next}` });
  };
}

function startPalettes() {
  catalog.palettes.forEach(({ name, help, colors }, i) => {
    const isUsual = () => i === 0 && option("preset") === undefined;
    const onclick = () => setOptions({ palette: isUsual() ? null : name });
    const button = element(
      "button",
      { title: `${name}: ${help}`, onclick },
      ...colors.slice(0, 4).map((color) => {
        const swatch = element("span");
        swatch.style.background = color;
        return swatch;
      }),
    );
    button.setAttribute("aria-label", name);
    addChoice("palettes", button, () => (option("palette") ?? (isUsual() ? name : "")) === name);
  });
}

function startPaper() {
  const paper = typed("paper", HTMLSelectElement);
  paper.append(element("option", { value: "" }, "None"), ...optionsOf(choicesOf("paper")));
  paper.onchange = () =>
    setOptions(paper.value ? { paper: paper.value } : { paper: null, landscape: null });
  onClick("landscape", () => setOptions({ landscape: isOn("landscape") ? null : "" }));
  follow(() => {
    choose(paper, option("paper") ?? "");
    press(byId("landscape"), isOn("landscape"));
    enable(byId("landscape"), option("paper") !== undefined || isOn("landscape"));
  });
}

function startTitle() {
  const title = typed("title", HTMLInputElement);
  title.oninput = () => setOptions({ title: title.value || null }, "title");
  title.onblur = endStep;
  follow(() => setValue(title, option("title") ?? ""));
  picture.listeners.push(() => {
    title.placeholder = isOn("poster")
      ? (byId("picture").querySelector("title")?.textContent ?? "")
      : "";
  });
}

export function startDesign() {
  for (const kind of Object.keys(KINDS)) {
    const onclick = () => kind === kindOf() || make(kind);
    addChoice("kinds", element("button", { onclick }, kind), () => kind === kindOf());
  }
  startStyles();
  startComposing();
  startPalettes();
  startTitle();
  startPaper();
}
