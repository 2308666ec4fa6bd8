// The script's side of c/bytes.c and c/unicode.c.
import { Deflate } from "pako";
import { inflate, inflateInit2, inflateReset } from "pako/lib/zlib/inflate.js";
import ZStream from "pako/lib/zlib/zstream.js";
import { fromBase64, toBase64 } from "../base64.js";
import { newCanvas } from "./glyphs.js";
import { appendTo, bytesAt, textAt, words } from "./memory.js";
import { pngText } from "./png.js";

const STREAM_END = 1;
const SYNC_FLUSH = 2;
const ZLIB_OR_GZIP = 32 + 15;
const SVG_SEARCH_BYTES = 8 << 20;
const CHARACTER_CLASSES = [/\p{Lu}/u, /\p{Ll}/u, /\p{L}/u, /\p{N}/u];

/** @type {Map<number, ZStream>} */
const inflaters = new Map();
/** @type {Map<number, Deflate>} */
const deflaters = new Map();
const decoder = new TextDecoder();

/** @param {number} state */
function inflaterOf(state) {
  let stream = inflaters.get(state);
  if (!stream) {
    stream = new ZStream();
    inflateInit2(stream, ZLIB_OR_GZIP);
    inflaters.set(state, stream);
  }
  return stream;
}

/**
 * The text of the board's element, under whatever prefix an editor has given its namespace. Workers
 * have no XML parser.
 * @param {Uint8Array} bytes
 */
function svgText(bytes) {
  const head = decoder.decode(bytes.subarray(0, SVG_SEARCH_BYTES));
  const declared = /xmlns(?::([\w.-]+))?\s*=\s*["']urn:mondrian:board["']/.exec(head);
  const opening = `<${declared?.[1] ? `${declared[1]}:` : ""}board`;
  if (!declared || !head.includes(opening)) {
    const isWhole = /<\/([\w.-]+:)?svg\s*>|<svg[^<>]*\/>/.test(head);
    if (isWhole || bytes.length > SVG_SEARCH_BYTES) return null;
    throw new Error("cut off");
  }
  const whole = decoder.decode(bytes).replace(/<!\[CDATA\[|\]\]>/g, "");
  const start = whole.indexOf(">", whole.indexOf(opening)) + 1;
  const end = whole.indexOf("<", start);
  return whole.slice(start, end < 0 ? undefined : end).replace(/&#(9|1[03]|32|x[9ad]|x20);/gi, " ");
}

/**
 * @param {(bytes: Uint8Array) => Uint8Array | string | null} find which throws at damage
 * @returns {(out: number, bytes: number, length: number) => number}
 */
const searchWith = (find) => (out, bytes, length) => {
  try {
    const text = find(bytesAt(bytes, length));
    if (text !== null) appendTo(out, text);
    return text === null ? 0 : 1;
  } catch {
    return -1;
  }
};

/** @param {string} text */
function cssColor(text) {
  // The other keywords of CSS depend on the viewer.
  const system =
    /^(transparent|currentcolor|canvas|field|mark|menu|window|background|scrollbar)$|text$|^(accent|active|button|highlight|inactive|info|selected|threed|app|window)/i;
  const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1];
  if (digits) {
    return parseInt((digits.length < 6 ? digits.replace(/./g, "$&$&") : digits).padEnd(8, "f"), 16);
  }
  const name = text.replaceAll(" ", "");
  const context = newCanvas(1, 1);
  context.fillStyle = "transparent";
  if (/^[a-z]+$/i.test(name) && !system.test(name)) context.fillStyle = name;
  const color = String(context.fillStyle);
  return color.startsWith("#") ? parseInt(`${color.slice(1)}ff`, 16) : -1;
}

/** @type {Record<string, (...values: number[]) => unknown>} */
export const byteImports = {
  inflate_part(state, input, inputLength, out, length) {
    const start = words().getUint32(input, true);
    const room = words().getUint32(length, true);
    const stream = Object.assign(inflaterOf(state), {
      input: bytesAt(start, inputLength),
      next_in: 0,
      avail_in: inputLength,
      output: bytesAt(out, room),
      next_out: 0,
      avail_out: room,
    });
    const status = inflate(stream, SYNC_FLUSH);
    words().setUint32(input, start + stream.next_in, true);
    words().setUint32(length, stream.next_out, true);
    if (status === STREAM_END) inflateReset(stream);
    return status;
  },
  end_inflating: (state) => inflaters.delete(state),
  deflate_part(out, state, bytes, length, isLast) {
    const deflater = deflaters.get(state) ?? new Deflate({ level: isLast ? 6 : 2 });
    deflaters.set(state, deflater);
    deflater.onData = (part) => appendTo(out, part);
    deflater.push(bytesAt(bytes, length).slice(), Boolean(isLast));
    if (isLast) deflaters.delete(state);
  },
  encode_base64(out, bytes, length) {
    appendTo(out, toBase64(bytesAt(bytes, length)).replace(/.{1,76}/g, "$&\n"));
  },
  decode_base64(out, text, length) {
    const digits = decoder.decode(bytesAt(text, length)).replace(/[^A-Za-z\d+/]/g, "");
    appendTo(out, fromBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits));
  },
  search_png: searchWith((bytes) => pngText(bytes, "mondrian")),
  search_svg: searchWith(svgText),
  css_color: (text) => cssColor(textAt(text)),
  character_class(code) {
    return CHARACTER_CLASSES.findIndex((kind) => kind.test(String.fromCodePoint(code))) + 1;
  },
};
