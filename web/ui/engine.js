// The library in a worker. Cancelling ends the worker, and the next job starts another.
import { prepareWorkers } from "./assets.js";
import { capitalized, notify } from "./dom.js";

/** @typedef {typeof import("../worker/jobs.js").jobs} Jobs */

/** A job that takes longer gives way to a newer one. */
const GRACE_MS = 250;

export class Cancelled extends Error {}

/**
 * Tells the user of a job's failure.
 * @param {unknown} error
 */
export function complain(error) {
  if (error instanceof Error && !(error instanceof Cancelled)) notify(capitalized(error.message));
}

/** @type {ReturnType<typeof prepareWorkers> | undefined} */
let prepared;

export class Engine {
  /** @type {Promise<Worker> | null} */
  #worker = null;
  /**
   * In the order in which the worker answers.
   * @type {{resolve(result: any): void, reject(error: Error): void, progress(news: any): void}[]}
   */
  #pending = [];
  #hasAnswered = false;

  /** Starts the worker ahead of its first job. */
  start() {
    const started = (this.#worker ??= (prepared ??= prepareWorkers()).then(({ address, start }) => {
      const worker = new Worker(address);
      worker.postMessage(start);
      worker.onmessage = ({ data }) => this.#worker === started && this.#receive(data);
      worker.onerror = ({ message }) => this.#worker === started && this.#end(new Error(message));
      return worker;
    }));
    return started;
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>[0]} input
   * @param {Parameters<Jobs[Job]>[1]} [progress]
   * @returns {Promise<ReturnType<Jobs[Job]>>}
   */
  run(job, input, progress) {
    return new Promise((resolve, reject) => {
      this.#pending.push({ resolve, reject, progress: progress ?? (() => {}) });
      this.start().then((worker) => worker.postMessage({ job, input }), reject);
    });
  }

  cancel() {
    if (this.#pending.length > 0) this.#end(new Cancelled());
  }

  /** Cancels the present jobs unless they end soon. */
  hurry() {
    const last = this.#pending[this.#pending.length - 1];
    // A new worker would only be as slow to start as this one is.
    const wait = this.#hasAnswered ? GRACE_MS : 4 * GRACE_MS;
    if (last) setTimeout(() => this.#pending.includes(last) && this.cancel(), wait);
  }

  /** @param {import("../types").Reply} reply */
  #receive(reply) {
    this.#hasAnswered = true;
    if ("progress" in reply) this.#pending[0].progress(reply.progress);
    else if ("result" in reply) this.#pending.shift()?.resolve(reply.result);
    else if (reply.fatal) this.#end(new Error(`the browser could not finish: ${reply.failure}`));
    else this.#pending.shift()?.reject(new Error(reply.failure));
  }

  /** @param {Error} reason */
  #end(reason) {
    this.#worker?.then((worker) => worker.terminate());
    this.#worker = null;
    this.#hasAnswered = false;
    for (const { reject } of this.#pending.splice(0)) reject(reason);
  }
}

/**
 * Returns a function that starts some work. Calls that come while it runs start it once more.
 * @param {() => Promise<unknown>} work
 */
export function coalesced(work) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work().catch(complain);
    }
    isRunning = false;
  };
}
