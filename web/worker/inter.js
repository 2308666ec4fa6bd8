// Shaping Inter as HarfBuzz does for the command. A browser would shape it too, but tells neither
// which glyphs it chose nor their outlines.
import { inflate } from "pako";
import { fromBase64 } from "../base64.js";
import { SHAPED_SIZE, addGlyph, boundsOf } from "./glyphs.js";

/** @typedef {import("./types").Step} Step */

/**
 * Pango places glyphs to 1/1024 of a pixel, and FreeType their points to 1/64.
 * @param {number} value
 * @param {number} parts
 */
const rounded = (value, parts) => (Math.sign(value) * Math.round(Math.abs(value) * parts)) / parts;

class Font {
  /** @type {Map<number, import("./types").Glyph | null>} */
  #glyphs = new Map();

  /** @param {import("./types").FontTables} tables */
  constructor(tables) {
    this.tables = tables;
    this.sets = tables.sets.map((members) => new Set(members));
    /** The glyphs at which each lookup has a rule. */
    this.starts = tables.lookups.map(
      (rules) =>
        new Set(
          rules.flatMap((rule) => ("from" in rule ? rule.from[0] : tables.sets[rule.input[0]])),
        ),
    );
    this.scale = SHAPED_SIZE / tables.unitsPerEm;
    this.ascent = rounded(tables.ascent * this.scale, 1024);
    this.descent = rounded(tables.descent * this.scale, 1024);
  }

  /** @param {string} character */
  has(character) {
    return Object.hasOwn(this.tables.characters, character);
  }

  /** @param {string} text of characters that the font has @returns {import("./types").Spaced[]} */
  shape(text) {
    const { characters, alternates, advances } = this.tables;
    const run = Array.from(text, (character) => characters[character]);
    for (const lookup of alternates) {
      for (let at = 0; at < run.length;) at += this.#substitute(lookup, run, at);
    }
    return run.map((number, at) => ({
      glyph: this.#glyph(number),
      advance:
        rounded(advances[number] * this.scale, 1024) +
        rounded(this.#kerning(number, run[at + 1]) * this.scale, 1024),
    }));
  }

  /**
   * Applies a lookup's first rule that fits, and returns how many glyphs it is done with.
   * @param {number} lookup
   * @param {number[]} run
   * @param {number} at
   */
  #substitute(lookup, run, at) {
    if (!this.starts[lookup].has(run[at])) return 1;
    /** @param {number[]} sets @param {number} start @param {number} step */
    const fits = (sets, start, step) =>
      sets.every((set, i) => this.sets[set].has(run[start + i * step]));
    for (const rule of this.tables.lookups[lookup]) {
      if ("from" in rule) {
        if (!rule.from.every((number, i) => run[at + i] === number)) continue;
        run.splice(at, rule.from.length, rule.to);
        return 1;
      }
      const end = at + rule.input.length;
      if (fits(rule.input, at, 1) && fits(rule.before, at - 1, -1) && fits(rule.after, end, 1)) {
        const rest = run.length - end;
        for (const [offset, called] of rule.calls) this.#substitute(called, run, at + offset);
        return Math.max(1, run.length - rest - at);
      }
    }
    return 1;
  }

  /** @param {number} left @param {number | undefined} right */
  #kerning(left, right) {
    if (right === undefined) return 0;
    const { pairs, classPairs, leftClasses, rightClasses } = this.tables;
    return pairs[`${left},${right}`] ?? classPairs[leftClasses[left]]?.[rightClasses[right]] ?? 0;
  }

  /** @param {number} number @param {number} precision @returns {Step[]} */
  #outline(number, precision) {
    const pen = [0, 0];
    return Array.from(this.tables.outlines[number].matchAll(/([MLCZ])([^MLCZ]*)/g), (step) => [
      step[1],
      ...(step[2].match(/\S+/g) ?? []).map((move, i) => {
        pen[i % 2] += Number(move);
        return rounded(pen[i % 2] * this.scale, precision) * (i % 2 ? -1 : 1);
      }),
    ]);
  }

  /** @param {number} number */
  #glyph(number) {
    if (!this.#glyphs.has(number)) {
      const steps = this.#outline(number, 64);
      const ink = boundsOf(
        this.#outline(number, 1024).flatMap(([, ...all]) =>
          all.flatMap((x, i) => (i % 2 ? [] : [[x, all[i + 1]]])),
        ),
      );
      this.#glyphs.set(
        number,
        steps.length === 0
          ? null
          : addGlyph({
              ink,
              colored: false,
              outline: () => steps,
              draw: (context) => context.fill(new Path2D(steps.flat().join(" "))),
            }),
      );
    }
    return this.#glyphs.get(number) ?? null;
  }
}

/** @type {Record<string, string | Font>} */
const fonts = {};

/** @param {Record<string, string>} packed the tables of each weight */
export const provideFonts = (packed) => Object.assign(fonts, packed);

/** @param {number} weight */
export function inter(weight) {
  const font = fonts[weight];
  if (font instanceof Font) return font;
  const tables = JSON.parse(new TextDecoder().decode(inflate(fromBase64(font))));
  return (fonts[weight] = new Font(tables));
}
