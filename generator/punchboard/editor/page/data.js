// The Data view: a table's grid, with the piece of the current row beside it.

import { counted, fill, html } from "../page/dom.js";
import { newFace, showPicture } from "../page/faces.js";
import { problemItem } from "../page/problems.js";
import { observe, state, update } from "../page/state.js";
import { addView } from "../page/views.js";
import { ask, inTurn } from "./api.js";
import { HISTORY_KEYS } from "./commands.js";
import { keepFresh, showSpot } from "./document.js";
import { isTyping } from "./fields.js";
import { arrangement, chosenRows, drawGrid, drawRows, editTable, enableGrid, grid, problemsIn } from "./grid.js";
import { acceptDrops, askUser, question } from "./messages.js";
import { givePicture } from "./pictures.js";

const face = newFace("eager");
const notes = html("div", { class: "notes" });
let otherTable = ""; // one that is no component, and so has no piece to show
let [asked, cell] = ["", []];

export function showData() {
  const chooser = html("select", { "aria-label": "Table", change: () => open(chooser.value) });
  const filter = html("input", { type: "search", placeholder: "Filter", "aria-label": "Filter" });
  const button = (label, click) =>
    html("button", { class: "button", click: async () => (await click(), grid.focus()) }, label);
  const rowButtons = [
    button("Add row", () => ((filter.value = arrangement.filter = ""), changeRows("add_row"))),
    button("Duplicate", () => changeRows("duplicate_rows", { rows: chosenRows() })),
    button("Delete", () => changeRows("remove_rows", { rows: chosenRows() })),
  ];
  const columnButton = button("Add column", addColumn);
  const about = html("p", { class: "about" });
  const beside = html("div", { class: "beside" }, face, notes);
  const panel = html(
    "section",
    { id: "data" },
    html("div", { class: "bar" }, chooser, filter, rowButtons, columnButton),
    grid,
    beside,
    about,
  );
  addView(panel, "Data", { keys: HISTORY_KEYS });
  filter.oninput = () => ((arrangement.filter = filter.value), drawGrid());
  acceptDrops(beside, ([file]) => state.design.shape && !otherTable && givePicture(file));
  keepFresh("data", load);
  enableGrid(follow);
  observe(["table"], () => {
    if (!state.table) return;
    const { id, tables, read_only, one_piece, file, rows } = state.table;
    fill(
      chooser,
      Object.keys(tables).map((name) => html("option", {}, name)),
    ).value = id;
    for (const one of rowButtons) one.disabled = Boolean(read_only) || one_piece;
    columnButton.disabled = Boolean(read_only);
    about.textContent =
      read_only ||
      `${counted(rows.length, "row")} in ${file}. Type to change a cell, or paste a block from a spreadsheet.`;
    about.classList.toggle("read-only", Boolean(read_only));
  });
  observe(["problems"], drawRows);
  observe(["flaws", "table", "problems"], showPiece);
}

async function load() {
  const isNew =
    !state.table || state.table.id !== (otherTable || state.design.component) || !grid.contains(document.activeElement);
  const table = await ask("table", { id: otherTable || (state.design.component ?? "") });
  if (isTyping() && isNew) return;
  update({ table });
  drawGrid(isNew && !otherTable ? state.design.row : undefined);
}

async function open(id) {
  otherTable = state.table.tables[id] ? "" : id;
  if (!otherTable) await showSpot({ component: id, row: 0, side: "" });
  inTurn(load);
}

function follow(row, column) {
  cell = [row, column];
  const spot = `${state.table.id} ${row}`;
  if (row !== undefined && !otherTable && (spot !== asked || row !== state.design.row))
    showSpot({ component: state.table.id, row });
  asked = spot;
  showPiece();
}

async function changeRows(action, keys) {
  const outcome = await editTable(action, keys);
  if (outcome) drawGrid(outcome.row);
}

async function addColumn() {
  const answer = await askUser("Add a column", question("Its name", "name"), "Add");
  if (answer) await editTable("add_column", answer);
}

function showPiece() {
  if (state.view !== "data" || !state.table) return;
  const { shape, picture } = state.design;
  face.hidden = !shape || Boolean(otherTable);
  if (!face.hidden) showPicture(face, picture, shape, 420);
  const problems = new Map(
    [...problemsIn(...cell), ...(otherTable ? [] : state.flaws)].map((one) => [one.message, one]),
  );
  fill(
    notes,
    [...problems.values()].map((problem) => problemItem(problem)),
  );
}
