// Text in the browser's own fonts: scripts that Inter lacks, emoji, and --font. Each piece of it is
// one glyph, whose outline is traced from its pixels, so that files need no font.
import { traceContours } from "./contours.js";
import { SHAPED_SIZE, addGlyph, glyphPixels, newCanvas } from "./glyphs.js";
import { memoized } from "./memo.js";

const GENERIC = ["serif", "sans-serif", "monospace"];
const DETAIL = 6; // pixels to trace for each unit of a glyph
const WIDEST_CANVAS = 8000;

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @param {CanvasRenderingContext2D} context @param {string} font @param {boolean} rightToLeft */
function setUp(context, font, rightToLeft) {
  context.font = font;
  context.direction = rightToLeft ? "rtl" : "ltr";
  context.textAlign = "left";
  return context;
}

/** @param {string} text @param {string} font */
function measure(text, font, rightToLeft = false) {
  ruler ??= newCanvas(1, 1);
  return setUp(ruler, font, rightToLeft).measureText(text);
}

/**
 * The first of a list of families that is there, as CSS names it.
 * @param {string} families
 */
export function installedFamily(families) {
  for (const name of families.split(",").map((each) => each.trim())) {
    if (name.toLowerCase() === "inter") return "Inter";
    const family = GENERIC.includes(name) ? name : JSON.stringify(name);
    const [a, b] = ["serif", "monospace"].map((other) =>
      measure("Wil1", `64px ${family},${other}`),
    );
    if (name && a.width === b.width) return family;
  }
  return null;
}

/**
 * @param {Pick<import("./types").Glyph, "ink" | "draw">} glyph
 * @returns {import("./types").Step[]}
 */
function outlineOf({ ink: [x, y, width, height], draw }) {
  const scale = Math.min(DETAIL, WIDEST_CANVAS / Math.max(width, height));
  const margin = 2;
  const [across, down] = [width, height].map((side) => Math.ceil(side * scale) + 2 * margin);
  const context = newCanvas(across, down);
  context.setTransform(scale, 0, 0, scale, margin - x * scale, margin - y * scale);
  draw(context);
  return traceContours(context.getImageData(0, 0, across, down)).flatMap((contour) => [
    ...contour.map(
      ([column, row], i) =>
        /** @type {import("./types").Step} */ ([
          i === 0 ? "M" : "L",
          x + (column - margin) / scale,
          y + (row - margin) / scale,
        ]),
    ),
    ["Z"],
  ]);
}

/** @param {string} text @param {import("./types").Face} face @param {boolean} rightToLeft */
function newPiece(text, face, rightToLeft) {
  const font = `${face.weight} ${SHAPED_SIZE}px ${face.font},sans-serif`;
  const size = measure(text, font, rightToLeft);
  const [left, top] = [-size.actualBoundingBoxLeft, -size.actualBoundingBoxAscent];
  const shape = {
    ink: /** @type {import("./types").Box} */ ([
      left,
      top,
      size.actualBoundingBoxRight - left,
      size.actualBoundingBoxDescent - top,
    ]),
    /** @param {CanvasRenderingContext2D} context */
    draw: (context) => setUp(context, font, rightToLeft).fillText(text, 0, 0),
  };
  if (shape.ink[2] <= 0 || shape.ink[3] <= 0) return { glyph: null, advance: size.width };
  const colored =
    /\p{Emoji}/u.test(text) && glyphPixels(shape, 16).some((value, i) => i % 4 !== 3 && value > 0);
  return {
    glyph: addGlyph({ ...shape, colored, outline: () => outlineOf(shape) }),
    advance: size.width,
  };
}

export const browserPiece = memoized(newPiece);
