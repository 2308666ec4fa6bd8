// Browsing the best boards that ship with mondrian.
import { bestBoards } from "./assets.js";
import { byId, element, imageAddress, onClick, typed } from "./dom.js";
import { Engine, complain } from "./engine.js";
import { optionsForOwnText } from "./model.js";
import { change, sourceOf } from "./state.js";

const dialog = typed("best", HTMLDialogElement);

/** @param {import("../types").Sample} sample */
function addSample({ side, score, text, svg }) {
  const onclick = () => {
    const options = optionsForOwnText().filter(([name]) => name !== "rules");
    change({ ...sourceOf(text.trimEnd()), options });
    dialog.close();
  };
  byId("samples").append(
    element(
      "button",
      { onclick },
      element("img", { loading: "lazy", alt: "", src: imageAddress(svg) }),
      `${side} × ${side} `,
      element("span", { className: "note" }, `score ${score}`),
    ),
  );
}

export function startBest() {
  let isListed = false;
  onClick("browse", () => {
    if (!isListed) new Engine().run("browse", bestBoards(), addSample).catch(complain);
    isListed = true;
    dialog.showModal();
  });
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
}
