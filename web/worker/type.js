// The script's side of c/type.c.
import { toBase64 } from "../base64.js";
import { installedFamily } from "./fallback.js";
import { glyphPixels, glyphs } from "./glyphs.js";
import { memoized } from "./memo.js";
import { appendTo, newText, textAt, wasm } from "./memory.js";
import { setText } from "./paragraphs.js";
import { encodePng } from "./png.js";

const shaped = memoized(setText);
const familyOf = memoized(
  (/** @type {string} */ font) => (font && installedFamily(font)) || "Inter",
);

/** @type {Record<string, (...values: number[]) => unknown>} */
export const typeImports = {
  set_text(font, text, weight, tracking, width, mostLines, centered, leading) {
    const result = shaped(textAt(text), {
      font: familyOf(textAt(font)),
      weight,
      tracking,
      width,
      mostLines,
      centered: Boolean(centered),
      leading,
    });
    wasm.give_metrics(
      result.width,
      result.height,
      result.baseline,
      +result.shortened,
      +result.breaksWord,
    );
    wasm.give_ink(...result.ink);
    for (const line of result.lines) {
      wasm.give_line(newText(line.text), ...line.anchor, +line.rightToLeft);
      for (const { glyph, x } of line.glyphs) {
        wasm.give_glyph(glyph.key, +glyph.colored, x, line.anchor[1], ...glyph.ink);
      }
    }
  },
  trace_outline(key, path) {
    for (const [verb, ...points] of glyphs[key].outline()) {
      wasm.give_step(path, verb.charCodeAt(0), ...points);
    }
  },
  fill_glyph_pixels(key, side, address) {
    const rgba = glyphPixels(glyphs[key], side);
    const pixels = new Uint32Array(wasm.memory.buffer, address, side * side);
    pixels.forEach((_, i) => {
      const alpha = rgba[4 * i + 3];
      pixels[i] = rgba
        .subarray(4 * i, 4 * i + 3)
        .reduce((packed, channel) => (packed << 8) | Math.round((channel * alpha) / 255), alpha);
    });
  },
  encode_glyph_png(out, key, side) {
    const rgba = glyphPixels(glyphs[key], side);
    const rows = Array.from({ length: side }, (_, y) =>
      rgba.subarray(4 * side * y, 4 * side * (y + 1)),
    );
    const parts = encodePng({ width: side, height: side, transparent: true }, rows);
    appendTo(out, toBase64(Uint8Array.from(parts.flatMap((part) => [...part]))));
  },
  has_font: (font) => installedFamily(textAt(font)) !== null,
};
