// Files that are no text, or too long for an address. The browser's database keeps the latest
// ones, so that they outlast a reload.

const MOST_KEPT = 30;

/** @type {Map<string, Promise<File | undefined>>} */
const known = new Map();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  const request = indexedDB.open("mondrian");
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return (await outcome(request)).transaction("files", mode).objectStore("files");
}

/** @param {string} key @param {File} file */
async function save(key, file) {
  const store = await openStore("readwrite");
  store.put(file, key);
  for (const old of (await outcome(store.getAllKeys())).slice(0, -MOST_KEPT)) store.delete(old);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
  });
}

/**
 * Returns the file's key. Keys sort by age.
 * @param {File} file
 * @param {() => void} onUnsaved
 */
export function keepFile(file, onUnsaved) {
  const key = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  known.set(key, Promise.resolve(file));
  save(key, file).catch(onUnsaved);
  return key;
}

/** @param {string} key */
export async function findFile(key) {
  if (!known.has(key)) {
    known.set(
      key,
      openStore("readonly")
        .then((store) => outcome(store.get(key)))
        .catch(() => {}),
    );
  }
  const file = await known.get(key);
  if (!file)
    throw new Error("this address names a file that this browser does not have; open it again");
  return file;
}
