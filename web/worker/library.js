// The script's side of c/glue.c: calling the library, and collecting what it tells and writes.
import { byteImports } from "./bytes.js";
import { canvasImports } from "./canvas.js";
import { adopt, bytesAt, textAt } from "./memory.js";
import { system } from "./system.js";
import { typeImports } from "./type.js";

const READ_BYTES = 1 << 20;

/** A failure that the library has reported. Unlike any other error, it leaves it fit for use. */
export class Refusal extends Error {}

/**
 * The records that are open, the outermost first.
 * @type {Record<string, any>[]}
 */
let records = [];
let output = { parts: /** @type {Uint8Array[]} */ ([]), room: Infinity };
let source = { unread: new Uint8Array(), rest: new Blob() };
/** @type {(search: import("../types").Search) => void} */
let watcher = () => {};

/** @param {number} name @param {unknown} value */
function tell(name, value) {
  records[records.length - 1][textAt(name)] = value;
}

/** @param {Uint8Array[]} parts */
export function textOf(parts) {
  const decoder = new TextDecoder();
  return parts.map((part) => decoder.decode(part, { stream: true })).join("");
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const glueImports = {
  open_record(list) {
    const record = {};
    (records[records.length - 1][textAt(list)] ??= []).push(record);
    records.push(record);
  },
  close_record: () => records.pop(),
  tell_number: tell,
  tell_text: (name, value) => value && tell(name, textAt(value)),
  tell_flag: (name, value) => tell(name, Boolean(value)),
  read_source(data, capacity) {
    if (source.unread.length === 0 && source.rest.size > 0) {
      const bytes = new FileReaderSync().readAsArrayBuffer(source.rest.slice(0, READ_BYTES));
      source = { unread: new Uint8Array(bytes), rest: source.rest.slice(READ_BYTES) };
    }
    const part = source.unread.subarray(0, capacity);
    source.unread = source.unread.subarray(capacity);
    bytesAt(data).set(part);
    return part.length;
  },
  write_output(_closure, data, length) {
    output.room -= length;
    return output.room >= 0 && output.parts.push(bytesAt(data, length).slice()) > 0;
  },
  report_progress(seconds, lowerBound) {
    watcher({ seconds, lowerBound, text: textOf(output.parts.splice(0)) });
  },
};

/** @param {WebAssembly.Module} module */
export async function startLibrary(module) {
  const host = { ...glueImports, ...byteImports, ...typeImports, ...canvasImports };
  adopt(await WebAssembly.instantiate(module, { host, wasi_snapshot_preview1: system }));
}

/**
 * Sets what the next reader reads.
 * @param {Blob | string} data
 */
export function setSource(data) {
  source =
    typeof data === "string"
      ? { unread: new TextEncoder().encode(data), rest: new Blob() }
      : { unread: new Uint8Array(), rest: data };
}

/** @param {typeof watcher} watch */
export function watchSearch(watch) {
  watcher = watch;
}

/**
 * Makes calls, and returns what they tell, with what they write as `written`. That is null if it
 * would pass `mostBytes`.
 * @param {() => void} calls
 * @returns {any}
 */
export function ask(calls, mostBytes = Infinity) {
  records = [{}];
  output = { parts: [], room: mostBytes };
  calls();
  if (output.room < 0) return { written: null };
  if (records[0].failure) throw new Refusal(records[0].failure);
  return { ...records[0], written: output.parts };
}
