// The glyphs that have been shaped so far. C knows them by their keys.

/** SHAPED_SIZE in src/output/type/type.h. */
export const SHAPED_SIZE = 64;

/** @type {import("./types").Glyph[]} */
export const glyphs = [];

/** @param {Omit<import("./types").Glyph, "key">} shape */
export function addGlyph(shape) {
  const glyph = { ...shape, key: glyphs.length };
  glyphs.push(glyph);
  return glyph;
}

/** @param {number} width @param {number} height */
export function newCanvas(width, height) {
  return new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
}

/**
 * A glyph's ink box as RGBA.
 * @param {Pick<import("./types").Glyph, "ink" | "draw">} glyph
 * @param {number} side
 */
export function glyphPixels({ ink: [x, y, width, height], draw }, side) {
  const context = newCanvas(side, side);
  context.scale(side / width, side / height);
  context.translate(-x, -y);
  draw(context);
  return context.getImageData(0, 0, side, side).data;
}

/** @param {number[][]} points @returns {import("./types").Box} */
export function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return points.length > 0 ? [x, y, Math.max(...xs) - x, Math.max(...ys) - y] : [0, 0, 0, 0];
}
