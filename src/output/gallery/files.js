// The files that a card offers. Both read back as its board; docs/formats.md has the forms.
"use strict";

const SAVED_SIDE = 1024;
const LONGEST_GRID_SIDE = 500;

/** @param {Tile[]} tiles */
const rectsOf = tiles => tiles.flatMap(({ label, pieces }) =>
  pieces.map(([row, column, height, width]) => ({ label, row, column, height, width })));

/**
 * A grid where the labels are single letters of one case, and JSON, which has no limits, elsewhere.
 * @param {Board} board
 * @param {Art} art
 */
function boardText({ title, rows, columns }, { tiles }) {
  if (Math.max(rows, columns) > LONGEST_GRID_SIDE
      || ![/^[A-Z]$/, /^[a-z]$/].some(letter => tiles.every(tile => letter.test(tile.label))))
    return `${JSON.stringify({ title: title || null, rows, columns, rects: rectsOf(tiles) })}\n`;
  const grid = Array.from({ length: rows }, () => Array(columns).fill("_"));
  for (const { label, row, column, height, width } of rectsOf(tiles))
    for (const cells of grid.slice(row, row + height)) cells.fill(label, column, column + width);
  return (title ? `# ${title}\n` : "") + grid.map(cells => `${cells.join("")}\n`).join("");
}

/** @param {string} text */
function packedWord(text) {
  return encodeURIComponent(text).replace(/[!'()*._~]/g,
    mark => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`) || "*";
}

/**
 * @param {Board} board
 * @param {Art} art
 */
function packedBoard({ rows, columns }, { rules, tiles }) {
  const rects = rectsOf(tiles).map(({ label, row, column, height, width }) =>
    `${packedWord(label)} ${row} ${column} ${height} ${width}\n`);
  return `mondrian 1 plain\n${packedWord(rules)} * ${rows} ${columns} `
    + `rects ${rects.length}\n${rects.join("")}end\n`;
}

/**
 * The file shows no caption, so it carries none.
 * @param {Board} board
 * @param {Art} art
 * @param {Settings} settings
 */
function boardSvg(board, art, settings) {
  const view = { width: SAVED_SIDE, height: SAVED_SIDE, density: 1, alone: true };
  const svg = drawBoard(board, art, settings, view);
  if (art.rules) {
    const carried = document.createElementNS("urn:mondrian:board", "board");
    carried.append(packedBoard(board, art));
    svg.prepend(svgElement("metadata", {}, carried));
  }
  svg.prepend(svgElement("title", {}, `Composition ${board.rows} × ${board.columns}`));
  svg.removeAttribute("aria-label");
  return `${new XMLSerializer().serializeToString(svg)}\n`;
}

/**
 * A name such as results-12, without an extension.
 * @param {Board} board
 */
function fileStem({ source, index }) {
  const words = source.match(/[\p{L}\p{N}_]+/gu);
  return [...words ?? ["board"], index].join("-");
}
