// The labels in a board's tiles, by the rules of figure/art/labels.c, for the size at which the
// board is shown. Lengths are in the pixels of CSS.
"use strict";

/**
 * @typedef {{arrangement: "stacked" | "joined" | "first", tight?: boolean, wrap?: number}} Form
 * @typedef {{usual: number, large: number, small: number}} TypeSizes
 * @typedef {{text: string, size: number, weight: number, middle: number, minor: boolean}} Line
 * @typedef {{lines: Line[], width: number, top: number, bottom: number}} Setting
 */

const LEAST_TYPE_SIZE = 6;
const CAP_HEIGHT = 0.72; // in ems, near enough for any font
const PADDING = 0.22; // in ems, on each side
const TIGHT_PADDING = 0.1;
const LEADING = 1.25;
const MINOR_SCALE = 0.78;
const LEAST_MINOR_SCALE = 0.6;
const LEAST_MINOR_SIZE = 8;
const GAIN_WORTH_TURNING = 1.3;
const LEAST_WRAPPED_WIDTH = 4; // in ems; a shorter label stays on one line
const NARROWEST_WRAP = 0.2;
const MOST_LINES = 12;
const READABLE_CONTRAST = 4.5;
const MEASURED_SIZE = 250; // a browser measures larger type less exactly
const WIDE_LETTERS = /[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uff60]/g; // Chinese, Japanese and Korean

/** @type {Form[]} */
const FULL_FORMS = [
  { arrangement: "stacked" }, { arrangement: "joined" },
  { arrangement: "stacked", tight: true }, { arrangement: "joined", tight: true },
  { arrangement: "stacked", wrap: 0.66 }, { arrangement: "stacked", wrap: 0.48 },
  { arrangement: "stacked", wrap: 0.36 }];

/** @type {Form[]} */
const SHORT_FORMS = [
  { arrangement: "first" }, { arrangement: "first", tight: true },
  { arrangement: "first", wrap: 0.66 }, { arrangement: "first", wrap: 0.48 },
  { arrangement: "first", wrap: 0.36 }, { arrangement: "first", wrap: NARROWEST_WRAP }];

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d"));

/** @type {Map<string, Record<"advance" | "leading" | "width" | "above" | "below", number>>} */
const measuredTexts = new Map();

/**
 * In ems. The ink's reach above and below counts from the middle of the capitals.
 * @param {string} text
 * @param {number} weight
 * @param {string} font the same throughout a page
 */
function measure(text, weight, font) {
  const known = measuredTexts.get(weight + text);
  if (known) return known;
  ruler.font = `${weight} ${MEASURED_SIZE}px ${font}`;
  const ink = ruler.measureText(text);
  const found = {
    advance: ink.width / MEASURED_SIZE,
    leading: (ink.fontBoundingBoxAscent + ink.fontBoundingBoxDescent) / MEASURED_SIZE,
    // Each end is rounded outward, by half a pixel on average.
    width: (ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight - 1) / MEASURED_SIZE,
    above: ink.actualBoundingBoxAscent / MEASURED_SIZE - CAP_HEIGHT / 2,
    below: ink.actualBoundingBoxDescent / MEASURED_SIZE + CAP_HEIGHT / 2 };
  measuredTexts.set(weight + text, found);
  return found;
}

/**
 * A text on several lines, or null. Only the narrowest form may break within a word.
 * @param {string} text
 * @param {number} share of its width on one line
 * @param {(text: string) => number} widthOf in ems
 */
function wrapped(text, share, widthOf) {
  if (widthOf(text) < LEAST_WRAPPED_WIDTH) return null;
  const most = Math.max(share * widthOf(text), LEAST_WRAPPED_WIDTH);
  const pieces = share === NARROWEST_WRAP && !text.includes(" ")
    ? text.match(/\P{M}\p{M}*(\u200d\P{M}\p{M}*)*/gu) ?? []
    : text.split(new RegExp(`(?<=[ /-]|${WIDE_LETTERS.source})`));
  const lines = [""];
  for (const piece of pieces) {
    if (widthOf(piece.trim()) > most) return null;
    if (widthOf((lines[lines.length - 1] + piece).trim()) > most) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.length > MOST_LINES ? null : lines.map(line => line.trim());
}

/**
 * An ink that is mixed with its ground as far as it stays readable.
 * @param {string} ink as #rrggbb
 * @param {string} ground
 */
function muted(ink, ground) {
  const [from, to] = [ink, ground].map(code =>
    [1, 3, 5].map(at => parseInt(code.slice(at, at + 2), 16)));
  const light = (/** @type {number[]} */ color) => color.map(part => part / 255)
    .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0.05);
  for (let percent = 38; percent > 0; percent -= 2) {
    const mix = from.map((part, i) => Math.round(part + (to[i] - part) * percent / 100));
    const ratio = light(mix) / light(to);
    if (Math.max(ratio, 1 / ratio) >= READABLE_CONTRAST) return `rgb(${mix})`;
  }
  return ink;
}

