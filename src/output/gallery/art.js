// A board's SVG, with the geometry and the classes that the library gives its own.
"use strict";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 *
 * @typedef {object} View
 * @property {number} width of the room, in the pixels of CSS
 * @property {number} height
 * @property {number} density the device's pixels for each of those
 * @property {boolean} alone whether no other board is beside it
 */

const SVG = "http://www.w3.org/2000/svg";
const LEAST_GRID_CELL = 4; // in pixels; a finer grid would only darken the tiles
const LEAST_DOTTED_CELL = 8;
const MOST_CELLS_ALWAYS_DOTTED = 32;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svgElement(name, attributes, ...children) {
  const element = document.createElementNS(SVG, name);
  for (const key in attributes) element.setAttribute(key, String(attributes[key]));
  element.append(...children);
  return element;
}

/** @param {number} length */
const tidy = length => Math.round(length * 1000) / 1000;

/** @param {Rect[]} pieces */
const areaOf = pieces => pieces.reduce((sum, [, , height, width]) => sum + height * width, 0);

/** @param {Box[]} boxes */
const pathOf = boxes => boxes.map(({ x, y, width, height }) =>
  `M${tidy(x)} ${tidy(y)}h${tidy(width)}v${tidy(height)}h${tidy(-width)}z`).join("");

/** Where a board's lines lie: on whole pixels, unless the lines are thinner than one. */
class Lattice {
  /**
   * @param {Board} board
   * @param {number} line in thousandths of the longer side
   * @param {number} side the longer one, in pixels
   */
  constructor({ rows, columns }, line, side) {
    const exact = side * line / 1000;
    this.side = side;
    this.snap = exact > 0 && exact < 0.7 ? tidy : Math.round;
    this.border = this.snap(exact);
    this.cell = (side - this.border) / Math.max(rows, columns);
  }

  /**
   * @param {Rect} cells
   * @param {number} inset from the outer edge of the lines round them
   * @param {number} shrink
   * @returns {Box}
   */
  box([row, column, height, width], inset, shrink) {
    const x = this.snap(column * this.cell);
    const y = this.snap(row * this.cell);
    return { x: x + inset, y: y + inset,
             width: this.snap((column + width) * this.cell) - x + this.border - shrink,
             height: this.snap((row + height) * this.cell) - y + this.border - shrink };
  }

  /** @param {Rect} cells with the lines round them */
  outside = cells => this.box(cells, 0, 0);

  /** @param {Rect} cells up to the middle of those lines */
  cover = cells => this.box(cells, this.snap(this.border / 2), this.border);

  /** @param {Rect} cells without those lines */
  inside = cells => this.box(cells, this.border, 2 * this.border);
}

/**
 * A tile's sides, as rectangles without height or width. The outline turns where an odd number of
 * pieces have a corner, and on each grid line those points pair up.
 * @param {Rect[]} pieces
 * @returns {Rect[]}
 */
function outline(pieces) {
  /** @type {Map<string, [number, number]>} */
  const turns = new Map();
  for (const [row, column, height, width] of pieces)
    for (const y of [row, row + height])
      for (const x of [column, column + width])
        if (!turns.delete(`${y} ${x}`)) turns.set(`${y} ${x}`, [y, x]);
  /** @type {Rect[]} */
  const sides = [];
  for (const axis of [0, 1]) {
    const points = [...turns.values()].sort((a, b) => a[axis] - b[axis] || a[1 - axis] - b[1 - axis]);
    for (let i = 0; i < points.length; i += 2) {
      const [y, x] = points[i];
      sides.push([y, x, points[i + 1][0] - y, points[i + 1][1] - x]);
    }
  }
  return sides;
}

/**
 * Sides that meet on a grid line become one, since a browser takes long to untangle a long path.
 * @param {Rect[]} sides
 */
function joined(sides) {
  return [0, 1].flatMap(axis => {
    const [start, length] = [1 - axis, 3 - axis];
    /** @type {Rect[]} */
    const lines = [];
    for (const side of sides.filter(each => each[length] > 0)
      .sort((a, b) => a[axis] - b[axis] || a[start] - b[start])) {
      const last = lines[lines.length - 1];
      if (last?.[axis] === side[axis] && side[start] <= last[start] + last[length])
        last[length] = Math.max(last[length], side[start] + side[length] - last[start]);
      else lines.push(side);
    }
    return lines;
  });
}

/**
 * The thin lines before each cell of some pieces. Where a tile ends, its border hides them.
 * @param {Rect[]} pieces
 * @param {Lattice} grid
 * @param {string} fill
 * @param {number} opacity
 * @param {number} density
 */
