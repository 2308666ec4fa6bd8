// The command that makes the same picture.
import { catalog } from "./model.js";
import { isOn, option } from "./state.js";

/** A PNG without a size of its own gets this one, which prints at 300 dpi. */
const PRINT_SIZE = "10in";
/** @type {Record<string, string>} */
const EXTENSIONS = { png: "png", svg: "svg", tikz: "tex" };

/** @param {string} word */
const quoted = (word) =>
  /^[\w%+,./:@-][\w%+,./:=@-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** @param {string} name */
const rowOf = (name) => catalog.options.find((each) => each.name === name);

/**
 * @param {import("../types").Options} options
 * @param {string} format
 * @returns {import("../types").Options}
 */
export function optionsFor(options, format) {
  const isSized = options.some(
    ([name]) => ["paper", "preset", "dpi"].includes(name) || rowOf(name)?.argument === "LENGTH",
  );
  return format === "png" && !isSized ? [...options, ["size", PRINT_SIZE]] : options;
}

/** @param {string} format */
export function fileName(format) {
  const stem = isOn("poster") ? "poster" : option("preset") === "journal" ? "figure" : "art";
  return `${stem}.${EXTENSIONS[format]}`;
}

/** @param {[string, string]} setting @returns {string[]} */
function flag([name, value]) {
  if (rowOf(name)?.argument) return name === "to" ? [] : [`--${name} ${quoted(value)}`];
  if (rowOf(name)) return [value === "false" ? `--no-${name}` : `--${name}`];
  return name.startsWith("no-") && rowOf(name.slice(3)) ? [`--${name}`] : [];
}

/**
 * The command's parts, each with its value.
 * @param {{input: string, pick: number | null, options: import("../types").Options}} job
 * @param {string} format
 */
export function commandFor({ input, pick, options }, format) {
  const path = input.replace(/\p{Cc}/gu, "?").replace(/^-/, "./-");
  return [
    "mondrian render",
    quoted(path),
    ...(pick === null ? [] : [`--pick ${pick}`]),
    ...optionsFor(options, format).flatMap(flag),
    `-o ${fileName(format)}`,
  ];
}