/** The ways to set one tile's label in its room. */
class Label {
  /**
   * @param {Tile} tile
   * @param {Box} room
   * @param {Settings} settings
   */
  constructor(tile, room, { labels, font }) {
    let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
    for (const [row, column, height, width] of tile.pieces) {
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row + height)];
      [left, right] = [Math.min(left, column), Math.max(right, column + width)];
    }
    this.tile = tile;
    this.room = room;
    this.kinds = labels;
    this.font = font;
    this.height = bottom - top;
    this.width = right - left;
    this.area = areaOf(tile.pieces);
    this.isRectangle = this.area === this.height * this.width;
  }

  /** @param {number} size */
  hasRoomFor(size) {
    return Math.min(this.room.width, this.room.height) >= CAP_HEIGHT * size;
  }

  /**
   * What it says, a text for each kind that the form keeps apart.
   * @param {Form} form
   */
  words({ arrangement, tight }) {
    const { kinds, height, width, area, isRectangle } = this;
    const space = tight ? "" : " ";
    const size = `${height}${space}×${space}${width}`;
    /** @type {Record<string, string>} */
    const words = { letter: this.tile.label, area: `${area}`, size,
                    side: height === width && isRectangle ? `${width}` : size };
    if (arrangement !== "joined")
      return kinds.slice(0, arrangement === "first" ? 1 : undefined).map(kind => words[kind]);
    const sum = isRectangle && kinds.includes("size") && kinds.includes("area");
    if (sum) words.size += `${space}=${space}${area}`;
    return [kinds.filter(kind => !sum || kind !== "area").map(kind => words[kind]).join(" · ")];
  }

  /**
   * @param {Form} form
   * @param {number} major the size of the first kind
   * @param {number} minor that of the others
   * @returns {Setting | null} null if it has no such form
   */
  set(form, major, minor) {
    const { kinds, font } = this;
    const { arrangement, tight, wrap } = form;
    const words = this.words(form);
    if (arrangement !== "first" && kinds.length === 1) return null;
    if (wrap && !kinds.slice(0, words.length).includes("letter")) return null;
    /** @type {Line[]} */
    const lines = [];
    let [width, top, bottom, middle] = [0, 0, 0, 0];
    for (const [i, word] of words.entries()) {
      const size = i > 0 ? minor : major;
      const weight = i > 0 ? 400 : kinds.length > 1 && arrangement !== "joined" ? 700 : 500;
      const texts = wrap && kinds[i] === "letter"
        ? wrapped(word, wrap, text => measure(text, weight, font).advance) : [word];
      if (!texts) return null;
      const inks = texts.map(text => measure(text, weight, font));
      const half = size * Math.max(CAP_HEIGHT / 2, inks[0].above, inks[inks.length - 1].below);
      for (const [j, text] of texts.entries()) {
        const above = lines[lines.length - 1];
        const ink = inks[j];
        if (above) middle += (j > 0 ? ink.leading : LEADING) * (above.size + size) / 2;
        lines.push({ text, size, weight, middle, minor: i > 0 });
        width = Math.max(width, ink.width * size);
        top = Math.min(top, middle - half);
        bottom = middle + half;
      }
    }
    const padding = (tight && arrangement === "first" ? TIGHT_PADDING : PADDING) * major;
    return { lines, width: width + 2 * padding, top: top - padding, bottom: bottom + padding };
  }

  /**
   * How many times larger a setting could be. Only a long one turns, and only in a tall tile.
   * @param {Setting | null} setting
   * @param {boolean} turned
   */
  fit(setting, turned) {
    if (!setting) return 0;
    const { room } = this;
    const height = setting.bottom - setting.top;
    if (!turned) return Math.min(room.width / setting.width, room.height / height);
    const mayTurn = this.height > this.width && room.height > room.width
      && setting.width >= GAIN_WORTH_TURNING * height;
    return mayTurn ? Math.min(room.height / setting.width, room.width / height) : 0;
  }

  /**
   * The largest size at which it fits. Rather than shrink to half, it keeps only its first kind.
   * @param {number} usual
   */
  largestSize(usual) {
    const best = (/** @type {Form[]} */ forms, turned = false) => Math.min(1, Math.max(
      ...forms.map(form => form.tight ? 0 : this.fit(this.set(form, usual, usual), turned))));
    const full = best(FULL_FORMS);
    if (full >= 0.5) return full * usual;
    const upright = Math.max(full, best(SHORT_FORMS));
    const turned = best(SHORT_FORMS, true);
    return (turned > 2 * upright ? turned : upright) * usual;
  }

  /**
   * Its first form that fits at one of the two sizes.
   * @param {TypeSizes} sizes
   */
  choose({ usual, large, small }) {
    const gains = large > GAIN_WORTH_TURNING * small;
    for (const forms of [FULL_FORMS, SHORT_FORMS]) {
      const shrinksFirst = forms === FULL_FORMS && 2 * small + 1 >= usual;
      /** @type {[boolean, number, boolean][]} */
      const attempts = [[true, large, false], [shrinksFirst, small, false], [gains, large, true],
                        [!shrinksFirst, small, false], [true, small, true]];
      for (const [, size, turned] of attempts.filter(([wanted]) => wanted)) {
        const minor = small >= Math.max(LEAST_MINOR_SIZE, LEAST_MINOR_SCALE * size) ? small : size;
        for (const form of forms) {
          const setting = size === small || !form.tight ? this.set(form, size, minor) : null;
          if (setting && this.fit(setting, turned) >= 1) return { ...setting, turned };
        }
      }
    }
    return null;
  }
}

