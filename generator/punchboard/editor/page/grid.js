// The grid of cells: drawing the rows that are in sight, the cursor, and typing into a cell.

import { fill, html } from "../page/dom.js";
import { state } from "../page/state.js";
import { edit } from "./document.js";
import { textField } from "./fields.js";
import { tell } from "./messages.js";
import { parseBlock, rowsInView, shownIn, spellBlock } from "./sheet.js";

const ROW_PIXELS = 30;
const SPARE_ROWS = 8;
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-15, 0],
  PageDown: [15, 0],
};

const head = html("div", { role: "row", class: "head" });
const body = html("div", { class: "body" });
const floating = html("div", { class: "floating" });
export const grid = html("div", { id: "grid", role: "grid", tabindex: 0, "aria-label": "Rows" }, head, body, floating);
export const arrangement = { filter: "", sortBy: "", isDescending: false };

let order = []; // the file's row for each line of the grid
let [cursor, anchor] = [
  [0, 0],
  [0, 0],
]; // each a line and a column
let onCursor;

const between = (axis) =>
  Array.from(
    { length: Math.abs(cursor[axis] - anchor[axis]) + 1 },
    (_, at) => Math.min(cursor[axis], anchor[axis]) + at,
  );

export const chosenRows = () =>
  between(0)
    .map((line) => order[line])
    .filter((row) => row !== undefined);
export const editTable = (action, keys) => edit(action, { table: state.table.id, ...keys }, { seenIn: "table" });

/** `follow` hears of the row and the column under the cursor. */
export function enableGrid(follow) {
  onCursor = follow;
  grid.onscroll = drawRows;
  grid.onkeydown = key;
  new ResizeObserver(drawRows).observe(grid);
  const spotOf = ({ target }) => target.closest("[data-spot]")?.dataset.spot.split(" ").map(Number);
  body.onpointerdown = (event) => {
    if (!spotOf(event)) return;
    grid.focus({ preventScroll: true });
    moveTo(spotOf(event), event.shiftKey);
  };
  body.onpointerover = (event) => event.buttons === 1 && spotOf(event) && moveTo(spotOf(event), true);
  body.ondblclick = () => startTyping();
  const whileFocused = (act) => (event) =>
    document.activeElement === grid &&
    order.length + state.table.columns.length &&
    (event.preventDefault(), act(event.clipboardData));
  document.addEventListener(
    "paste",
    whileFocused((data) => setBlock(parseBlock(data.getData("text/plain")))),
  );
  document.addEventListener(
    "copy",
    whileFocused((data) =>
      data.setData(
        "text/plain",
        spellBlock(chosenRows().map((row) => between(1).map((at) => state.table.rows[row][at].typed))),
      ),
    ),
  );
}

/** The cursor goes to `row` of the file, if that is in view. */
export function drawGrid(row) {
  const { columns, rows } = state.table;
  order = rowsInView(state.table, arrangement);
  const widthOf = ({ heading }, at) =>
    Math.min(
      340,
      30 + 7.4 * Math.max(4, heading.length + 1, ...rows.slice(0, 300).map((cells) => shownIn(cells[at]).length)),
    );
  grid.style.setProperty("--columns", `44px ${columns.map((column, at) => `${widthOf(column, at)}px`).join(" ")}`);
  grid.setAttribute("aria-rowcount", order.length + 1);
  body.style.height = `${order.length * ROW_PIXELS}px`;
  fill(head, html("span", {}), columns.map(columnHeading));
  const line = order.indexOf(row);
  if (line >= 0 && line !== cursor[0]) moveTo([line, cursor[1]]);
  [cursor, anchor] = [cursor, anchor].map(clamped);
  drawRows();
  onCursor(order[cursor[0]], cursor[1]);
}

function columnHeading({ name, heading, derived }) {
  const isSorted = arrangement.sortBy === name;
  const sort = () => {
    Object.assign(arrangement, {
      sortBy: isSorted && arrangement.isDescending ? "" : name,
      isDescending: isSorted && !arrangement.isDescending,
    });
    drawGrid(order[cursor[0]]);
  };
  const way = isSorted ? (arrangement.isDescending ? "descending" : "ascending") : "none";
  return html(
    "button",
    {
      role: "columnheader",
      "aria-sort": way,
      class: derived && "derived",
      title: derived ? `Derived: ${derived}` : "Sort",
      click: sort,
    },
    heading,
  );
}

export function problemsIn(row, column) {
  const { rows, places } = state.table;
  const place = rows[row]?.[column]?.place;
  return state.problems.filter(
    (one) => one.level !== "note" && (one.place === place || (column === 0 && one.place === places[row])),
  );
}

