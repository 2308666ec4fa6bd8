// The labels in a board's tiles, set for the size at which the board is shown.
"use strict";

const LEAST_TYPE_SIZE = 6;
const LINE_HEIGHT = 1.2;
const CAP_HEIGHT = 0.72; // in ems, near enough for any font
const PADDING = 0.22; // in ems, on each side of a label
const WORD_GAP = 0.5;
const GAIN_WORTH_A_CHANGE = 1.3;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d"));

/**
 * What a tile says, for each kind of label.
 * @param {Tile} tile
 * @param {string[]} kinds
 */
function labelWords({ label, pieces }, kinds) {
  let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
  for (const [row, column, height, width] of pieces) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + height)];
    [left, right] = [Math.min(left, column), Math.max(right, column + width)];
  }
  const [height, width, area] = [bottom - top, right - left, areaOf(pieces)];
  const size = `${height} × ${width}`;
  /** @type {Record<string, string>} */
  const words = { letter: label, area: `${area}`, size,
                  side: height === width && area === height * width ? `${width}` : size };
  return kinds.map(kind => words[kind]);
}

/**
 * The ways to set some words in a room, each with the largest type that fits, the plainest first.
 * @param {string[]} words
 * @param {Box} room
 * @param {number} most
 */
function waysToSet(words, room, most) {
  const widths = words.map(word => ruler.measureText(word).width / 100);
  return [false, true].flatMap(turned => [true, false].map(stacked => {
    const width = stacked ? Math.max(...widths) : widths.reduce((a, b) => a + WORD_GAP + b);
    const height = CAP_HEIGHT + (stacked ? (words.length - 1) * LINE_HEIGHT : 0);
    const [along, across] = turned ? [room.height, room.width] : [room.width, room.height];
    const size = Math.min(most, along / (width + 2 * PADDING), across / (height + 2 * PADDING));
    return { turned, stacked, size, baseline: (CAP_HEIGHT - height / 2) * size };
  }));
}

/**
 * A label shrinks, turns or gets shorter to fit, and is left out before it would overflow.
 * @param {Tile} tile
 * @param {Box} room
 * @param {{most: number, least: number}} type
 * @param {string[]} kinds
 * @param {Record<string, string>} attributes
 */
function drawLabel(tile, room, type, kinds, attributes) {
  if (Math.min(room.width, room.height) < type.least) return [];
  const all = labelWords(tile, kinds);
  const tight = all.map((word, i) => kinds[i] === "letter" ? word : word.replaceAll(" ", ""));
  for (const words of [all, tight, all.slice(0, 1), tight.slice(0, 1)]) {
    const ways = waysToSet(words, room, type.most).filter(way => way.size >= type.least);
    if (ways.length === 0) continue;
    const { turned, stacked, size, baseline } =
      ways.reduce((best, way) => way.size > best.size * GAIN_WORTH_A_CHANGE ? way : best);
    const center = `translate(${tidy(room.x + room.width / 2)} ${tidy(room.y + room.height / 2)})`;
    /** @type {Record<string, number>} */
    const step = stacked ? { x: 0, dy: tidy(LINE_HEIGHT * size) } : { dx: tidy(WORD_GAP * size) };
    return [svgElement("text", {
      "class": "label",
      "data-tile": tile.label,
      "transform": turned ? `${center} rotate(-90)` : center,
      "y": tidy(baseline),
      "fill": tile.ink,
      "font-size": tidy(size),
      ...attributes,
    }, words[0], ...words.slice(1).map(word =>
      svgElement("tspan", { ...step, "font-weight": 400 }, word)))];
  }
  return [];
}

/**
 * @param {Tile[]} tiles
 * @param {Lattice} grid
 * @param {Settings} settings
 * @param {number} density pixels for each of CSS
 */
function drawLabels(tiles, grid, { labels, labelSize, font, grid: ruled }, density) {
  const { side } = grid;
  const usual = Math.max(side * 0.04, Math.min(side * 0.065, 17 * density));
  const given = labelSize && Math.max(labelSize * density, side * 0.025);
  const type = { most: given || usual, least: given || LEAST_TYPE_SIZE * density };
  const weight = labels.length > 1 ? 700 : 500;
  ruler.font = `${weight} 100px ${font}`;
  const group = svgElement("g", { "font-family": font, "font-weight": weight, "text-anchor": "middle" });
  for (const tile of tiles) {
    // A rim in the tile's color keeps the grid out of the letters.
    const rim = { "stroke": tile.fill, "stroke-width": "0.4em", "stroke-linejoin": "round",
                  "paint-order": "stroke" };
    group.append(...drawLabel(tile, grid.inside(tile.room), type, labels, ruled ? rim : {}));
  }
  return group;
}