function drawGrid(pieces, grid, fill, opacity, density) {
  if (grid.cell < LEAST_GRID_CELL * density) return [];
  const thin = Math.max(1, Math.min(Math.round(grid.side / 600), Math.floor(grid.border / 2)));
  const shift = Math.floor((grid.border - thin) / 2);
  const at = (/** @type {number} */ line) => grid.snap(line * grid.cell) + shift;
  const lines = pieces.flatMap(piece => {
    const [row, column, height, width] = piece;
    const area = grid.cover(piece);
    return [
      ...Array.from({ length: width }, (_, i) => ({ ...area, x: at(column + i), width: thin })),
      ...Array.from({ length: height }, (_, i) => ({ ...area, y: at(row + i), height: thin }))];
  });
  return [svgElement("path", { "class": "grid", fill, "fill-opacity": opacity, "d": pathOf(lines) })];
}

/**
 * @param {Box} area
 * @param {Lattice} grid
 * @param {string} stroke
 * @param {number} density
 */
function drawDots(area, { cell, side }, stroke, density) {
  const wanted = Math.max(1, Math.round(18 * cell / side));
  const across = 2 * Math.min(wanted, Math.floor(cell / density / LEAST_DOTTED_CELL));
  if (across === 0) return [];
  const step = cell / across;
  const dot = Math.max(1, Math.round(step / 9));
  const rows = Array.from({ length: Math.round(area.height / step) }, (_, row) =>
    `M${tidy(area.x + (step - dot) / 2)} ${tidy(area.y + (row + 0.5) * step)}h${area.width - dot}`);
  return [svgElement("path", {
    "class": "empty", stroke, "stroke-width": dot, "shape-rendering": "crispEdges",
    "stroke-dasharray": `${dot} ${tidy(step - dot)}`, "d": rows.join("") })];
}

/**
 * @param {Board} board
 * @param {Art} art
 * @param {Settings} settings
 * @param {number} side
 * @param {View} view
 */
function drawTiles(board, { line, lines, empty, tiles }, settings, side, view) {
  const { density } = view;
  const grid = new Lattice(board, line, side);
  /** @type {Rect} */
  const all = [0, 0, board.rows, board.columns];
  const { width, height } = grid.outside(all);
  const svg = svgElement("svg", { role: "img", viewBox: `0 0 ${width} ${height}` });
  if (line === 0) svg.setAttribute("shape-rendering", "crispEdges"); // or tiles would show seams
  // A board with gaps is drawn all empty, and the tiles then cover the rest.
  const gaps = areaOf([all]) - areaOf(tiles.flatMap(tile => tile.pieces));
  if (gaps > 0) {
    const open = gaps > Math.max(MOST_CELLS_ALWAYS_DOTTED, areaOf([all]) / 3);
    svg.append(svgElement("path", { class: "empty", fill: empty, d: pathOf([grid.cover(all)]) }),
      ...open || settings.grid ? drawGrid([all], grid, lines, 0.16, density) : [],
      ...open ? [] : drawDots(grid.cover(all), grid, lines, density));
  }
  for (const { label, color, fill, pieces } of tiles)
    svg.append(svgElement("path", { "class": `tile color-${color}`, "data-label": label, fill,
                                    "d": pathOf(pieces.map(grid.cover)) }));
  for (const { pieces, ink } of settings.grid ? tiles : [])
    svg.append(...drawGrid(pieces, grid, ink, 0.24, density));
  const sides = joined([[all], ...tiles.map(tile => tile.pieces)].flatMap(outline));
  svg.append(svgElement("path", { class: "lines", fill: lines, d: pathOf(sides.map(grid.outside)) }));
  if (settings.labels.length > 0) svg.append(drawLabels(tiles, grid, settings, view));
  return svg;
}

/**
 * A board as large as fits a view.
 * @param {Board} board
 * @param {Art} art
 * @param {Settings} settings
 * @param {View} view
 */
function drawBoard(board, art, settings, view) {
  const { density } = view;
  const { rows, columns } = board;
  const side = Math.min(view.width / columns, view.height / rows) * Math.max(rows, columns);
  const svg = /** @type {SVGSVGElement} */ (art.svg
    ? new DOMParser().parseFromString(art.svg, "image/svg+xml").documentElement
    : drawTiles(board, art, settings, Math.floor(side * density), view));
  const { width, height } = svg.viewBox.baseVal;
  const scale = Math.min(view.width / width, view.height / height, art.svg ? Infinity : 1 / density);
  svg.setAttribute("width", `${tidy(width * scale)}`);
  svg.setAttribute("height", `${tidy(height * scale)}`);
  svg.querySelector("title")?.remove();
  svg.setAttribute("aria-label", board.heading);
  return svg;
}
