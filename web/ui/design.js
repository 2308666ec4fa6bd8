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
import { endStep, follow, isOn, option, setOptions, state, taskOf } from "./state.js";

/** The samples of the styles wait until the user pauses, and show no more tiles than this. */
const PAUSE_MS = 150;
const MOST_SAMPLE_TILES = 100;
const SHOWN_IN_SAMPLES = ["palette", "seed", "ink"];

/** @type {Record<string, () => Parameters<typeof setOptions>[0]>} */
const KINDS = {
  Art: () => ({ poster: null, preset: null, paper: null, landscape: null }),
  Poster: () => ({ poster: "", preset: null, paper: option("paper") ?? "A2" }),
  Figure: () => ({ poster: null, preset: "journal", paper: null, landscape: null, style: null }),
};

const kindNow = () =>
  isOn("poster") ? "Poster" : option("preset") === "journal" ? "Figure" : "Art";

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
  let timer = 0;
  const shown = { of: "" };
  async function drawSamples() {
    const board = view.value;
    const suits =
      board?.valid &&
      board.tiles <= MOST_SAMPLE_TILES &&
      board.coverage === board.rows * board.columns;
    const options = state.options.filter(
      ([name]) => SHOWN_IN_SAMPLES.includes(name) || (suits && bearsOnBoard(name)),
    );
    const wanted = { ...(suits ? state : { text: SAMPLE_TEXT, file: null, pick: 1 }), options };
    const of = JSON.stringify(wanted);
    if (of === shown.of) return;
    const samples = await pictureEngine.run("styles", await taskOf(wanted));
    samples.forEach((svg, i) => (images[i].src = imageAddress(svg)));
    Object.assign(shown, { of });
  }
  function schedule() {
    clearTimeout(timer);
    if (view.isCurrent && picture.isCurrent)
      timer = setTimeout(() => drawSamples().catch(complain), PAUSE_MS);
  }
  follow(schedule);
  view.listeners.push(schedule);
  picture.listeners.push(schedule);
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
  for (const [kind, changes] of Object.entries(KINDS)) {
    const onclick = () => kind === kindNow() || setOptions(changes());
    addChoice("kinds", element("button", { onclick }, kind), () => kind === kindNow());
  }
  startStyles();
  onClick("compose", () => setOptions({ seed: `${(Number(option("seed")) || 0) + 1}` }));
  startPalettes();
  startTitle();
  startPaper();
}
