// A worker runs the library, and does one job after another.
import { provideFonts } from "./inter.js";
import { jobs } from "./jobs.js";
import { Refusal, startLibrary } from "./library.js";

/** @type {Promise<void>} */
let started;

/** @param {import("../types").Reply} reply */
const send = (reply) => postMessage(reply);

/**
 * @param {MessageEvent<import("../types").Start | {job: keyof typeof jobs, input: never}>} event
 */
onmessage = async ({ data }) => {
  if ("module" in data) {
    provideFonts(data.fonts);
    started = startLibrary(data.module);
    return;
  }
  try {
    await started;
    send({
      result: jobs[data.job](data.input, (/** @type {unknown} */ progress) => send({ progress })),
    });
  } catch (error) {
    const failure = error instanceof Error ? error.message : String(error);
    send({ failure, fatal: !(error instanceof Refusal) });
  }
};
