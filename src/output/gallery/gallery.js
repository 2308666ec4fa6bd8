// Which boards are shown, and in what order. The address keeps both, so that a view can be shared.
"use strict";

/** @type {Record<string, (board: Board) => number | null>} */
const RANGES = {
  size: board => Math.max(board.rows, board.columns),
  score: board => board.score,
  tiles: board => board.tiles,
};

/** @type {typeof RANGES} */
const ORDERS = { ...RANGES, position: board => board.position,
                 size: board => board.rows * board.columns };

/**
 * Text as it is compared, so that 17x17 finds 17 × 17.
 * @param {string} text
 */
const plain = text => text.normalize().toLowerCase().replace(/(\d) ?[x×] ?(?=\d)/g, "$1x");

/**
 * A list of families for CSS, in which a name stays a name whatever its characters.
 * @param {string} font
 */
function fontFamilies(font) {
  const names = font.split(",").map(name => name.trim()).filter(name => name);
  return [...names.map(name => CSS.escape(name)), "Inter", "system-ui", "sans-serif"].join(", ");
}

/** @param {Settings} settings */
function dressPage({ title, intro, credit, font, paper, text, dark }) {
  const root = document.documentElement;
  root.style.setProperty("--paper", paper);
  root.style.setProperty("--ink", text);
  root.style.setProperty("--font", font);
  root.classList.toggle("dark-paper", dark);
  part("h1").append(title);
  part("#intro").append(intro);
  part("footer").append(credit);
}

/** The page makes one, adds each pack, and finishes it. */
class Gallery {
  /** @type {Board[]} */
  boards = [];
  /** @type {Board[]} */
  sorted = [];
  /** @type {Board[]} */
  shown = [];
  /** @type {string[]} by position */
  searchable = [];
  /** @type {Pack[]} by position */
  packs = [];
  /** @type {string[]} */
  deflatedFacts = [];
  complete = false;
  order = "";
  reversed = false;
  form = /** @type {HTMLFormElement} */ (part("#controls"));
  inputs = [...this.form.querySelectorAll("input")];

  /** @param {Settings} options */
  constructor(options) {
    const settings = { ...options, font: fontFamilies(options.font) };
    dressPage(settings);
    this.usualOrder = settings.order;
    /** @type {Cards} */
    this.cards = new Cards(settings, place => viewer.open(this.shown, place));
    const viewer = new Viewer(settings, board => {
      if (this.shown.includes(board)) this.cards.focus(this.shown.indexOf(board));
    });
    this.readAddress();
    this.listen();
  }

  listen() {
    this.form.oninput = () => this.change();
    this.form.onsubmit = event => event.preventDefault();
    this.form.onreset = () => setTimeout(() => this.change());
    const unfold = part("#unfold");
    unfold.onclick = () =>
      unfold.setAttribute("aria-expanded", `${unfold.getAttribute("aria-expanded") !== "true"}`);
    for (const button of part("#orders").querySelectorAll("button"))
      button.onclick = () => {
        this.sort(button.value, button.value === this.order && !this.reversed);
        this.change();
      };
    addEventListener("hashchange", () => {
      this.readAddress();
      this.filter();
    });
    addEventListener("keydown", event => {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      this.inputs[0].focus();
    });
  }

  /**
   * The first packs are plain, so they are on the screen before the browser has read the others.
   * @param {number} count of the boards in `art`
   * @param {Pack["art"]} art
   * @param {Facts[] | string} [facts] of the boards since the last that were given
   */
  add(count, art, facts) {
    this.packs.push(...Array(count).fill({ art, first: this.packs.length }));
    if (typeof facts === "string") {
      this.deflatedFacts.push(facts);
    } else if (facts) {
      this.addFacts(facts);
      this.refresh();
    }
  }

  /** @param {Facts[]} facts */
  addFacts(facts) {
    const { boards, packs } = this;
    for (const each of facts) boards.push(boardOf(each, boards.length, packs[boards.length]));
  }

  async finish() {
    for (const facts of this.deflatedFacts.splice(0).map(inflate)) this.addFacts(await facts);
    this.complete = true;
    for (const [name, measure] of Object.entries(RANGES)) {
      const values = this.boards.map(measure).filter(value => value !== null).map(Number);
      if (values.length === 0) continue;
      this.input(`${name}-from`).placeholder = `${values.reduce((a, b) => Math.min(a, b))}`;
      this.input(`${name}-to`).placeholder = `${values.reduce((a, b) => Math.max(a, b))}`;
    }
    this.refresh();
  }

  /** @param {string} name */
  input(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** An address ends as in #score&reversed&size-to=20&text=run. */
  readAddress() {
    const wishes = new URLSearchParams(location.hash.slice(1));
    for (const input of this.inputs) input.value = wishes.get(input.name) ?? "";
    this.sort(Object.keys(ORDERS).find(name => wishes.has(name)) ?? this.usualOrder,
              wishes.has("reversed"));
  }

  change() {
    const filters = this.inputs.filter(input => input.value)
      .map(input => `&${input.name}=${encodeURIComponent(input.value)}`);
    history.replaceState(null, "", `#${this.order}${this.reversed ? "&reversed" : ""}${filters.join("")}`);
    scrollTo(0, Math.min(scrollY, part("header").offsetHeight));
    this.filter();
  }

  refresh() {
    this.sort(this.order, this.reversed);
    this.filter();
  }

  /**
   * Equal boards keep the order of the input, and those without a score come last.
   * @param {string} order
   * @param {boolean} reversed
   */
  sort(order, reversed) {
    this.order = order;
    this.reversed = reversed;
    const keys = Float64Array.from(this.boards, board => {
      const key = ORDERS[order](board);
      return key === null ? Number.MAX_VALUE : reversed ? -key : key;
    });
    this.sorted = [...this.boards].sort((a, b) => keys[a.position] - keys[b.position]);
    part("#orders").classList.toggle("reversed", reversed);
    for (const button of part("#orders").querySelectorAll("button"))
      button.setAttribute("aria-pressed", `${button.value === order}`);
  }

  filter() {
    let shown = this.sorted;
    for (const [name, measure] of Object.entries(RANGES)) {
      const from = this.input(`${name}-from`).valueAsNumber;
      const to = this.input(`${name}-to`).valueAsNumber;
      if (isNaN(from) && isNaN(to)) continue;
      shown = shown.filter(board => {
        const value = measure(board);
        return value !== null && !(value < from || value > to);
      });
    }
    const wanted = plain(this.input("text").value.trim());
    if (wanted) shown = shown.filter(board => this.wordsOf(board).includes(wanted));
    this.shown = shown;
    this.cards.show(shown);

    const total = this.sorted.length;
    const share = shown.length < total ? `${grouped(shown.length)} of ` : "";
    part("#count").textContent = this.complete
      ? `${share}${grouped(total)} ${total === 1 ? "board" : "boards"}` : "Loading…";
    part("#clear").hidden = !this.inputs.some(input => input.value);
  }

  /** @param {Board} board */
  wordsOf({ position, heading, detail, title, source, index }) {
    while (this.searchable.length <= position) this.searchable.push("");
    this.searchable[position] ||= plain(`${heading}\n${detail}\n${title}\n${source} #${index}`);
    return this.searchable[position];
  }
}
