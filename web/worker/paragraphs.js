// Breaking text into lines and placing them, as Pango does for the command.
import { boundsOf } from "./glyphs.js";
import { inter } from "./inter.js";
import { IDEOGRAPH, graphemes, isRightToLeft, shapeLine } from "./line.js";

/** @typedef {import("./types").TextStyle} TextStyle */

const MOST_BYTES = 4000;
/** Joined scripts fall apart when their letters are spaced. */
const JOINED = /[\u0580-\u1fff]/;

// The common cases of Unicode's rules for where a line may end.
const OPENING = "[([{（「『【]";
const CLOSING = "[ )\\]}!?,.:;/、。，．！？：；）」』】\\p{M}\\u200d\\p{Emoji_Modifier}]";
const BREAK = new RegExp(
  `(?<!${OPENING} *|\\u200d)(?!${CLOSING})(?:(?<=[ \\u200b])|(?![-–|…"'’”])(?:` +
    `(?<=[-/])(?!\\d)|(?<=[–—|!?…}]|${IDEOGRAPH})|(?=—|${IDEOGRAPH})))`,
  "u",
);

/** @param {import("./types").Spaced[]} spaced @param {number} tracking */
const widthOf = (spaced, tracking) =>
  spaced.reduce((sum, { advance }) => sum + advance, tracking * Math.max(0, spaced.length - 1));

/**
 * The largest count of parts that `fits`. Their own widths give a guess, which is then corrected.
 * @param {string[]} parts
 * @param {(part: string) => number} share of the room that a part takes by itself
 * @param {(count: number) => boolean} fits
 */
function mostParts(parts, share, fits) {
  let count = 0;
  for (let used = 0; count < parts.length && (used += share(parts[count])) <= 1;) count++;
  while (count > 0 && !fits(count)) count--;
  while (count < parts.length && fits(count + 1)) count++;
  return count;
}

/**
 * @param {string} paragraph
 * @param {TextStyle} style
 * @param {{shortened: boolean, breaksWord: boolean}} notes
 */
function breakLines(paragraph, style, notes) {
  const rightToLeft = isRightToLeft(paragraph);
  const face = { font: style.font, weight: style.weight };
  /**
   * A line's last letter is still kerned to the character that is `cut` off after it.
   * @param {string} text
   */
  function line(text, cut = "", ending = "") {
    let spaced = shapeLine(text + (rightToLeft ? ending : cut), face, rightToLeft);
    if (cut && !rightToLeft) spaced = [...spaced.slice(0, -1), ...shapeLine(ending, face, false)];
    return { text: text + ending, rightToLeft, spaced, width: widthOf(spaced, style.tracking) };
  }
  /** @param {string} text */
  const wrapped = (text) => (text.endsWith(" ") ? line(text.slice(0, -1), " ") : line(text));
  /** @param {string} part */
  const share = (part) => line(part).width / style.width;
  /** @param {string[]} parts */
  const countFitting = (parts) =>
    mostParts(
      parts,
      share,
      (count) => wrapped(parts.slice(0, count).join("")).width <= style.width,
    );
  /** @param {string[]} all */
  function shortened(all) {
    /** @param {number} count */
    const first = (count) => line(all.slice(0, count).join(""), all[count] ?? " ", "…");
    notes.shortened = true;
    return {
      ...first(mostParts(all, share, (count) => first(count).width <= style.width)),
      width: style.width,
    };
  }

  const lines = [];
  const words = style.width < Infinity ? paragraph.split(BREAK) : [];
  for (let count; (count = countFitting(words)) < words.length;) {
    if (lines.length + 1 >= style.mostLines)
      return [...lines, shortened(graphemes(words.join("")))];
    if (count === 0) {
      const letters = graphemes(words[0]);
      const head = letters.splice(0, countFitting(letters) || 1).join("");
      if (letters.length === 0 && words.length === 1) break;
      notes.breaksWord ||= letters.length > 0;
      words.splice(0, 1, head, ...(letters.length > 0 ? [letters.join("")] : []));
    }
    lines.push(wrapped(words.splice(0, count || 1).join("")));
  }
  return [...lines, line(lines.length > 0 ? words.join("") : paragraph)];
}

/** @param {string} given */
function shownPart(given) {
  const { read } = new TextEncoder().encodeInto(given, new Uint8Array(MOST_BYTES));
  return given.slice(0, read).normalize();
}

/** @param {string} given @param {TextStyle} wanted @returns {import("./types").ShapedText} */
export function setText(given, wanted) {
  const tracking = JOINED.test(given) ? 0 : Math.round(wanted.tracking * 1024) / 1024;
  const style = { ...wanted, tracking };
  const notes = { shortened: false, breaksWord: false };
  const broken = shownPart(given)
    .split("\n")
    .flatMap((each) => breakLines(each, style, notes));
  const { ascent, descent } = inter(style.weight);
  const pitch = Math.floor((ascent + descent) * (style.leading || 1) * 1024) / 1024;
  const width = Math.max(...broken.map((line) => line.width));

  /** @type {import("./types").Line[]} */
  const lines = broken.map((line, i) => {
    const left = (width - line.width) * (style.centered ? 0.5 : Number(line.rightToLeft));
    let pen = left;
    return {
      text: line.text.trimEnd(),
      anchor: [style.centered ? width / 2 : left, ascent + i * pitch],
      rightToLeft: line.rightToLeft,
      glyphs: line.spaced.flatMap(({ glyph, advance }) => {
        const x = pen;
        pen += advance + tracking;
        return glyph ? { glyph, x } : [];
      }),
    };
  });
  const ink = boundsOf(
    lines.flatMap(({ glyphs, anchor: [, baseline] }) =>
      glyphs.flatMap(
        ({
          x,
          glyph: {
            ink: [left, top, across, down],
          },
        }) => [
          [x + left, baseline + top],
          [x + left + across, baseline + top + down],
        ],
      ),
    ),
  );
  const height = ascent + descent + (lines.length - 1) * pitch;
  return { width, height, baseline: ascent, ink, ...notes, lines };
}
