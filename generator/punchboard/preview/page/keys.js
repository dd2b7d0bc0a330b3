// The keyboard. A view's table of keys both answers them and lists them.

import { startSearch, step, stepLine } from "./browsing.js";
import { readAgain } from "./connection.js";
import { byId, fill, html } from "./dom.js";
import { toggle } from "./header.js";
import { nextTroubledPiece } from "./problems.js";
import { turnPart, zoom } from "./stage.js";
import { state, update } from "./state.js";
import { views } from "./views.js";
import { nextVision } from "./vision.js";

const NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };
const SYNONYMS = { "=": "+", PageUp: ",", PageDown: "." };

export const AMONG_PIECES = {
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
  "The next piece with a problem": { p: nextTroubledPiece },
  "Colour-blind and greyscale views": { v: nextVision },
  "Download the PDF": { d: () => byId("download").click() },
  "Read the game again": { r: readAgain },
  "This list": { "?": listKeys },
};

export function enableKeys() {
  byId("show-keys").onclick = listKeys;
  document.addEventListener("keydown", (event) => {
    if (!isOurs(event)) return;
    const key = nameOf(event);
    const action = Object.values(keysInUse()).find((keys) => Object.hasOwn(keys, key))?.[key];
    if (!action) return;
    event.preventDefault();
    action(event);
  });
}

function keysInUse() {
  const numbered = [...views.keys()].slice(0, 9).map((view, index) => [index + 1, () => openView(view)]);
  return { ...views.get(state.view).keys, "The views": Object.fromEntries(numbered), ...ANYWHERE };
}

/** Such as `g`, `ArrowLeft` or `Ctrl+Shift+z`. A Mac's Command key counts as Ctrl. */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = SYNONYMS[key] ?? (key.length === 1 ? key.toLowerCase() : key);
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

function listKeys() {
  const cap = (key) => html("kbd", {}, NAMES[key] ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase()));
  const line = ([what, keys]) => [html("dt", {}, Object.keys(keys).map(cap)), html("dd", {}, what)];
  fill(byId("key-list"), Object.entries(keysInUse()).map(line));
  byId("keys").showModal();
}

/** The view takes the focus, so that the arrows scroll it. */
function openView(view) {
  update({ view });
  (byId(view).querySelector(".tile[aria-selected=true]") ?? byId(view)).focus({ preventScroll: true });
}

function isOurs({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (altKey || defaultPrevented || target.closest("input:not([type=range]), textarea, dialog[open], [popover]")) return false;
  if (target.matches("select, input")) return ctrlKey || metaKey;
  const scrolls = target.scrollHeight > target.clientHeight || target.scrollWidth > target.clientWidth;
  const needsArrows = target.matches("#stage, #notes") && scrolls;
  return key.length === 1 || !needsArrows;
}
