// What tools/assemble.py has packed into the page.
import { fromBase64 } from "../base64.js";
import { byId } from "./dom.js";

/** @type {{wasm: string, worker: string, bestBoards: string, fonts: Record<string, string>}} */
const assets = JSON.parse(byId("assets").textContent ?? "");

/** @param {string} packed */
function unpack(packed) {
  const stream = new Blob([fromBase64(packed)]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The library reads gzip by itself. */
export const bestBoards = () => new Blob([fromBase64(assets.bestBoards)]);

export async function prepareWorkers() {
  const [module, script] = await Promise.all([
    unpack(assets.wasm).then(WebAssembly.compile),
    unpack(assets.worker),
  ]);
  return {
    address: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    /** @type {import("../types").Start} */
    start: { module, fonts: assets.fonts },
  };
}
