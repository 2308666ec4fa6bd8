// Turning one line of text into glyphs, from left to right.
import { browserPiece } from "./fallback.js";
import { inter } from "./inter.js";
import { memoized } from "./memo.js";

/** @typedef {import("./types").Spaced} Spaced */

const RIGHT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const LEFT = `(?:(?!${RIGHT})[\\p{L}\\p{M}])`;
/**
 * A stretch in one direction, amid text in the other.
 * @param {string} own
 * @param {string} other
 */
const stretch = (own, other) => new RegExp(`(${own}(?:(?:(?!${other}).)*(?:${own}|\\d))?)`, "u");
const RIGHT_STRETCH = stretch(RIGHT, LEFT);
const LEFT_STRETCH = stretch(LEFT, RIGHT);
const STARTS_RIGHT = new RegExp(`^\\P{L}*${RIGHT}`, "u");

const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
export const IDEOGRAPH =
  "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}" +
  "\\p{Emoji_Presentation}\\u3001-\\u303f\\uff01-\\uff60]";
const STANDS_ALONE = new RegExp(`^${IDEOGRAPH}|\ufe0f`, "u");

/** Text that needs no segmenter, which is slow. */
const PLAIN = /^[ -\u02ff\u0370-\u0482\u2010-\u2027]*$/;
const segmenter = new Intl.Segmenter();

/**
 * The characters with their accents.
 * @param {string} text
 */
export function graphemes(text) {
  return PLAIN.test(text) ? [...text] : Array.from(segmenter.segment(text), (each) => each.segment);
}

/** @param {string} text */
export const isRightToLeft = (text) => STARTS_RIGHT.test(text);

/**
 * Cuts text into runs that are shaped together, in Inter or by the browser.
 * @param {string} text
 * @param {(grapheme: string) => boolean} inInter
 */
function runsOf(text, inInter) {
  /** @type {{text: string, kind: "inter" | "browser" | "alone" | "invisible"}[]} */
  const runs = [];
  for (const grapheme of graphemes(text)) {
    const kind = INVISIBLE.test(grapheme)
      ? "invisible"
      : inInter(grapheme)
        ? "inter"
        : STANDS_ALONE.test(grapheme)
          ? "alone"
          : "browser";
    const last = runs[runs.length - 1];
    if (last?.kind === kind && kind !== "alone") last.text += grapheme;
    else runs.push({ text: grapheme, kind });
  }
  return runs.filter((run) => run.kind !== "invisible");
}

/**
 * @param {string} text
 * @param {import("./types").Face} face
 * @param {boolean} rightToLeft
 * @returns {Spaced[]}
 */
function shapeStretch(text, face, rightToLeft) {
  const own = inter(face.weight);
  const usesInter = face.font === "Inter" && !rightToLeft;
  const runs = runsOf(text, (each) => usesInter && own.has(each) && !EMOJI.test(each));
  return (rightToLeft ? runs.reverse() : runs).flatMap((run) =>
    run.kind === "inter" ? own.shape(run.text) : browserPiece(run.text, face, rightToLeft),
  );
}

/**
 * @param {string} text
 * @param {import("./types").Face} face
 * @param {boolean} rightToLeft of its paragraph
 */
function shape(text, face, rightToLeft) {
  const stretches = text
    .split(rightToLeft ? LEFT_STRETCH : RIGHT_STRETCH)
    .map((part, i) => shapeStretch(part, face, rightToLeft === (i % 2 === 0)));
  return (rightToLeft ? stretches.reverse() : stretches).flat();
}

/** Layout tries a paragraph at many widths, and so asks for the same lines again. */
export const shapeLine = memoized(shape);
