// A control for each option of the library's table.
import { withoutControls } from "./address.js";
import { byId, capitalized, element, optionsOf, setValue } from "./dom.js";
import { catalog, picture } from "./model.js";
import { endStep, follow, isOn, setOptions, state } from "./state.js";

/** @typedef {import("../types").Option} Option */

/** These have controls elsewhere, which reach all their values. */
const ELSEWHERE = ["style", "title", "poster", "landscape", "rules", "to"];
/** What stands for an empty text, as in a shell. An empty field leaves the option out. */
const EMPTY = "''";

/** @param {Option} option */
function checkbox({ name }) {
  const box = element("input", { type: "checkbox", name });
  box.onchange = () => setOptions({ [name]: box.checked ? "" : null });
  follow(() => (box.checked = isOn(name)));
  return box;
}

/** @param {Option} option */
function field({ name, argument = "", repeats, choices }) {
  const box = element(repeats ? "textarea" : "input", {
    name,
    dir: "auto",
    spellcheck: false,
    autocomplete: "off",
  });
  box.placeholder = choices?.map((each) => each.name).join(", ") ?? argument.toLowerCase();
  box.autocapitalize = "off";
  const typedValues = () =>
    box.value
      .split("\n")
      .filter(Boolean)
      .map((value) => (value === EMPTY ? "" : withoutControls(value)));
  box.oninput = () => setOptions({ [name]: typedValues() }, name);
  box.onblur = endStep;
  follow(() => {
    const values = state.options
      .filter(([each]) => each === name)
      .map(([, value]) => value)
      .slice(repeats ? 0 : -1);
    if (JSON.stringify(values) === JSON.stringify(typedValues())) return;
    setValue(box, values.map((value) => value || EMPTY).join("\n"));
  });
  picture.listeners.push(() => {
    box.setAttribute(
      "aria-invalid",
      `${Boolean(picture.value?.diagnostics.some((each) => each.option === name))}`,
    );
  });
  return box;
}

/** @param {Option} option */
function control(option) {
  const name = capitalized(option.name.replaceAll("-", " "));
  const help = element("span", { className: "note" }, capitalized(option.help));
  if (!option.argument)
    return element("label", { className: "switch" }, checkbox(option), name, help);
  const box = field(option);
  if (!option.choices) return element("label", {}, name, box, help);
  const list = element("datalist", { id: `choices-${option.name}` }, ...optionsOf(option.choices));
  box.setAttribute("list", list.id);
  return element("label", {}, name, box, list, help);
}

export function startOptions() {
  const offered = catalog.options.filter(({ name }) => !ELSEWHERE.includes(name));
  for (const group of new Set(offered.map((each) => each.group))) {
    byId("more").append(
      element("h3", {}, group),
      ...offered.filter((each) => each.group === group).map(control),
    );
  }
}
