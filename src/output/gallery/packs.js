// The boards as api/card.c writes them. Facts are kept for all; art is unpacked when it is wanted.
"use strict";

/**
 * @typedef {object} Settings
 * @property {string | null} intro
 * @property {string | null} credit
 * @property {string} font
 * @property {string | null} order
 * @property {number} columns 0 to follow the window
 * @property {string} paper
 * @property {boolean} dark whether the paper is
 * @property {string} text
 * @property {string[]} labels their kinds
 * @property {number} labelSize in pixels, or 0 to fit each tile
 * @property {boolean} grid
 *
 * @typedef {object} Board
 * @property {number} position in the input, from 0
 * @property {string} heading
 * @property {string} detail a card shows its first paragraph
 * @property {string} title the board's own, if the caption shows it
 * @property {string} source
 * @property {number} index in its source
 * @property {number} rows
 * @property {number} columns
 * @property {number} tiles
 * @property {number | null} score
 * @property {number | null} gap
 * @property {boolean} optimal whether it is proven that no board of its size scores less
 * @property {Pack} pack
 *
 * @typedef {[row: number, column: number, height: number, width: number]} Rect
 *
 * @typedef {object} Tile
 * @property {string} label
 * @property {string} color its number
 * @property {string} fill
 * @property {string} ink of its label
 * @property {Rect[]} pieces
 * @property {Rect} room for its label
 *
 * @typedef {object} Art
 * @property {string} rules "" for a board that offers no text
 * @property {number} line the width of the lines, in thousandths of the longer side
 * @property {string} lines their color
 * @property {string} empty the color of empty cells
 * @property {Tile[]} tiles
 * @property {string} svg the library's drawing, or "" to draw the tiles here
 *
 * @typedef {[heading: string, detail: string, title: string, source: string, index: number,
 *            rows: number, columns: number, tiles: number, score: number | null,
 *            best: number | null, optimal?: boolean]} Facts
 * @typedef {[rules: string, line: number, lines: string, empty: string, labels: string[],
 *            inks: string[], shapes: number[][], svg: string]} PackedArt
 * @typedef {{art: PackedArt[] | string, first: number}} Pack with the position of its first board
 */

const MOST_OPEN_PACKS = 200;

/** @type {Map<Pack, Promise<PackedArt[]>>} */
const openPacks = new Map();

/** @type {Map<Board, PackedArt | null>} null until its pack is inflated */
let heldArt = new Map();

/**
 * @param {string} base64 JSON in a zlib stream
 * @returns {Promise<any>}
 */
function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new DecompressionStream("deflate");
  const writer = stream.writable.getWriter();
  writer.write(bytes);
  writer.close();
  return new Response(stream.readable).json();
}

/**
 * @param {Facts} facts
 * @param {number} position
 * @param {Pack} pack
 * @returns {Board}
 */
function boardOf(facts, position, pack) {
  const [heading, detail, title, source, index, rows, columns, tiles, score, best, optimal] = facts;
  const gap = score === null || best === null ? null : score - best;
  return { position, heading, detail, title, source, index, rows, columns, tiles, score, gap,
           optimal: Boolean(optimal), pack };
}

/**
 * A shape is four numbers for each piece, and four more for the label's room if there are several.
 * Each corner counts from the top right corner of the piece before.
 * @param {PackedArt} packed
 * @returns {Art}
 */
function unpackArt([rules, line, lines, empty, labels, inks, shapes, svg]) {
  let row = 0;
  let right = 0;
  const tiles = shapes.map((numbers, tile) => {
    /** @type {Rect[]} */
    const rects = [];
    for (let i = 0; i < numbers.length; i += 4) {
      row += numbers[i];
      rects.push([row, right + numbers[i + 1], numbers[i + 2], numbers[i + 3]]);
      right += numbers[i + 1] + numbers[i + 3];
    }
    const [color, fill, ink] = inks[tile].split(/(?=#)/);
    const pieces = rects.length > 1 ? rects.slice(0, -1) : rects;
    return { label: labels[tile], color, fill, ink, pieces, room: rects[rects.length - 1] };
  });
  return { rules, line, lines, empty, tiles, svg };
}

/** @param {Pack} pack */
function openPack(pack) {
  const opened = openPacks.get(pack) ?? inflate(/** @type {string} */ (pack.art));
  openPacks.delete(pack); // to become the newest
  openPacks.set(pack, opened);
  const [oldest] = openPacks.keys();
  if (openPacks.size > MOST_OPEN_PACKS) openPacks.delete(oldest);
  return /** @type {Promise<PackedArt[]>} */ (opened);
}

/** @param {Board} board */
function artAtHand(board) {
  const { art, first } = board.pack;
  return typeof art === "string" ? heldArt.get(board) : art[board.position - first];
}

/**
 * Brings some boards' art to hand in the background, in place of those that were held before.
 * @param {Board[]} boards
 */
async function holdArt(boards) {
  const held = heldArt = new Map(boards.map(board => [board, artAtHand(board) ?? null]));
  for (const board of boards) {
    if (held.get(board)) continue;
    const { pack } = board;
    const all = await openPack(pack);
    if (held !== heldArt) return;
    for (const each of boards) if (each.pack === pack) held.set(each, all[each.position - pack.first]);
  }
}

/**
 * Hands over a board's art: at once if it is at hand, and else when it has been inflated.
 * @param {Board} board
 * @param {(art: Art) => void} use
 */
function withArt(board, use) {
  const packed = artAtHand(board);
  if (packed) use(unpackArt(packed));
  else openPack(board.pack).then(all => use(unpackArt(all[board.position - board.pack.first])));
}
