import { startBest } from "./best.js";
import { startBoard } from "./board.js";
import { startDesign } from "./design.js";
import { asFault, showDiagnostics } from "./diagnostics.js";
import { byId } from "./dom.js";
import { loadCatalog, startModel } from "./model.js";
import { startMoves } from "./moves.js";
import { startOpening } from "./opening.js";
import { startOptions } from "./options.js";
import { startOutput } from "./output.js";
import { startSolving } from "./solve.js";
import { startText } from "./text.js";

loadCatalog().then(
  () => {
    startModel();
    startBoard();
    startMoves();
    startSolving();
    startText();
    startOpening();
    startBest();
    startOutput();
    startDesign();
    startOptions();
  },
  (error) => {
    showDiagnostics(byId("faults"), asFault(`this browser cannot run the page: ${error}`));
  },
);
