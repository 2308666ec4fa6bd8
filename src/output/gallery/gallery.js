// Which boards are shown, in what order, and which is enlarged. The address keeps all three.
"use strict";

/**
 * A list of families for CSS, in which a name stays a name whatever its characters.
 * @param {string} font
 */
function fontFamilies(font) {
  const names = font.split(",").map(name => name.trim()).filter(name => name);
  return [...names.map(name => CSS.escape(name)), "Inter", "system-ui", "sans-serif"].join(", ");
}

/** @param {Settings} settings */
function dressPage({ intro, credit, font, paper, text, dark }) {
  const root = document.documentElement;
  root.style.setProperty("--paper", paper);
  root.style.setProperty("--ink", text);
  root.style.setProperty("--font", font);
  root.classList.toggle("dark-paper", dark);
  part("h1").append(part("title").textContent ?? "");
  part("#intro").append(intro ?? "");
  part("footer").append(credit ?? "");
}

/** The page makes one, adds each pack, and finishes it. */
class Gallery {
  /** @type {Board[]} */
  boards = [];
  /** @type {Board[]} */
  sorted = [];
  /** @type {Board[]} */
  shown = [];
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
    this.usualOrder = settings.order ?? "input";
    this.cards = new Cards(settings, place => this.enlarge(place));
    this.viewer = new Viewer(settings, () => this.writeAddress(), board => this.leave(board));
    this.readAddress();
    this.listen();
  }

  listen() {
    this.form.oninput = () => this.change();
    this.form.onsubmit = event => event.preventDefault();
    this.form.onreset = () => {
      this.cards.grid.focus({ preventScroll: true }); // the button is about to vanish
      setTimeout(() => this.change());
    };
    const unfold = part("#unfold");
    unfold.onclick = () =>
      unfold.setAttribute("aria-expanded", `${unfold.getAttribute("aria-expanded") !== "true"}`);
    for (const button of part("#orders").querySelectorAll("button"))
      button.onclick = () => {
        this.reversed = button.value === this.order && !this.reversed;
        this.order = button.value;
        this.sort();
        this.change();
      };
    addEventListener("hashchange", () => {
      const view = this.viewAddress();
      this.readAddress();
      if (this.viewAddress() !== view) this.refresh();
      this.followAddress();
    });
    addEventListener("keydown", event => {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      this.inputs[0].focus({ preventScroll: true });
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
    for (const [name, measure] of Object.entries(MEASURES)) {
      const values = this.boards.map(measure).filter(value => value !== null).map(Number);
      if (values.length === 0) continue;
      this.input(`${name}-from`).placeholder = `${values.reduce((a, b) => Math.min(a, b))}`;
      this.input(`${name}-to`).placeholder = `${values.reduce((a, b) => Math.max(a, b))}`;
    }
    this.refresh();
    this.followAddress();
  }

  /** @param {string} name */
  input(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** An address ends as in #score&reversed&size-to=20&text=run&board=12. */
  readAddress() {
    const asked = new URLSearchParams(location.hash.slice(1));
    for (const input of this.inputs) input.value = asked.get(input.name) ?? "";
    this.order = Object.keys(ORDERS).find(name => asked.has(name)) ?? this.usualOrder;
    this.reversed = asked.has("reversed");
  }

  /** The address without the enlarged board. */
  viewAddress() {
    const filters = this.inputs.filter(input => input.value)
      .map(input => `&${input.name}=${encodeURIComponent(input.value)}`);
    return `#${this.order}${this.reversed ? "&reversed" : ""}${filters.join("")}`;
  }

  writeAddress() {
    const { board } = this.viewer;
    history.replaceState(history.state, "",
                         this.viewAddress() + (board ? `&board=${board.position + 1}` : ""));
  }

  /** @returns {Board | undefined} */
  boardOfAddress() {
    return this.boards[Number(new URLSearchParams(location.hash.slice(1)).get("board")) - 1];
  }

  followAddress() {
    const board = this.boardOfAddress();
    if (board) {
      this.viewer.open(this.shown.includes(board) ? this.shown : [board], board);
    } else {
      this.viewer.dialog.close();
      history.scrollRestoration = "auto";
    }
  }

  /**
   * An enlarged board is a step in the history, so that Back closes it. That must then show the
   * card of the last board that was seen, and not scroll back to the first.
   * @param {number} place
   */
  enlarge(place) {
    history.scrollRestoration = "manual";
    history.pushState("enlarged", "");
    this.viewer.open(this.shown, this.shown[place]);
    this.writeAddress();
  }

  /** @param {Board} board the last that was enlarged */
  leave(board) {
    if (history.state === "enlarged") history.back();
    else if (this.boardOfAddress()) this.writeAddress();
    if (this.shown.includes(board)) this.cards.focus(this.shown.indexOf(board));
  }

  change() {
    this.writeAddress();
    scrollTo(0, Math.min(scrollY, part("header").offsetHeight));
    this.filter();
  }

  refresh() {
    this.form.classList.toggle("no-gaps", this.boards.every(board => board.gap === null));
    this.sort();
    this.filter();
  }

  /** Equal boards keep the order of the input, and those without a score come last. */
  sort() {
    const { order, reversed } = this;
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
    for (const [name, measure] of Object.entries(MEASURES)) {
      const ends = [this.input(`${name}-from`), this.input(`${name}-to`)];
      for (const end of ends)
        end.style.setProperty("--digits", `${Math.max(end.value.length, end.placeholder.length)}`);
      const [from, to] = ends.map(end => end.valueAsNumber);
      if (isNaN(from) && isNaN(to)) continue;
      shown = shown.filter(board => {
        const value = measure(board);
        return value !== null && !(value < from || value > to);
      });
    }
    this.shown = shown = shown.filter(searchFor(this.input("text").value));

    const total = this.sorted.length;
    const share = shown.length < total ? `${grouped(shown.length)} of ` : "";
    part("#count").textContent = this.complete ? share + counted(total) : "Loading…";
    part("#clear").hidden = !this.inputs.some(input => input.value);
    this.cards.show(shown, !this.complete);
  }
}
