const MOST_RESULTS = 8192;

/**
 * A function that remembers its results, which callers must not change.
 * @template {unknown[]} Input
 * @template Result
 * @param {(...input: Input) => Result} compute
 * @returns {(...input: Input) => Result}
 */
export function memoized(compute) {
  /** @type {Map<string, Result>} */
  const results = new Map();
  return (...input) => {
    if (results.size >= MOST_RESULTS) results.clear();
    const key = JSON.stringify(input);
    const result = results.get(key) ?? compute(...input);
    results.set(key, result);
    return result;
  };
}
