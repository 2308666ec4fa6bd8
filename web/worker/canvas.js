// The script's side of c/canvas.c: a scene as a PNG file, drawn band by band.
import { glyphs, newCanvas } from "./glyphs.js";
import { textAt, wasm } from "./memory.js";
import { encodePng } from "./png.js";

// Phones allow a canvas of 16 million pixels, and no browser one of any width.
const BAND_PIXELS = 4e6;
const WIDEST_CANVAS = 8192;

/** @type {CanvasRenderingContext2D} */
let context;

/** The caller sets how large the next picture may be, and finds its file here. */
export const raster = { longestSide: Infinity, width: 0, height: 0, file: new Blob() };

/** @param {number} scene @param {number} width @param {number} height @param {number} scale */
function* rowsOf(scene, width, height, scale) {
  const across = Math.min(width, WIDEST_CANVAS);
  const down = Math.min(height, WIDEST_CANVAS, Math.ceil(BAND_PIXELS / width));
  context = newCanvas(across, down);
  for (let top = 0; top < height; top += down) {
    const areas = [];
    for (let left = 0; left < width; left += across) {
      context.resetTransform();
      context.clearRect(0, 0, across, down);
      context.setTransform(scale, 0, 0, scale, -left, -top);
      wasm.paint_area(scene, ...[left, top, across, down].map((pixels) => pixels / scale));
      areas.push(context.getImageData(0, 0, Math.min(across, width - left), down));
    }
    for (let y = 0; y < Math.min(down, height - top); y++) {
      const row = new Uint8ClampedArray(4 * width);
      areas.forEach(({ data, width: part }, i) => {
        row.set(data.subarray(4 * part * y, 4 * part * (y + 1)), 4 * across * i);
      });
      yield row;
    }
  }
}

/** @type {Record<string, (...values: number[]) => unknown>} */
export const canvasImports = {
  rasterize(scene, fullWidth, fullHeight, dpi, isTransparent, board) {
    const scale = Math.min(1, raster.longestSide / Math.max(fullWidth, fullHeight));
    const [width, height] = [fullWidth, fullHeight].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    // Scaled shapes no longer meet on whole pixels, and would let black through.
    const transparent = Boolean(isTransparent) || scale < 1;
    const parts = encodePng(
      { width, height, transparent, dpi, board: textAt(board) },
      rowsOf(scene, width, height, scale),
    );
    Object.assign(raster, { width, height, file: new Blob(parts, { type: "image/png" }) });
  },
  canvas_color(color) {
    context.fillStyle = context.strokeStyle = `#${color.toString(16).padStart(6, "0")}`;
  },
  canvas_move: (x, y) => context.moveTo(x, y),
  canvas_line: (x, y) => context.lineTo(x, y),
  canvas_curve: (x1, y1, x2, y2, x3, y3) => context.bezierCurveTo(x1, y1, x2, y2, x3, y3),
  canvas_rect: (x, y, width, height) => context.rect(x, y, width, height),
  canvas_close: () => context.closePath(),
  canvas_fill() {
    context.fill();
    context.beginPath();
  },
  canvas_stroke(width, round, dash, gap) {
    context.lineWidth = width;
    context.lineCap = round ? "round" : "butt";
    context.setLineDash(dash > 0 ? [dash, gap] : []);
    context.stroke();
    context.beginPath();
  },
  canvas_clip() {
    context.save();
    context.clip();
    context.beginPath();
  },
  canvas_unclip: () => context.restore(),
  canvas_glyph(key, x, y, scale, turned) {
    context.save();
    if (turned) context.transform(0, -scale, scale, 0, x, y);
    else context.transform(scale, 0, 0, scale, x, y);
    glyphs[key].draw(context);
    context.restore();
  },
};