/**
 * The small size is the largest that leaves no label out. The large one gains the most over that,
 * for all tiles together. Two sizes that are nearly equal become one.
 * @param {Label[]} labels
 * @param {number} usual
 * @returns {TypeSizes}
 */
function sizesToSuit(labels, usual) {
  const counts = Array(usual + 1).fill(0);
  for (const label of labels)
    if (label.hasRoomFor(LEAST_TYPE_SIZE)) counts[Math.floor(label.largestSize(usual))]++;
  let small = LEAST_TYPE_SIZE;
  while (small < usual && counts[small] === 0) small++;
  let large = small;
  for (let size = usual, fitting = 0, best = 0; size > small; size--) {
    fitting += counts[size];
    const gain = size <= 2 * small || 2 * size <= usual ? fitting * (1 - small / size) : 0;
    if (gain > best) [large, best] = [size, gain];
  }
  if (small <= MINOR_SCALE * large) return { usual, large, small };
  return { usual, large: small, small: Math.max(LEAST_TYPE_SIZE, Math.floor(MINOR_SCALE * small)) };
}

/**
 * Cards must agree with each other, so only a board alone has sizes that suit its tiles.
 * @param {Label[]} labels
 * @param {number} side
 * @param {number} given by --font-size, or 0
 * @param {boolean} alone
 * @returns {TypeSizes}
 */
function typeSizes(labels, side, given, alone) {
  const usual = given ? Math.max(given, side * 0.025)
    : Math.max(side * 0.04, Math.min(side * 0.065, 17));
  if (given || usual <= LEAST_TYPE_SIZE) return { usual, large: usual, small: usual };
  const whole = (/** @type {number} */ size) => Math.max(LEAST_TYPE_SIZE, Math.floor(size));
  return alone ? sizesToSuit(labels, whole(usual))
    : { usual: whole(usual), large: whole(0.8 * usual), small: whole(0.5 * usual) };
}

/**
 * @param {Label} label
 * @param {TypeSizes} sizes
 * @param {boolean} ruled whether there is a grid, which a rim then keeps out of the letters
 */
function drawLabel(label, sizes, ruled) {
  const setting = label.hasRoomFor(sizes.small) && label.choose(sizes);
  if (!setting) return [];
  const { tile, room } = label;
  const [x, y] = [tidy(room.x + room.width / 2), tidy(room.y + room.height / 2)];
  const rim = { "stroke": tile.fill, "stroke-width": "0.4em", "stroke-linejoin": "round",
                "paint-order": "stroke" };
  return setting.lines.map(({ text, size, weight, middle, minor }) => svgElement("text", {
    "class": "label",
    "data-tile": tile.label,
    "x": x,
    "y": tidy(y + middle - (setting.top + setting.bottom) / 2 + CAP_HEIGHT * size / 2),
    "fill": minor ? muted(tile.ink, tile.fill) : tile.ink,
    "font-size": tidy(size),
    "font-weight": weight,
    ...setting.turned ? { transform: `rotate(-90 ${x} ${y})` } : {},
    ...ruled ? rim : {},
  }, text));
}

/**
 * @param {Tile[]} tiles
 * @param {Lattice} grid
 * @param {Settings} settings
 * @param {View} view
 */
function drawLabels(tiles, grid, settings, { density, alone }) {
  const labels = tiles.map(tile => {
    const { x, y, width, height } = grid.inside(tile.room);
    return new Label(tile, { x: x / density, y: y / density, width: width / density,
                             height: height / density }, settings);
  });
  const sizes = typeSizes(labels, grid.side / density, settings.labelSize, alone);
  const group = svgElement("g", { "font-family": settings.font, "text-anchor": "middle",
                                  "transform": `scale(${density})` });
  for (const label of labels) group.append(...drawLabel(label, sizes, settings.grid));
  return group;
}
