// The little of an operating system that libc asks for: a clock, and no files.
import { words } from "./memory.js";

const BAD_FILE = 8;

/** @type {Record<string, (...values: any[]) => number>} */
const calls = {
  clock_time_get(_clock, _precision, /** @type {number} */ result) {
    words().setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
  },
  environ_sizes_get(/** @type {number} */ count, /** @type {number} */ bytes) {
    words().setUint32(count, 0);
    words().setUint32(bytes, 0);
    return 0;
  },
  proc_exit() {
    throw new Error("the library has stopped");
  },
};

export const system = new Proxy(calls, {
  get: (known, name) => known[String(name)] ?? (() => BAD_FILE),
});
