// The picture, and taking it away: as a file, on paper, as a command or as a link.
import { encode } from "./address.js";
import { commandFor, fileName, optionsFor } from "./command.js";
import { asFault, showDiagnostics } from "./diagnostics.js";
import { byId, element, enable, notify, onClick } from "./dom.js";
import { parseSvg, showDrawing } from "./drawing.js";
import { Engine, complain } from "./engine.js";
import { boardEngine, optionsForOwnText, picture, view } from "./model.js";
import { LONGEST_TEXT, follow, option, state, taskOf } from "./state.js";
import { track } from "./work.js";

const FORMATS = ["png", "svg", "tikz"];
/** A browser takes minutes to print more. */
const MOST_PRINTED_BYTES = 20e6;

const place = byId("picture");
const engine = new Engine();
/**
 * The format that was downloaded last.
 * @type {string | undefined}
 */
let lastFormat;

/**
 * Makes the printed page as large as the picture. Without a unit, a pixel is a point, as in the
 * command's PDF.
 */
function fitPaper() {
  const [width, height] = ["width", "height"].map((side) => {
    const length = place.firstElementChild?.getAttribute(side) ?? "";
    return `${parseFloat(length)}${length.endsWith("mm") ? "mm" : "pt"}`;
  });
  const rules = `@page { size: ${width} ${height}; margin: 0 }
    #picture { --width: ${width}; --height: ${height} }`;
  // Any new style sheet makes the browser restyle the whole page.
  if (byId("print-size").textContent !== rules) byId("print-size").textContent = rules;
}

function showPicture() {
  const drawing = picture.value?.drawing;
  if (drawing) {
    place.style.setProperty("--ratio", `${showDrawing(place, drawing)}`);
    fitPaper();
  }
  byId("stage").classList.toggle("stale", !drawing);
  showDiagnostics(byId("warnings"), picture.value?.diagnostics ?? asFault(picture.failure));
  for (const id of [...FORMATS, "print"]) enable(byId(id), Boolean(drawing));
}

async function showCommand() {
  const of = state;
  const { bytes } = await taskOf(of).catch(() => ({ bytes: null }));
  if (of !== state) return;
  const parts = commandFor(
    {
      input: bytes instanceof File ? bytes.name : "board.txt",
      pick: view.value && view.value.count > 1 ? view.value.pick : null,
      options: of.options,
    },
    lastFormat ?? (option("paper") ? "png" : "svg"),
  );
  if (byId("command").textContent === parts.join(" ")) return;
  byId("command").replaceChildren(
    ...parts.flatMap((part) => [" ", element("span", {}, part)]).slice(1),
  );
}

/** @param {Blob} contents @param {string} name */
function save(contents, name) {
  const link = element("a", { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {string} format */
async function makeFile(format) {
  const task = await taskOf({ ...state, options: optionsFor(state.options, format) });
  return track(`Making ${fileName(format)}…`, engine.run("file", { task, format }), () =>
    engine.cancel(),
  );
}

/** @param {string} format */
async function download(format) {
  const name = fileName(format);
  lastFormat = format;
  showCommand();
  save(await makeFile(format), name);
}

/** That is the whole text where there is one, so that the command finds the same board in it. */
async function downloadText() {
  const task = await taskOf(state);
  const isText =
    task.bytes === null || (task.bytes instanceof File && task.bytes.name === "board.txt");
  const text = isText
    ? (task.bytes ?? `${task.text.replace(/\n$/, "")}\n`)
    : await boardEngine.run("text", task);
  save(new Blob([text], { type: "text/plain" }), "board.txt");
}

async function printPicture() {
  if (picture.value?.drawing && "pixels" in picture.value.drawing) {
    const file = await makeFile("svg");
    if (file.size > MOST_PRINTED_BYTES)
      throw new Error("this picture is too detailed for a browser to print; download it");
    place.replaceChildren(parseSvg(await file.text()));
    fitPaper();
    addEventListener("afterprint", showPicture, { once: true });
  }
  print();
}

/** A stored file is only in this browser, so its link has the one board instead. */
async function copyLink() {
  const text =
    state.file === null ? "" : (await boardEngine.run("text", await taskOf(state))).trimEnd();
  if (text.length > LONGEST_TEXT)
    throw new Error("this board is too large for a link; share its text");
  const shared =
    state.file === null ? state : { text, file: null, pick: 1, options: optionsForOwnText() };
  const link = new URL(`#${encode(shared)}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify(state.file === null ? "The link is copied." : "A link to this one board is copied.");
  } catch {
    prompt("The browser does not let the page copy. Here is the link:", link);
  }
}

export function startOutput() {
  picture.listeners.push(showPicture);
  view.listeners.push(showCommand);
  follow(showCommand);
  for (const format of FORMATS) onClick(format, () => download(format).catch(complain));
  onClick("txt", () => downloadText().catch(complain));
  onClick("print", () => printPicture().catch(complain));
  onClick("share", () => copyLink().catch(complain));
}
