// Tracing the outlines of a smoothed shape, by marching squares.

const HALF = 127.5;
const TOLERANCE = 0.2; // in pixels
/** A square's corners, clockwise. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * Ramer, Douglas and Peucker's method. The last point is left out.
 * @param {number[][]} points
 * @returns {number[][]}
 */
function simplified(points) {
  const [[x0, y0], [x1, y1]] = [points[0], points[points.length - 1]];
  const length = Math.hypot(x1 - x0, y1 - y0);
  let [farthest, most] = [0, TOLERANCE];
  points.forEach(([x, y], i) => {
    const distance =
      length > 0
        ? Math.abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length
        : Math.hypot(x - x0, y - y0);
    if (distance > most) [farthest, most] = [i, distance];
  });
  if (farthest === 0) return [points[0]];
  return [...simplified(points.slice(0, farthest + 1)), ...simplified(points.slice(farthest))];
}

/**
 * Polygons round the opaque pixels, with holes wound the other way. The rim must be clear.
 * @param {ImageData} image
 */
export function traceContours({ data, width, height }) {
  /** @param {number} x @param {number} y */
  const alpha = (x, y) => data[4 * (y * width + x) + 3];
  /**
   * Where the outline enters a square, by that side, and the side through which it leaves.
   * @type {Map<number, {point: number[], next: number}>}
   */
  const crossings = new Map();

  /** @param {number} x @param {number} y */
  function cross(x, y) {
    const corners = CORNERS.map(([right, down]) => [
      x + right,
      y + down,
      alpha(x + right, y + down),
    ]);
    /** @param {number} i */
    const corner = (i) => corners[i % 4];
    /**
     * A side has the same name in both of its squares: twice its middle.
     * @param {number} i
     */
    const side = (i) =>
      (corner(i)[1] + corner(i + 1)[1]) * 2 * width + corner(i)[0] + corner(i + 1)[0];
    for (let i = 0; i < 4; i++) {
      const [[x0, y0, from], [x1, y1, to]] = [corner(i), corner(i + 1)];
      if (from > HALF || to < HALF) continue;
      let last = i + 1;
      while (corner(last + 1)[2] > HALF) last++;
      const share = (HALF - from) / (to - from);
      const point = [x0 + (x1 - x0) * share + 0.5, y0 + (y1 - y0) * share + 0.5];
      crossings.set(side(i), { point, next: side(last) });
    }
  }

  for (let y = 0; y + 1 < height; y++) {
    for (let x = 0; x + 1 < width; x++) {
      const inside =
        (alpha(x, y) >> 7) +
        (alpha(x + 1, y) >> 7) +
        (alpha(x, y + 1) >> 7) +
        (alpha(x + 1, y + 1) >> 7);
      if (inside % 4 !== 0) cross(x, y);
    }
  }

  const contours = [];
  for (const start of crossings.keys()) {
    const points = [];
    for (let side = start, found; (found = crossings.get(side)); side = found.next) {
      crossings.delete(side);
      points.push(found.point);
    }
    contours.push(simplified([...points, points[0]]));
  }
  return contours.filter((contour) => contour.length > 2);
}
