// The grid of cards. Of a long list, only the rows in and near the window exist.
"use strict";

const LEAST_SLOT = 200;
const LEAST_SLOT_ON_PHONE = 136;
const TALLEST_PAGE = 15e6; // in pixels; some browsers lay out no more than 17 million
const MOST_WITHOUT_WINDOW = 120; // so few cards all exist, and the browser can search them

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const part = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

class Cards {
  /** @type {Board[]} */
  boards = [];
  /** @type {HTMLElement[]} those that exist, from the board at `first` */
  cards = [];
  first = 0;
  columns = 1;
  slot = 0;
  rowHeight = 1;
  main = part("main");
  grid = part("#cards");

  /**
   * @param {Settings} settings
   * @param {(place: number) => void} enlarge
   */
  constructor(settings, enlarge) {
    this.settings = settings;
    this.enlarge = enlarge;
    addEventListener("scroll", () => this.follow(), { passive: true });
    addEventListener("resize", () => this.show(this.boards));
    addEventListener("beforeprint", () => {
      // Printing does not wait for a pack to inflate.
      if (this.boards.every(board => typeof board.pack.art !== "string"))
        this.keep(0, this.boards.length);
    });
    addEventListener("afterprint", () => this.follow());
    this.grid.addEventListener("keydown", event => this.onKey(event));
  }

  /** @param {Board[]} boards */
  show(boards) {
    const { style } = this.grid;
    const gap = parseFloat(getComputedStyle(this.grid).columnGap);
    const room = this.main.clientWidth + gap;
    const fitting = (/** @type {number} */ least) => Math.max(1, Math.floor(room / (least + gap)));
    const phone = matchMedia("(max-width: 700px)").matches;
    const given = this.settings.columns;
    this.columns = phone ? Math.min(given || Infinity, fitting(LEAST_SLOT_ON_PHONE))
      : given || fitting(LEAST_SLOT);
    const slot = Math.max(16, Math.floor(room / this.columns - gap));
    const longest = boards.reduce((most, board) => Math.max(most, board.heading.length), 1);
    style.setProperty("--columns", `${this.columns}`);
    style.setProperty("--slot", `${slot}px`);
    style.setProperty("--heading-lines", `${Math.min(3, Math.ceil(longest * 9 / slot))}`);

    const same = (/** @type {Element} */ _, /** @type {number} */ i) =>
      boards[this.first + i] === this.boards[this.first + i];
    if (slot !== this.slot || !this.cards.every(same)) this.keep(0, 0);
    this.slot = slot;
    this.boards = boards;
    if (this.cards.length === 0) this.keep(0, Math.min(1, boards.length));
    this.rowHeight = this.cards[0]?.offsetHeight ?? 1;
    this.main.style.height = `${Math.min(this.fullHeight(), TALLEST_PAGE)}px`;
    this.follow();
  }

  fullHeight() {
    return Math.ceil(this.boards.length / this.columns) * this.rowHeight;
  }

  /** How much faster than the page the cards move, when they are too many for it. */
  gearing() {
    return Math.max(1, (this.fullHeight() - innerHeight) / (TALLEST_PAGE - innerHeight));
  }

  /** Makes the cards that are within half a window of being seen. */
  follow() {
    const top = -this.main.getBoundingClientRect().top;
    const skipped = Math.min(Math.max(0, top), TALLEST_PAGE - innerHeight) * (this.gearing() - 1);
    const reach = this.boards.length <= MOST_WITHOUT_WINDOW ? Infinity
      : Math.max(innerHeight / 2, this.rowHeight);
    const from = Math.max(0, Math.floor((top + skipped - reach) / this.rowHeight));
    const to = Math.ceil((top + skipped + innerHeight + reach) / this.rowHeight);
    this.grid.style.top = `${Math.round(from * this.rowHeight - skipped)}px`;
    this.keep(from * this.columns, Math.min(to * this.columns, this.boards.length));
  }

  /**
   * Leaves the cards that stay where they are, since moving one would take its focus.
   * @param {number} from
   * @param {number} to
   */
  keep(from, to) {
    const cards = [];
    const staying = this.cards.slice(Math.max(0, from - this.first), Math.max(0, to - this.first));
    for (const card of this.cards) if (!staying.includes(card)) card.remove();
    for (let place = from; place < to; place++) {
      const card = this.cards[place - this.first] ?? this.make(place);
      if (!card.isConnected) this.grid.insertBefore(card, place < this.first && staying[0] || null);
      cards.push(card);
    }
    this.cards = cards;
    this.first = from;
  }

  /** @param {number} place */
  make(place) {
    const board = this.boards[place];
    const template = /** @type {HTMLTemplateElement} */ (part("#card"));
    const card = document.importNode(part("figure", template.content), true);
    const button = part("button", card);
    const source = board.source.replace(/^.*\/(?=.*\/)/, "…/");
    const words = [board.heading, board.detail.split("\n\n")[0], source, `#${board.index}`];
    card.querySelectorAll("b, span").forEach((line, i) => line.append(words[i]));
    part("figcaption", card).title = `${board.heading}\n${board.detail}\n${board.source} #${board.index}`;
    button.setAttribute("aria-label", `Enlarge ${board.heading}`);
    button.onclick = () => this.enlarge(place);
    const room = { width: this.slot, height: this.slot };
    withArt(board, art => button.append(drawBoard(board, art, this.settings, room)));
    return card;
  }

  /** @param {number} place */
  focus(place) {
    if (!this.cards[place - this.first]) {
      const top = Math.floor(place / this.columns) * this.rowHeight - innerHeight / 3;
      scrollTo(0, this.main.offsetTop + top / this.gearing());
      this.follow();
    }
    const card = this.cards[place - this.first];
    part("button", card).focus({ preventScroll: true });
    const { top, bottom } = card.getBoundingClientRect();
    const above = top - part("#controls").getBoundingClientRect().bottom - 8;
    scrollBy(0, Math.min(above, Math.max(0, bottom - innerHeight)) / this.gearing());
    this.follow();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const page = this.columns * Math.max(1, Math.floor(innerHeight / this.rowHeight));
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.columns, ArrowDown: this.columns,
                    PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    const place = this.first + this.cards.findIndex(card => card.contains(document.activeElement));
    stepByKey(event, steps, place, this.boards.length, next => this.focus(next));
  }
}

/**
 * Moves through a list, if the key is one of `steps` and not the browser's own shortcut.
 * @param {KeyboardEvent} event
 * @param {Record<string, number>} steps
 * @param {number} place
 * @param {number} count
 * @param {(place: number) => void} go
 */
function stepByKey(event, steps, place, count, go) {
  if (!steps[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(Math.max(0, Math.min(count - 1, place + steps[event.key])));
}
