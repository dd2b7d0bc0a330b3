// The pages of the PDF: all of them small, and one at a time large.

import { byId, emptyView, fill, html } from "./dom.js";
import { pictureAddress } from "./faces.js";
import { aboutItsCentre, scrollByDragging, ZOOMS } from "./stage.js";
import { observe, state } from "./state.js";
import { addReport } from "./views.js";

const SHEET_PIXELS = 400;
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", "+": "in", "=": "in", "-": "out", 0: "fit" };
const dialog = byId("sheet");
let opened = 0;
let zoom = 0;

const pages = () => state.sheets.groups.flatMap((group) => group.pages);

export function showSheets() {
  addReport("sheets", "Sheets");
  observe(["sheets", "view"], () => state.view === "sheets" && list());
  observe(["sheets"], () => dialog.open && open(opened));
  const actions = {
    previous: () => open(opened - 1),
    next: () => open(opened + 1),
    in: () => open(opened, zoom + 1),
    out: () => open(opened, zoom - 1),
    fit: () => open(opened, 0),
  };
  for (const [name, act] of Object.entries(actions)) byId(`sheet-${name}`).onclick = act;
  dialog.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => ctrlKey || metaKey || actions[KEYS[key]]?.());
  scrollByDragging(byId("paper"));
}

function list() {
  if (!state.sheets) {
    fill(byId("sheets"), emptyView("No sheets yet", "They are laid out once every piece can be drawn."));
    return;
  }
  const { amount, advice, size, groups } = state.sheets;
  let index = 0;
  const page = ([number, picture]) => {
    const at = index++;
    const image = html("img", { loading: "lazy", alt: "", src: pictureAddress(picture, SHEET_PIXELS) });
    return html("button", { class: "sheet", click: () => open(at) }, image, `Page ${number}`);
  };
  const group = ({ title, pages }) =>
    html("section", {}, html("h3", {}, title), html("div", { class: "sheets" }, pages.map(page)));
  document.body.style.setProperty("--paper", size.join(" / "));
  fill(
    byId("sheets"),
    html("h2", {}, amount),
    html("p", { class: "quiet" }, advice),
    html("div", { class: "stacks" }, groups.map(group)),
  );
}

/** `step` counts along ZOOMS. */
function open(index, step = dialog.open ? zoom : 0) {
  const all = pages();
  opened = Math.max(0, Math.min(all.length - 1, index));
  zoom = Math.max(0, Math.min(ZOOMS.length - 1, step));
  const [number, picture] = all[opened];
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("h2").textContent = `Page ${number}`;
  byId("sheet-fit").textContent = zoom ? `${ZOOMS[zoom]}×` : "Fit";
  dialog.classList.toggle("zoomed", zoom > 0);
  aboutItsCentre(byId("paper"), () => dialog.style.setProperty("--zoom", ZOOMS[zoom]));
  dialog.querySelector("img").src = pictureAddress(picture, 1.5 * innerHeight * ZOOMS[zoom]);
}
