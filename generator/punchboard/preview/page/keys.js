// The keyboard. One table both answers the keys and lists them.

import { startSearch, step, stepLine } from "./browsing.js";
import { readAgain } from "./connection.js";
import { byId, fill, html } from "./dom.js";
import { toggle, views } from "./header.js";
import { nextTroubledPiece } from "./problems.js";
import { turnPart, zoom } from "./stage.js";
import { state, update } from "./state.js";
import { nextVision } from "./vision.js";

const NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };
const SYNONYMS = { "=": "+", PageUp: ",", PageDown: "." };

const AMONG_PIECES = {
  "Move among the pieces": {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => stepLine(-1),
    ArrowDown: () => stepLine(1),
  },
  "The first piece, and the last": { Home: () => step(-Infinity), End: () => step(Infinity) },
  "Turn a piece's pages or parts": { ",": () => turnPart(-1), ".": () => turnPart(1) },
  "Zoom in and out": { "+": () => zoom(1), "-": () => zoom(-1) },
  "Zoom to fit": { 0: () => update({ zoom: 1 }) },
  "Cut, bleed and safe guides": { g: () => toggle("guides") },
  "Follow edits": { f: () => toggle("follow") },
  "Clear the search": { Escape: () => update({ query: "" }) },
};
const ANYWHERE = {
  Search: { "/": startSearch },
  "The five views": Object.fromEntries(views.map((view, index) => [index + 1, () => openView(view)])),
  "The next piece with a problem": { p: nextTroubledPiece },
  "Colour-blind and greyscale views": { v: nextVision },
  "Download the PDF": { d: () => byId("download").click() },
  "Read the game again": { r: readAgain },
  "This list": { "?": () => byId("keys").showModal() },
};

export function enableKeys() {
  const cap = (key) => html("kbd", {}, NAMES[key] ?? key[0].toUpperCase() + key.slice(1));
  const line = ([what, keys]) => [html("dt", {}, Object.keys(keys).map(cap)), html("dd", {}, what)];
  fill(byId("key-list"), Object.entries({ ...AMONG_PIECES, ...ANYWHERE }).map(line));
  byId("show-keys").onclick = () => byId("keys").showModal();

  document.addEventListener("keydown", (event) => {
    if (!isOurs(event)) return;
    const key = SYNONYMS[event.key] ?? (event.key.length === 1 ? event.key.toLowerCase() : event.key);
    const groups = Object.values({ ...ANYWHERE, ...(state.view === "pieces" && AMONG_PIECES) });
    const action = groups.find((keys) => Object.hasOwn(keys, key))?.[key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** The view takes the focus, so that the arrows scroll it. */
function openView(view) {
  update({ view });
  (byId(view).querySelector(".tile[aria-selected=true]") ?? byId(view)).focus({ preventScroll: true });
}

function isOurs({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented || target.closest("input, select, dialog[open]")) return false;
  const scrolls = target.scrollHeight > target.clientHeight || target.scrollWidth > target.clientWidth;
  const needsArrows = target.matches("#stage, #notes") && scrolls;
  return key.length === 1 || !needsArrows;
}
