// The sign that work is going on in the background, with its button to cancel.
import { byId } from "./dom.js";

const UNNOTICED_MS = 400;

/** @type {Set<{doing: string, cancel(): void, resume?: () => void, isSlow: boolean}>} */
const running = new Set();
/**
 * How to take up what the user has cancelled.
 * @type {Set<() => void>}
 */
const stopped = new Set();

function show() {
  const slow = [...running].find(({ isSlow }) => isSlow);
  byId("work").hidden = !slow && stopped.size === 0;
  byId("doing").textContent = slow?.doing ?? "Cancelled, so the picture is not up to date.";
  byId("cancel").textContent = slow ? "Cancel" : "Try again";
  byId("picture").setAttribute("aria-busy", `${running.size > 0}`);
}

byId("cancel").onclick = () => {
  if (running.size === 0) [...stopped].forEach((resume) => resume());
  else
    for (const { cancel, resume } of running) {
      cancel();
      if (resume) stopped.add(resume);
    }
};

/**
 * @template T
 * @param {string} doing
 * @param {Promise<T>} job
 * @param {() => void} cancel
 * @param {() => void} [resume]
 */
export async function track(doing, job, cancel, resume) {
  const work = { doing, cancel, resume, isSlow: false };
  const timer = setTimeout(() => {
    work.isSlow = true;
    show();
  }, UNNOTICED_MS);
  if (resume) stopped.delete(resume);
  running.add(work);
  show();
  try {
    return await job;
  } finally {
    clearTimeout(timer);
    running.delete(work);
    show();
  }
}
