// PNG files. A canvas cannot be as large as a poster, and its own files hold no text or resolution.
import { Deflate, inflate } from "pako";
import crc32 from "pako/lib/zlib/crc32.js";

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const RGB = 2;
const RGBA = 6;
const FILTER_UP = 2;
const RUN_LENGTHS = 3;
const RELATIVE_COLORIMETRIC = 1;
const MOST_PACKED_TEXT = 1 << 20;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {string} type @param {ArrayLike<number>} data */
function chunk(type, data) {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...encoder.encode(type)]);
  bytes.set(data, 8);
  bytes.set(bigEndian(crc32(0, bytes, data.length + 4, 4)), data.length + 8);
  return bytes;
}

/** @param {number} value */
const bigEndian = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

/**
 * @param {{width: number, height: number, transparent: boolean, dpi?: number, board?: string}} head
 * @param {Iterable<Uint8ClampedArray>} rows of RGBA, from the top; each lasts for the next
 */
export function encodePng({ width, height, transparent, dpi, board }, rows) {
  const parts = [
    SIGNATURE,
    chunk("IHDR", [
      ...bigEndian(width),
      ...bigEndian(height),
      8,
      transparent ? RGBA : RGB,
      0,
      0,
      0,
    ]),
    chunk("sRGB", [RELATIVE_COLORIMETRIC]),
  ];
  const perMeter = bigEndian(Math.round((dpi ?? 0) / 0.0254));
  if (dpi) parts.push(chunk("pHYs", [...perMeter, ...perMeter, 1]));
  if (board) parts.push(chunk("tEXt", encoder.encode(`mondrian\0${board}`)));

  const deflater = new Deflate({ level: 1, strategy: RUN_LENGTHS, chunkSize: 1 << 16 });
  deflater.onData = (bytes) => parts.push(chunk("IDAT", bytes));
  const channels = transparent ? 4 : 3;
  const filtered = new Uint8Array(1 + width * channels).fill(FILTER_UP);
  let above = new Uint8ClampedArray(width * 4);
  for (const row of rows) {
    for (let from = 0, to = 1; from < row.length; from += 4, to += channels) {
      filtered[to] = row[from] - above[from];
      filtered[to + 1] = row[from + 1] - above[from + 1];
      filtered[to + 2] = row[from + 2] - above[from + 2];
      if (transparent) filtered[to + 3] = row[from + 3] - above[from + 3];
    }
    deflater.push(filtered, false);
    above = row;
  }
  deflater.push(new Uint8Array(), true);
  return [...parts, chunk("IEND", [])];
}

/**
 * Other tools save a text again as zTXt or iTXt.
 * @param {string} type
 * @param {Uint8Array} data
 */
function textOf(type, data) {
  const isPacked = type === "zTXt" || (type === "iTXt" && data[0] === 1);
  const start = type === "iTXt" ? data.indexOf(0, data.indexOf(0, 2) + 1) + 1 : Number(isPacked);
  // Our own long texts are packed already, so a megabyte more can only be meant to fill memory.
  if (isPacked && data.length > MOST_PACKED_TEXT) throw new Error("too large");
  return isPacked ? inflate(data.subarray(start)) : data.slice(start);
}

/**
 * The text under a keyword, or null. Throws if the file is damaged.
 * @param {Uint8Array} file
 * @param {string} keyword
 */
export function pngText(file, keyword) {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const prefix = `${keyword}\0`;
  for (let at = SIGNATURE.length; ;) {
    const end = at + 8 + view.getUint32(at);
    const checksum = view.getInt32(end);
    const type = decoder.decode(file.subarray(at + 4, at + 8));
    const data = file.subarray(at + 8, end);
    if (type === "IEND") return null;
    if (
      /^(tEXt|[zi]TXt)$/.test(type) &&
      decoder.decode(data.subarray(0, prefix.length)) === prefix
    ) {
      if (checksum !== (crc32(0, file, data.length + 4, at + 4) | 0)) throw new Error("damaged");
      return textOf(type, data.subarray(prefix.length));
    }
    at = end + 4;
  }
}
