// The editor is the preview's page, with three more views in front and a history.

import { byId } from "../page/dom.js";
import { startPage } from "../page/page.js";
import { observe, state, update } from "../page/state.js";
import { ask, inTurn } from "./api.js";
import { redo, undo } from "./commands.js";
import { showData } from "./data.js";
import { showDesign } from "./design.js";
import { followGame } from "./document.js";
import { downloadReprint, markPrinted, showGame } from "./game.js";
import { linked } from "./scene.js";
import { symbolButton } from "./symbols.js";

Object.assign(state, {
  history: { undo: "", redo: "" },
  elements: {}, // each kind's controls
  design: linked({ problems: [] }), // the side that is on the canvas
  flaws: [],
  table: null,
  settings: null,

  picked: [],
  framing: false, // whether a drag pans the selected picture
  dragging: false,
  openStyle: "",
  showsAllKeys: false,
  magnified: 1,

  follow: false,
  pieceView: "design",
  printing: { markPrinted, downloadReprint },
  ifStopped: "The editor has stopped, and your changes are saved. Run punchboard edit again, and open the new address.",
});

showDesign();
showData();
showGame();
startPage();
showHistory();
followGame();
inTurn(async () => update({ elements: await ask("elements") }));
byId("gallery").addEventListener("dblclick", ({ target }) => target.closest(".tile") && update({ view: "design" }));
// A file that misses its target must not replace the page.
for (const name of ["dragover", "drop"])
  document.addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());

function showHistory() {
  const buttons = { undo: symbolButton("undo", "Undo", undo), redo: symbolButton("redo", "Redo", redo) };
  byId("vision").before(buttons.undo, buttons.redo);
  observe(["history"], () => {
    for (const [name, button] of Object.entries(buttons)) {
      button.disabled = !state.history[name];
      button.title = [button.getAttribute("aria-label"), state.history[name]].filter(Boolean).join(": ");
    }
  });
}
