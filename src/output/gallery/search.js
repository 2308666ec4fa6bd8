// What the cards can be sorted and filtered by, and what a search finds.
"use strict";

/** @type {Record<string, (board: Board) => number | null>} */
const MEASURES = {
  size: board => Math.max(board.rows, board.columns),
  score: board => board.score,
  gap: board => board.gap,
  tiles: board => board.tiles,
};

/** @type {typeof MEASURES} */
const ORDERS = {
  ...MEASURES,
  input: board => board.position,
  // Among boards of one longer side, the shorter one decides.
  size: ({ rows, columns }) => Math.max(rows, columns) * 2 ** 24 + Math.min(rows, columns),
};

const MEASURE_TERM = new RegExp(`(?:^| )(${Object.keys(MEASURES).join("|")})[ :=]+(-?\\d+)(?= |$)`);

/** @type {WeakMap<Board, string>} */
const searchedWords = new WeakMap();

/**
 * Text as it is compared, so that 17x17 finds 17 × 17, and 9-4 finds 9 − 4.
 * @param {string} text
 */
const plain = text => text.normalize().toLowerCase().replace(/[−‐-—]/g, "-").replace(/ +/g, " ")
  .replace(/(\d) ?([-=x×]) ?(?=\d)/g, (_, digit, sign) => digit + (sign === "×" ? "x" : sign));

/** @param {Board} board */
function wordsOf(board) {
  const { heading, detail, source, index } = board;
  const words = searchedWords.get(board)
    ?? plain(`${heading}\n${detail}\n${source} #${index}\n${gapWords(board)}`);
  searchedWords.set(board, words);
  return words;
}

/**
 * A number in a phrase matches only a whole number, and "score 36" asks for that score.
 * @param {string} query
 * @returns {(board: Board) => boolean}
 */
function searchFor(query) {
  const phrase = plain(query).trim();
  if (!phrase) return () => true;
  const literal = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(literal.replace(/^(?=\d)/, "(?<!\\d)").replace(/\d$/, "$&(?!\\d)"));
  const hasPhrase = (/** @type {Board} */ board) => pattern.test(wordsOf(board));
  const [term, name, number] = phrase.match(MEASURE_TERM) ?? [];
  if (!term) return hasPhrase;
  const hasRest = searchFor(phrase.replace(term, ""));
  return board => MEASURES[name](board) === Number(number) && hasRest(board);
}
