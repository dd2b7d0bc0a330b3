// The pages of the PDF: all of them small, and one at a time large.

import { byId, emptyView, fill, html } from "./dom.js";
import { pictureAddress } from "./faces.js";
import { observe, state } from "./state.js";

const SHEET_PIXELS = 400;
const dialog = byId("sheet");
let opened = 0;

const pages = () => state.sheets.groups.flatMap((group) => group.pages);

export function showSheets() {
  observe(["sheets", "view"], () => state.view === "sheets" && list());
  observe(["sheets"], () => dialog.open && open(opened));
  dialog.addEventListener("keydown", ({ key }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) open(opened + by);
  });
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

function open(index) {
  const all = pages();
  opened = Math.max(0, Math.min(all.length - 1, index));
  const [number, picture] = all[opened];
  const button = (label, click) => html("button", { class: "button", click }, label);
  if (!dialog.open) {
    const bar = [button("Previous", () => open(opened - 1)), button("Next", () => open(opened + 1))];
    fill(dialog, html("div", { class: "bar" }, html("h2", {}), bar, button("Close", () => dialog.close())), html("img", { alt: "" }));
    dialog.showModal();
  }
  dialog.querySelector("h2").textContent = `Page ${number}`;
  dialog.querySelector("img").src = pictureAddress(picture, 1.5 * innerHeight);
}
