// Every piece, by component. A tile is made once and then only kept up to date.

import { byId, fill, html } from "./dom.js";
import { newFace, showSide } from "./faces.js";
import { select } from "./selection.js";
import { changeEntries, observe, state } from "./state.js";

const TILE_PIXELS = 150;
const MOST_GLOWING = 24;
const gallery = byId("gallery");

export const tiles = new Map();

export function showGallery() {
  gallery.addEventListener("click", ({ target }) => {
    const tile = target.closest(".tile");
    if (tile) select(tile.dataset.key);
  });
  observe(["components", "pieces"], (news) => {
    if (news.components) arrange();
    const renewed = Object.keys(news.pieces ?? {}).filter((key) => tiles.has(key) && refresh(key));
    if (renewed.length <= MOST_GLOWING) renewed.forEach(glow);
  });
  observe(["components", "problems"], () => {
    const mildestFirst = state.problems.filter(({ level }) => level !== "note").reverse();
    mark("problem", mildestFirst.flatMap(({ pieces, level }) => pieces.map((key) => [key, level])));
  });
  observe(["components", "changes", "outdated"], () => {
    mark("change", changeEntries().map(({ piece, kind }) => [piece, kind]));
  });
}

function arrange() {
  const focused = document.activeElement;
  const keys = new Set(state.components.flatMap((component) => component.pieces));
  for (const key of tiles.keys()) if (!keys.has(key)) tiles.delete(key);
  const hadFocus = gallery.contains(focused);
  const { scrollTop } = gallery;
  fill(gallery, state.components.map(section));
  gallery.scrollTop = scrollTop;
  if (hadFocus) tiles.get(state.selected)?.focus({ preventScroll: true });
}

function section({ title, about, pieces }) {
  const heading = html("h3", { title: about }, title, html("span", { class: "quiet" }, about));
  const grid = html("div", { class: "tiles" }, pieces.map((key) => tiles.get(key) ?? newTile(key)));
  const attributes = { role: "group", "aria-label": title, style: { "--pieces": pieces.length } };
  return html("section", attributes, heading, grid);
}

function newTile(key) {
  const caption = html("div", { class: "caption" }, html("span", { dir: "auto" }), html("b", {}));
  const attributes = { class: "tile", role: "option", tabindex: -1, "data-key": key };
  tiles.set(key, html("div", attributes, html("div", { class: "spot" }), caption));
  refresh(key);
  return tiles.get(key);
}

/** Says whether its picture was replaced. */
function refresh(key) {
  const { name, count, parts } = state.pieces[key];
  const [spot, { children: [label, copies] }] = tiles.get(key).children;
  label.textContent = label.title = name;
  copies.textContent = count === 1 ? "" : `×${count}`;
  if (!parts.length) {
    fill(spot, html("span", { class: "unprinted" }, "not printed"));
    return false;
  }
  const before = spot.querySelector(".face img")?.src;
  const face = spot.querySelector(".face") ?? fill(spot, newFace()).firstChild;
  showSide(face, parts[0].sides[0], TILE_PIXELS);
  return Boolean(before) && before !== face.querySelector("img").src;
}

function glow(key) {
  tiles.get(key).firstChild.animate({ backgroundColor: ["#f3b63f", "transparent"] }, 900);
}

function mark(name, pairs) {
  const wanted = new Map(pairs);
  for (const [key, { dataset }] of tiles) {
    if (wanted.has(key)) dataset[name] = wanted.get(key);
    else if (name in dataset) delete dataset[name];
  }
}
