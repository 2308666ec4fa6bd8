// Finding and making elements. What users wrote goes in as text nodes.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export const enable = (button, enabled) => button.setAttribute("aria-disabled", `${!enabled}`);

/** @param {HTMLElement} button @param {boolean} pressed */
export const press = (button, pressed) => button.setAttribute("aria-pressed", `${pressed}`);

/** @param {string} id @param {() => unknown} act */
export function onClick(id, act) {
  const button = byId(id);
  button.onclick = () => button.getAttribute("aria-disabled") === "true" || act();
}

/**
 * Leaves the caret alone when nothing changes.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * Selects a value, and adds it to the list if need be.
 * @param {HTMLSelectElement} list
 * @param {string} value
 */
export function choose(list, value) {
  list.querySelector(".extra")?.remove();
  list.value = value;
  if (list.selectedIndex < 0) {
    list.append(element("option", { className: "extra", value, selected: true }, value));
  }
}

/** @param {import("../types").Choice[]} choices */
export const optionsOf = (choices) =>
  choices.map(({ name, help }) => element("option", { value: name, title: help }, name));

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} svg */
export const imageAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

let noticeTimer = 0;

/**
 * Shows a message for a while.
 * @param {string} message
 */
export function notify(message) {
  byId("notice").textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), 2500 + 60 * message.length);
}
