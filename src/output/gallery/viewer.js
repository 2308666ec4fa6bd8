// The enlarged board, with its facts and its files.
"use strict";

const LEAST_SWIPE = 48;
const LONGEST_SHOWN_TEXT = 300000;

/** @param {number} number */
const grouped = number => number.toLocaleString("en-US");

/** @param {number} count */
const counted = count => `${grouped(count)} ${count === 1 ? "board" : "boards"}`;

/** @param {Board} board */
const gapWords = ({ gap, optimal }) =>
  optimal ? "optimal" : gap === null ? "" : `gap ${gap}`.replace("-", "−");

/**
 * @param {string} id of a link
 * @param {string} name
 * @param {string} type
 * @param {string} content "" to offer nothing
 */
function offer(id, name, type, content) {
  const link = /** @type {HTMLAnchorElement} */ (part(id));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.hidden = !content;
}

/** @param {Board} board */
function listFacts({ source, index, rows, columns, tiles, score, gap, optimal }) {
  const distance = gap === null ? "" : optimal ? "0, optimal"
    : gap === 0 ? "0, as good as the best known"
    : gap > 0 ? `${gap} above the best known` : `−${-gap}, a new record`;
  const facts = { Size: `${rows} × ${columns}`, Tiles: `${tiles}`, Score: `${score ?? ""}`,
                  Gap: distance, Source: source, Index: `${index}` };
  const line = (/** @type {string} */ name, /** @type {string} */ textContent) =>
    Object.assign(document.createElement(name), { textContent, dir: "auto" });
  part("dl").replaceChildren(...Object.entries(facts).flatMap(([name, value]) =>
    value ? [line("dt", name), line("dd", value)] : []));
}

async function copyText() {
  try {
    await navigator.clipboard.writeText(part("#text").textContent ?? "");
    part("#copy").textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(part("#text"));
    part("#refusal").textContent =
      "The browser refused to copy. The text is selected, so that you can copy it yourself.";
  }
}

class Viewer {
  /** @type {Board[]} */
  boards = [];
  place = 0;
  dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
  stage = part("#stage");

  /**
   * @param {Settings} settings
   * @param {() => void} settle called when a visitor has come to another board
   * @param {(board: Board) => void} leave
   */
  constructor(settings, settle, leave) {
    this.settings = settings;
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    const step = (/** @type {number} */ by) => {
      this.show(this.place + by);
      settle();
    };
    // The text scrolls by the same keys.
    addEventListener("keydown", event => this.dialog.open && event.target !== part("#text")
      && stepByKey(event, steps, this.place, this.boards.length, place => this.show(place)));
    // A key that is held down repeats faster than browsers let an address change.
    addEventListener("keyup", event => this.dialog.open && event.key in steps && settle());
    this.dialog.onclose = () => this.dialog.open || leave(this.boards[this.place]);
    part("#previous").onclick = () => step(-1);
    part("#next").onclick = () => step(1);
    part("#close").onclick = () => this.dialog.close();
    part("#copy").onclick = copyText;
    this.stage.onpointerdown = start => {
      this.stage.onpointerup = end => {
        const swipe = start.clientX - end.clientX;
        if (Math.abs(swipe) >= LEAST_SWIPE) step(Math.sign(swipe));
      };
    };
    addEventListener("resize", () => this.dialog.open && this.show(this.place));
  }

  /** The enlarged one, if any is. */
  get board() {
    return this.dialog.open ? this.boards[this.place] : null;
  }

  /**
   * @param {Board[]} boards
   * @param {Board} board
   */
  open(boards, board) {
    this.boards = boards;
    if (!this.dialog.open) this.dialog.showModal();
    this.show(boards.indexOf(board));
  }

  /** @param {number} place */
  show(place) {
    const board = this.boards[place];
    if (!board) return;
    this.place = place;
    withArt(board, art => board === this.boards[this.place] && this.fill(board, art));
  }

  /**
   * @param {Board} board
   * @param {Art} art
   */
  fill(board, art) {
    const { place, boards, settings, stage } = this;
    part("#place").textContent = `${grouped(place + 1)} of ${grouped(boards.length)}`;
    part("#previous").setAttribute("aria-disabled", `${place === 0}`);
    part("#next").setAttribute("aria-disabled", `${place === boards.length - 1}`);
    part("#heading").textContent = board.heading;
    part("#detail").textContent = board.detail;
    listFacts(board);
    const { width, height } = stage.getBoundingClientRect();
    const view = { width, height, density: devicePixelRatio, alone: true };
    stage.replaceChildren(drawBoard(board, art, settings, view));

    const text = art.rules ? boardText(board, art) : "";
    const stem = fileStem(board);
    offer("#save-svg", `${stem}.svg`, "image/svg+xml", boardSvg(board, art, settings));
    offer("#save-text", `${stem}.${text.startsWith("{") ? "json" : "txt"}`, "text/plain", text);
    const hidden = !text || text.length > LONGEST_SHOWN_TEXT;
    Object.assign(part("#copy"), { textContent: "Copy text", hidden });
    Object.assign(part("#text"), { textContent: text, hidden });
    part("#refusal").textContent = "";
    if (document.activeElement?.matches("[hidden]")) part("#next").focus();
  }
}
