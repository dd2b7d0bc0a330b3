// Finding a piece in the gallery: by searching, and with the arrow keys.

import { byId, counted } from "./dom.js";
import { tiles } from "./gallery.js";
import { select } from "./selection.js";
import { painted } from "./stage.js";
import { observe, state, update } from "./state.js";

const gallery = byId("gallery");
const search = byId("search");
const searchable = new WeakMap();
let highlighted;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const onShow = () => [...gallery.querySelectorAll(".tile:not([hidden])")];

export function enableBrowsing() {
  search.addEventListener("input", () => {
    update({ query: search.value });
    if (tiles.get(state.selected)?.hidden) step(0);
  });
  search.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") update({ query: "" });
    search.blur();
    focusSelected();
  });
  observe(["query", "components", "pieces"], (news) => {
    if (state.query || "query" in news) filter();
  });
  observe(["selected", "components", "query", "view"], highlight);
}

export function startSearch() {
  update({ view: "pieces" });
  search.select();
  search.focus();
}

export function step(by) {
  const shown = onShow();
  const at = shown.indexOf(tiles.get(state.selected));
  moveTo(shown[Math.max(0, Math.min(shown.length - 1, at + by))]);
}

/** To the nearest tile in the line above (-1) or below (1). */
export function stepLine(by) {
  const shown = onShow();
  const from = shown.indexOf(tiles.get(state.selected));
  if (from < 0) return step(0);
  const here = shown[from].getBoundingClientRect();
  let best;
  for (let at = from + by; shown[at]; at += by) {
    const { top, left } = shown[at].getBoundingClientRect();
    if (Math.abs(top - here.top) < 2) continue;
    if (best && Math.abs(top - best.top) >= 2) break;
    const distance = Math.abs(left - here.left);
    if (!best || distance < best.distance) best = { tile: shown[at], top, distance };
  }
  moveTo(best?.tile);
}

function moveTo(tile) {
  if (!tile) return;
  select(tile.dataset.key);
  if (document.activeElement !== search) focusSelected();
}

const reveal = () => tiles.get(state.selected)?.scrollIntoView({ block: "nearest" });
const focusSelected = () => tiles.get(state.selected)?.focus({ preventScroll: true });

function filter() {
  if (search.value !== state.query) search.value = state.query;
  const words = folded(state.query).replace(/\s*:\s*/g, ":").split(/\s+/).filter(Boolean);
  let found = 0;
  state.components.forEach((component, index) => {
    const before = found;
    for (const key of component.pieces) {
      const isFound = words.every((word) => textOf(key, component).includes(word));
      tiles.get(key).hidden = !isFound;
      found += isFound;
    }
    gallery.children[index].hidden = words.length > 0 && found === before;
  });
  byId("found").textContent = words.length ? counted(found, "match", "matches") : "";
}

/** A field is there with its name too, so `cost: 3` finds it. What is printed finds `$200`. */
function textOf(key, component) {
  const piece = state.pieces[key];
  if (!searchable.has(piece)) {
    const fields = piece.fields.map(([name, value]) => `${name.replaceAll(" ", "_")}:${value}`);
    searchable.set(piece, folded([component.title, key, piece.name, ...fields, piece.words].join("\n")).replace(/: +/g, ":"));
  }
  return searchable.get(piece);
}

function highlight(news) {
  const tile = tiles.get(state.selected);
  highlighted?.setAttribute("aria-selected", "false");
  highlighted?.setAttribute("tabindex", "-1");
  tile?.setAttribute("aria-selected", "true");
  tile?.setAttribute("tabindex", "0");
  if (highlighted && document.activeElement === highlighted) focusSelected();
  // After a save, the edited piece comes before a screenful of its neighbours.
  if (tile !== highlighted && highlighted && "pieces" in news) painted().then(reveal);
  else if (tile !== highlighted || "query" in news || "view" in news) reveal();
  highlighted = tile;
}
