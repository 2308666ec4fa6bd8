// Faults and warnings, with the buttons that mend them.
import { capitalized, element } from "./dom.js";
import { setOptions } from "./state.js";

const MOST_SHOWN = 2;

/** @typedef {import("../types").Diagnostic} Diagnostic */

/** @param {Diagnostic} found @param {((line: number, column: number) => void) | null} goTo */
function diagnostic({ severity, message, line, column, excerpt, hint, rules, option }, goTo) {
  const where = `Line ${line}${column ? `, column ${column}` : ""}`;
  const place = !line
    ? ""
    : goTo
      ? element("button", { className: "place", onclick: () => goTo(line, column || 1) }, where)
      : where;
  return element(
    "div",
    { className: `diagnostic ${severity}` },
    element("p", {}, ...(place ? [place, `: ${message}`] : [capitalized(message)])),
    excerpt && !goTo ? element("pre", {}, excerpt) : "",
    hint ? element("p", { className: "note" }, hint) : "",
    rules
      ? element("button", { onclick: () => setOptions({ rules }) }, `Use the rules ${rules}`)
      : "",
    option === undefined
      ? ""
      : element("button", { onclick: () => setOptions({ [option]: null }) }, "Remove this option"),
  );
}

/** @param {string} message @returns {Diagnostic[]} */
export const asFault = (message) => [{ severity: "error", message }];

/**
 * @param {HTMLElement} place
 * @param {Diagnostic[]} all
 * @param {Parameters<typeof diagnostic>[1]} goTo null where the lines are not in the text box
 */
export function showDiagnostics(place, all, goTo = null, omitted = 0) {
  // The hint at another rule set comes with the last fault.
  const shown = all.filter(({ rules }, i) => rules || i < MOST_SHOWN);
  const more = all.length - shown.length + omitted;
  const content = JSON.stringify([shown, more, !goTo]);
  // A screen reader would repeat what is put there again.
  if (place.dataset.content === content) return;
  place.dataset.content = content;
  const rest =
    more > 0
      ? [{ severity: all[0].severity, message: `and ${more.toLocaleString("en")} more` }]
      : [];
  place.replaceChildren(...[...shown, ...rest].map((found) => diagnostic(found, goTo)));
}
