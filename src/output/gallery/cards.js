// The grid of cards. Of a long list, only the rows in and near the window exist.
"use strict";

const LEAST_SLOT = 200;
const LEAST_SLOT_ON_PHONE = 136;
const MOST_WITHOUT_WINDOW = 120; // so few cards all exist, and the browser can search them
const MOST_PRINTED = 1000;

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const part = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** Some browsers lay out no more than 17 million pixels, and count those of the device. */
const tallestPage = () => Math.floor(15e6 / Math.max(1, devicePixelRatio));

/**
 * About how many pixels a heading takes. Measuring 100,000 of them would be too slow.
 * @param {Board} board
 */
const headingWidth = ({ heading }) =>
  9 * (heading.length + (heading.match(WIDE_LETTERS)?.length ?? 0));

class Cards {
  /** @type {Board[]} */
  boards = [];
  /** @type {HTMLElement[]} those that exist, from the board at `first` */
  cards = [];
  first = 0;
  columns = 1;
  slot = 0;
  density = devicePixelRatio;
  rowHeight = 1;
  widestHeading = 1;
  loading = true;
  printing = false;
  /** The card that a resize keeps in place, and where it was. It holds until the page scrolls. */
  anchor = { place: 0, y: 0, scrollY: 0 };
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
    addEventListener("resize", () => this.printing || this.resize());
    addEventListener("beforeprint", () => this.beforePrint());
    addEventListener("afterprint", () => {
      this.printing = false;
      this.follow();
    });
    this.grid.addEventListener("keydown", event => this.onKey(event));
  }

  /**
   * @param {Board[]} boards
   * @param {boolean} loading whether more are to come
   */
  show(boards, loading) {
    if (this.cards.some((_, i) => boards[this.first + i] !== this.boards[this.first + i]))
      this.keep(0, 0);
    this.boards = boards;
    this.loading = loading;
    this.widestHeading = boards.reduce((most, board) => Math.max(most, headingWidth(board)), 1);
    this.layOut();
    this.follow();
    this.setAnchor();
    if (!loading) holdArt(boards.slice(0, MOST_PRINTED));
  }

  /** Returns whether the cards have changed their size. */
  layOut() {
    const { style } = this.grid;
    const gap = parseFloat(getComputedStyle(this.grid).columnGap);
    const room = this.main.clientWidth + gap;
    const fitting = (/** @type {number} */ least) => Math.max(1, Math.floor(room / (least + gap)));
    const phone = matchMedia("(max-width: 700px)").matches;
    const given = this.settings.columns;
    const columns = phone ? Math.min(given || Infinity, fitting(LEAST_SLOT_ON_PHONE))
      : given || fitting(LEAST_SLOT);
    const slot = Math.max(16, Math.floor(room / columns - gap));
    style.setProperty("--columns", `${columns}`);
    style.setProperty("--slot", `${slot}px`);
    style.setProperty("--heading-lines", `${Math.min(3, Math.ceil(this.widestHeading / slot))}`);

    const changed = slot !== this.slot || columns !== this.columns
      || devicePixelRatio !== this.density;
    if (changed) this.keep(0, 0);
    Object.assign(this, { slot, columns, density: devicePixelRatio });
    if (this.cards.length === 0) this.keep(0, Math.min(1, this.boards.length));
    this.rowHeight = this.cards[0]?.offsetHeight ?? 1;
    // After a reload, the browser scrolls back before all boards are in, and needs room for that.
    const height = Math.min(this.loading ? Infinity : this.fullHeight(), tallestPage());
    this.main.style.height = `${height}px`;
    return changed;
  }

  resize() {
    const { anchor } = this;
    const focused = this.focusedPlace();
    const changed = this.layOut();
    if (changed && anchor.scrollY > 0) {
      const lowest = Math.max(this.barBottom(), innerHeight - this.rowHeight);
      this.scrollCard(anchor.place, Math.min(Math.max(anchor.y, this.barBottom()), lowest));
    }
    this.follow();
    if (changed) this.anchor = { ...anchor, scrollY };
    if (focused !== null) this.buttonAt(focused)?.focus({ preventScroll: true });
  }

  /** The card with the focus if it is in view, or else the first that is mostly in view. */
  setAnchor() {
    const row = Math.round((this.offset() + this.barBottom()) / this.rowHeight);
    const first = Math.max(0, Math.min(row * this.columns, this.boards.length - 1));
    const focused = this.focusedPlace() ?? first;
    const seen = this.yOf(focused) > -this.slot && this.yOf(focused) < innerHeight;
    const place = seen ? focused : first;
    this.anchor = { place, y: this.yOf(place), scrollY };
  }

  fullHeight() {
    return Math.ceil(this.boards.length / this.columns) * this.rowHeight;
  }

  barBottom() {
    return part("#controls").getBoundingClientRect().bottom + 8;
  }

  /** How much faster than the page the cards move, when they are too many for it. */
  gearing() {
    return Math.max(1, (this.fullHeight() - innerHeight) / (tallestPage() - innerHeight));
  }

  /**
   * How far the cards have run ahead of the page.
   * @param {number} scrolled from the top of `main`
   */
  lead(scrolled) {
    return Math.min(Math.max(0, scrolled), tallestPage() - innerHeight) * (this.gearing() - 1);
  }

  /** Where the window's top is, below that of the first card. */
  offset() {
    const scrolled = scrollY - this.main.offsetTop;
    return scrolled + this.lead(scrolled);
  }

  /** @param {number} place of a card, whose top in the window this gives */
  yOf(place) {
    return Math.floor(place / this.columns) * this.rowHeight - this.offset();
  }

  /**
   * @param {number} place
   * @param {number} y where its top is to be in the window
   */
  scrollCard(place, y) {
    const offset = Math.floor(place / this.columns) * this.rowHeight - y;
    scrollTo(0, this.main.offsetTop + offset - this.lead(offset / this.gearing()));
  }

  /** Makes the cards that are within half a window of being seen. */
  follow() {
    if (this.printing) return;
    const offset = this.offset();
    const reach = this.boards.length <= MOST_WITHOUT_WINDOW ? Infinity
      : Math.max(innerHeight / 2, this.rowHeight);
    const from = Math.max(0, Math.floor((offset - reach) / this.rowHeight));
    const to = Math.ceil((offset + innerHeight + reach) / this.rowHeight);
    const top = from * this.rowHeight - this.lead(scrollY - this.main.offsetTop);
    this.grid.style.top = `${Math.round(top)}px`;
    this.keep(from * this.columns, Math.min(to * this.columns, this.boards.length));
    if (scrollY !== this.anchor.scrollY) this.setAnchor();
  }

  /**
   * Leaves the cards that stay where they are, since moving one would take its focus. The grid
   * takes the focus of one that goes, so that the keys still work.
   * @param {number} from
   * @param {number} to
   */
  keep(from, to) {
    const cards = [];
    const focused = this.focusedPlace();
    if (focused !== null && (focused < from || focused >= to))
      this.grid.focus({ preventScroll: true });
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
    const words = [board.heading, board.detail.split("\n\n")[0], source, `#${board.index}`,
                   gapWords(board)];
    card.querySelectorAll("b, span").forEach((line, i) => line.append(words[i]));
    part("figcaption", card).title =
      `${board.heading}\n${board.detail}\n${board.source} #${board.index}`;
    button.setAttribute("aria-label", `Enlarge ${board.heading}`);
    button.onclick = () => this.enlarge(place);
    button.onfocus = () => this.setAnchor();
    const view = { width: this.slot, height: this.slot, density: this.density, alone: false };
    withArt(board, art => button.append(drawBoard(board, art, this.settings, view)));
    return card;
  }

  /** Printing does not wait for a pack to inflate, so it has only the art that is held. */
  beforePrint() {
    const wanted = this.boards.slice(0, MOST_PRINTED);
    const waiting = wanted.findIndex(board => !artAtHand(board));
    const printed = waiting < 0 ? wanted.length : waiting;
    const missing = this.boards.length - printed;
    const remedy = waiting < 0 ? "Filter the gallery, or write a PDF with mondrian sheet."
      : "They were still being unpacked, so print again.";
    part("#missing").textContent = this.loading ? "The gallery was still loading, so print again."
      : missing > 0 ? `This print lacks the last ${counted(missing)}. ${remedy}` : "";
    this.printing = true;
    // A card that is still waiting for its art is made anew.
    if (!this.cards.every(card => part("svg", card))) this.keep(0, 0);
    this.keep(0, printed);
  }

  focusedPlace() {
    const index = this.cards.findIndex(card => card.contains(document.activeElement));
    return index < 0 ? null : this.first + index;
  }

  /** @param {number} place */
  buttonAt(place) {
    return this.cards[place - this.first]?.querySelector("button");
  }

  /** @param {number} place */
  focus(place) {
    const y = this.yOf(place);
    const highest = part("#controls").offsetHeight + 8;
    const seen = Math.max(highest, Math.min(y, innerHeight - this.rowHeight));
    if (seen !== y) this.scrollCard(place, seen);
    this.follow();
    this.buttonAt(place)?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const page = this.columns * Math.max(1, Math.floor(innerHeight / this.rowHeight));
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.columns, ArrowDown: this.columns,
                    PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    const place = this.focusedPlace() ?? this.anchor.place;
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
