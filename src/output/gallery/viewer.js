// The enlarged board, with its facts and its files.
"use strict";

const LEAST_SWIPE = 48;
const LONGEST_SHOWN_TEXT = 300000;

/** @param {number} number */
const grouped = number => number.toLocaleString("en-US");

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
function listFacts({ heading, title, source, index, rows, columns, tiles, score }) {
  const facts = { Title: title === heading ? "" : title, Size: `${rows} × ${columns}`,
                  Tiles: `${tiles}`, Score: `${score ?? ""}`, Source: source, Index: `${index}` };
  const line = (/** @type {string} */ name, /** @type {string} */ textContent) =>
    Object.assign(document.createElement(name), { textContent });
  part("dl").replaceChildren(...Object.entries(facts).flatMap(([name, value]) =>
    value ? [line("dt", name), line("dd", value)] : []));
}

/** Where the clipboard is closed to the page, the text is left selected. */
async function copyText() {
  getSelection()?.selectAllChildren(part("#text"));
  await navigator.clipboard.writeText(part("#text").textContent ?? "");
  getSelection()?.removeAllRanges();
  part("#copy").textContent = "Copied";
}

class Viewer {
  /** @type {Board[]} */
  boards = [];
  place = 0;
  dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
  stage = part("#stage");

  /**
   * @param {Settings} settings
   * @param {(board: Board) => void} leave
   */
  constructor(settings, leave) {
    this.settings = settings;
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    this.dialog.onkeydown = event =>
      stepByKey(event, steps, this.place, this.boards.length, place => this.show(place));
    this.dialog.onclose = () => leave(this.boards[this.place]);
    part("#previous").onclick = () => this.show(this.place - 1);
    part("#next").onclick = () => this.show(this.place + 1);
    part("#close").onclick = () => this.dialog.close();
    part("#copy").onclick = copyText;
    this.stage.onpointerdown = start => {
      this.stage.onpointerup = end => {
        const swipe = start.clientX - end.clientX;
        if (Math.abs(swipe) >= LEAST_SWIPE) this.show(this.place + Math.sign(swipe));
      };
    };
    addEventListener("resize", () => this.dialog.open && this.show(this.place));
  }

  /**
   * @param {Board[]} boards
   * @param {number} place
   */
  open(boards, place) {
    this.boards = boards;
    this.dialog.showModal();
    this.show(place);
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
    stage.replaceChildren(drawBoard(board, art, settings, stage.getBoundingClientRect()));

    const text = art.rules ? boardText(board, art) : "";
    const stem = fileStem(board);
    offer("#save-svg", `${stem}.svg`, "image/svg+xml", boardSvg(board, art, settings));
    offer("#save-text", `${stem}.${text.startsWith("{") ? "json" : "txt"}`, "text/plain", text);
    const hidden = !text || text.length > LONGEST_SHOWN_TEXT;
    Object.assign(part("#copy"), { textContent: "Copy text", hidden });
    Object.assign(part("#text"), { textContent: text, hidden });
  }
}