export function drawRows() {
  if (!state.table) return;
  const first = Math.max(0, Math.floor(grid.scrollTop / ROW_PIXELS) - SPARE_ROWS);
  const cell = (row, line) => (value, column) => {
    const [problem] = problemsIn(row, column);
    const classes = [
      "shown" in value && !value.typed && "derived",
      /^-?[\d.]+$/.test(shownIn(value)) && "number",
      problem?.level,
    ];
    const attributes = {
      role: "gridcell",
      dir: "auto",
      "data-spot": `${line} ${column}`,
      class: classes.filter(Boolean).join(" "),
      title: problem?.message ?? "",
    };
    return html("div", attributes, shownIn(value).slice(0, 200).replaceAll("\n", " ↵ "));
  };
  const rowOf = (row, at) =>
    html(
      "div",
      { role: "row", style: { top: `${(first + at) * ROW_PIXELS}px` } },
      html("span", { "data-spot": `${first + at} 0` }, `${row + 1}`),
      state.table.rows[row].map(cell(row, first + at)),
    );
  fill(body, order.slice(first, first + Math.ceil(grid.clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS).map(rowOf));
  drawCursor();
}

function drawCursor() {
  const [lines, columns] = [between(0), between(1)];
  for (const cell of body.querySelectorAll("[role=gridcell]")) {
    const [line, column] = cell.dataset.spot.split(" ").map(Number);
    cell.setAttribute("aria-selected", lines.includes(line) && columns.includes(column));
    cell.id = line === cursor[0] && column === cursor[1] ? "cursor" : "";
  }
  grid.setAttribute("aria-activedescendant", "cursor");
}

const clamped = ([line, column]) => [
  Math.max(0, Math.min(order.length - 1, line)),
  Math.max(0, Math.min(state.table.columns.length - 1, column)),
];

function moveTo(spot, extends_ = false) {
  cursor = clamped(spot);
  if (!extends_) anchor = cursor;
  const top = cursor[0] * ROW_PIXELS;
  grid.scrollTop = Math.min(top, Math.max(grid.scrollTop, top + 2 * ROW_PIXELS - grid.clientHeight));
  drawCursor();
  body.querySelector("#cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  onCursor(order[cursor[0]], cursor[1]);
}

function key(event) {
  if (event.target !== grid || event.ctrlKey || event.metaKey || !order.length) return;
  const move = MOVES[event.key];
  if (move) moveTo([cursor[0] + move[0], cursor[1] + move[1]], event.shiftKey);
  else if (["Enter", "F2"].includes(event.key)) startTyping();
  else if (["Delete", "Backspace"].includes(event.key)) setBlock([[""]]);
  else if (event.key.length === 1) startTyping(event.key);
  else return;
  event.preventDefault();
}

function startTyping(firstLetter) {
  if (state.table.read_only) return tell(state.table.read_only);
  if (!body.querySelector("#cursor")) (moveTo(cursor), drawRows());
  const [row, column, cell] = [order[cursor[0]], state.table.columns[cursor[1]], body.querySelector("#cursor")];
  if (!cell) return;
  const save = (value) => editTable("set_cells", { cells: [{ row, column: column.name, value }] });
  const field = textField("cell", state.table.rows[row][cursor[1]].typed, save, {
    isLong: true,
    "aria-label": column.heading,
  });
  Object.assign(floating.style, {
    left: `${cell.offsetLeft}px`,
    top: `${(cursor[0] + 1) * ROW_PIXELS}px`,
    width: `${Math.max(cell.offsetWidth, 140)}px`,
  });
  field.addEventListener("blur", () => setTimeout(() => field.remove()));
  field.addEventListener("keydown", (event) => {
    const move = { Enter: !event.shiftKey && [1, 0], Tab: [0, event.shiftKey ? -1 : 1], Escape: [0, 0] }[event.key];
    if (!move || event.isComposing) return;
    event.preventDefault();
    grid.focus({ preventScroll: true });
    moveTo([cursor[0] + move[0], cursor[1] + move[1]]);
  });
  fill(floating, field);
  if (firstLetter) field.value = firstLetter;
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}

/** One value fills every chosen cell. A block goes from the first of them, and may add rows. */
function setBlock(block) {
  const { columns, rows } = state.table;
  const filled =
    block.length === 1 && block[0].length === 1 ? between(0).map(() => between(1).map(() => block[0][0])) : block;
  const [[top], [left]] = [between(0), between(1)];
  if (filled.some((cells) => left + cells.length > columns.length))
    return tell("The block is wider than the table. Add columns first.", "error");
  const rowAt = (line) => order[line] ?? rows.length + line - order.length;
  editTable("set_cells", {
    cells: filled.flatMap((cells, down) =>
      cells.map((value, across) => ({ row: rowAt(top + down), column: columns[left + across].name, value })),
    ),
  });
}
