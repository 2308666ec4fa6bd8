// Putting the library's drawings on the page.
import { element } from "./dom.js";

/** @type {WeakMap<HTMLElement, string>} */
const addresses = new WeakMap();

/**
 * The HTML parser is four times as fast as the XML one. The library has escaped users' text.
 * @param {string} text
 */
export function parseSvg(text) {
  const root = element("template", { innerHTML: text }).content.firstElementChild;
  if (!(root instanceof SVGSVGElement)) throw new Error("the picture is no SVG");
  return root;
}

/**
 * Shows a drawing, and returns its width over its height.
 * @param {HTMLElement} place
 * @param {import("../types").Drawing} drawing
 */
export function showDrawing(place, drawing) {
  URL.revokeObjectURL(addresses.get(place) ?? "");
  let text = "svg" in drawing ? drawing.svg : "";
  if ("pixels" in drawing) {
    const size = `width="${drawing.width}" height="${drawing.height}"`;
    addresses.set(place, URL.createObjectURL(drawing.pixels));
    text = `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size}
      viewBox="0 0 ${drawing.width} ${drawing.height}"><image ${size} href="${addresses.get(place)}"/></svg>`;
  }
  const svg = parseSvg(text);
  if (!svg.querySelector("title")?.textContent) svg.setAttribute("aria-label", "The picture");
  place.replaceChildren(svg);
  return svg.viewBox.baseVal.width / svg.viewBox.baseVal.height;
}
