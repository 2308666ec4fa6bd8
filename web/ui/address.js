// The state as the part of an address after its #. docs/page.md describes the form, which every
// later release must read.
import { notify } from "./dom.js";

/** @typedef {import("../types").State} State */

const MOST_OPTIONS = 1000;

/** @type {State} */
const WELCOME = {
  text: "CCCEEEEEEE/CCCBBBBBBB/CCCBBBBBBB/CCCBBBBBBB/AAGGGGGFFF/AAGGGGGFFF/AAGGGGGFFF/AAGGGGGFFF/AAGGGGGFFF/DDDDDDDDDD".replaceAll(
    "/",
    "\n",
  ),
  file: null,
  pick: 1,
  options: [
    ["poster", ""],
    ["style", "canvas"],
    ["paper", "A2"],
  ],
};

export const SAMPLE_TEXT = WELCOME.text;

/** @param {string} text */
function escaped(text) {
  // Chat programs cut a link at a bracket, a quote or a last full stop.
  return new URLSearchParams({ x: text })
    .toString()
    .slice(2)
    .replace(/%2C/g, ",")
    .replace(/%2F/g, "/")
    .replace(/\*|\.$/g, (c) => (c === "*" ? "%2A" : "%2E"));
}

/** @param {State} state */
export function encode({ text, file, pick, options }) {
  const source =
    file !== null
      ? `file=${escaped(file)}`
      : text.includes("/")
        ? `text=${escaped(text)}`
        : `board=${escaped(text.replaceAll("\n", "/"))}`;
  const flags = options.map(([name, value]) => escaped(name) + (value && `=${escaped(value)}`));
  return [source, ...(pick > 1 ? [`pick=${pick}`] : []), ...flags].join("&");
}

/**
 * Control characters could steer the terminal that the shown command is pasted into.
 * @param {string} value
 */
export const withoutControls = (value) => value.replace(/(?!\n)\p{Cc}/gu, " ");

/** @param {string} address @returns {State} */
export function decode(address) {
  if (address === "") return WELCOME;
  const fields = new URLSearchParams(address);
  const text = fields.get("text") ?? fields.get("board")?.replaceAll("/", "\n") ?? WELCOME.text;
  const file = fields.get("file");
  let options = [...fields].filter(([name]) => !["board", "text", "file", "pick"].includes(name));
  if (options.length > MOST_OPTIONS) {
    notify("The link has more than the limit of 1,000 options, so none is used.");
    options = [];
  }
  return {
    text: file === null ? text : "",
    file,
    pick: Math.min(Math.max(parseInt(fields.get("pick") ?? "", 10) || 1, 1), 1e9),
    options: options.map(([name, value]) => [name, withoutControls(value)]),
  };
}
