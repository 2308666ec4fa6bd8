// The running library, and moving bytes and text into and out of its memory.

/** @type {import("./types").Exports} */
export let wasm;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {WebAssembly.Instance} instance */
export function adopt(instance) {
  wasm = /** @type {import("./types").Exports} */ (instance.exports);
  wasm._initialize();
}

/**
 * A view, which lasts until the library next allocates.
 * @param {number} address
 * @param {number} [length]
 */
export const bytesAt = (address, length) => new Uint8Array(wasm.memory.buffer, address, length);

export const words = () => new DataView(wasm.memory.buffer);

/**
 * NULL gives "".
 * @param {number} address
 */
export function textAt(address) {
  return address ? decoder.decode(bytesAt(address, bytesAt(address).indexOf(0))) : "";
}

/**
 * A copy for free().
 * @param {string} text
 */
export function newText(text) {
  const bytes = encoder.encode(`${text}\0`);
  const address = wasm.malloc(bytes.length);
  if (!address) throw new Error("out of memory");
  bytesAt(address).set(bytes);
  return address;
}

/** @param {string[]} texts @param {(...addresses: number[]) => void} use */
export function withTexts(texts, use) {
  const addresses = texts.map(newText);
  use(...addresses);
  for (const address of addresses) wasm.free(address);
}

/**
 * Appends to a buffer of the library.
 * @param {number} buffer
 * @param {Uint8Array | string} data
 */
export function appendTo(buffer, data) {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  const room = bytes.length > 0 && wasm.extend_buffer(buffer, bytes.length);
  if (room) bytesAt(room).set(bytes);
}
