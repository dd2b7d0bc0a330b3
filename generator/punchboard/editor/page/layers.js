// The tree of a template's elements, in the order of its file: what is lower is painted later.

import { fill, html } from "../page/dom.js";
import { observe, state } from "../page/state.js";
import { showHover } from "./canvas.js";
import { isUpright } from "./geometry.js";
import {
  isHidden,
  isInFlow,
  isLocked,
  labelOf,
  lineage,
  pick,
  pickAlso,
  pickedLayers,
  pickedPlacements,
  toggleLock,
} from "./scene.js";
import { editTemplate } from "./sharing.js";
import { symbol, symbolButton } from "./symbols.js";

const MOST_ROWS = 600;
const opened = new Set();
let dragged;

export const tree = html("div", {
  id: "layers",
  role: "tree",
  "aria-label": "Layers",
  "aria-multiselectable": true,
  keydown: moveInTree,
});

export function showLayers() {
  observe(["picked", "flaws"], (news) => {
    if ("picked" in news)
      for (const one of pickedPlacements()) for (const { id } of lineage(one.parent)) opened.add(id);
    list();
    if ("picked" in news) tree.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  });
}

/** A `use` holds its part's elements. Where an expression names the part, it holds those that were drawn. */
function inside(layer) {
  const drawn = layer.placements.flatMap(({ children }) => children.map(({ id }) => id));
  return layer.kind === "use" ? (state.design.parts[layer.uses] ?? [...new Set(drawn)]) : layer.children;
}

function list() {
  if (dragged) return;
  const { top, layers } = state.design;
  const [picked, rows] = [pickedLayers(), []];
  const troubled = new Map(state.flaws.map(({ layer, level }) => [layer, level]));
  const add = (ids, above) => {
    for (const layer of ids.map((id) => layers[id])) {
      const children = above.includes(layer) ? [] : inside(layer);
      // An only child is open from the start, since its parent says nothing more.
      const isOpen = children.length > 0 && (ids.length === 1 ? !opened.has(`not ${layer.id}`) : opened.has(layer.id));
      if (rows.length < MOST_ROWS)
        rows.push(
          row(layer, above.length, children.length ? isOpen : null, picked.includes(layer), troubled.get(layer)),
        );
      if (isOpen && rows.length < MOST_ROWS) add(children, [...above, layer]);
    }
  };
  add(top, []);
  const hadFocus = document.activeElement.matches("#layers [role=treeitem]");
  fill(tree, rows);
  const current = tree.querySelector("[aria-selected=true]") ?? rows[0];
  current?.setAttribute("tabindex", 0);
  if (hadFocus) current?.focus();
}

/** A folded group has no name but its kind, so it is known by what it holds. */
const contentsOf = (layer) =>
  layer.children.length ? layer.children.flatMap((id) => contentsOf(state.design.layers[id])) : [labelOf(layer)];

function setOpen({ id }, isOpen) {
  opened.delete(isOpen ? `not ${id}` : id);
  opened.add(isOpen ? id : `not ${id}`);
  list();
}

function row(layer, depth, isOpen, isPicked, trouble) {
  const [label, hidden, locked] = [labelOf(layer), isHidden(layer), isLocked(layer)];
  const alone = (action) => (event) => (event.stopPropagation(), action());
  const attributes = {
    role: "treeitem",
    tabindex: -1,
    draggable: !layer.svg,
    class: [!layer.placements.length && "undrawn", trouble].filter(Boolean).join(" "),
    title: layer.placements.length ? layer.kind : `${layer.kind}, not drawn on this piece`,
    "data-id": layer.id,
    "aria-label": label,
    "aria-level": depth + 1,
    "aria-selected": isPicked,
    ...(isOpen !== null && { "aria-expanded": isOpen }),
    style: { "--depth": depth },
    click: ({ shiftKey, ctrlKey, metaKey }) => (shiftKey || ctrlKey || metaKey ? pickAlso(layer) : pick(layer)),
    pointerenter: () => showHover(layer.placements[0]),
    pointerleave: () => showHover(),
    dragstart: ({ dataTransfer }) => ((dragged = layer), dataTransfer.setData("text/plain", label)),
    dragend: () => ((dragged = null), list()),
    dragover: (event) => offerPlace(event, layer),
    dragleave: ({ currentTarget }) => delete currentTarget.dataset.where,
    drop: (event) => dropOn(event, layer),
  };
  const hide = () => editTemplate("hide", { ids: [layer.id], hidden: !hidden });
  const tabindex = isPicked ? 0 : -1;
  return html(
    "div",
    attributes,
    isOpen === null
      ? html("i", {})
      : symbolButton(
          isOpen ? "down" : "next",
          isOpen ? "Fold" : "Unfold",
          alone(() => setOpen(layer, !isOpen)),
          { tabindex: -1 },
        ),
    symbol(layer.kind),
    html(
      "span",
      { dir: "auto" },
      label,
      !isOpen && layer.children.length > 0 && html("small", {}, contentsOf(layer).slice(0, 3).join(", ")),
    ),
    symbolButton(
      locked ? "locked" : "unlocked",
      "Lock",
      alone(() => toggleLock(layer)),
      { "aria-pressed": locked, tabindex },
    ),
    !layer.svg && symbolButton(hidden ? "hidden" : "shown", "Hide", alone(hide), { "aria-pressed": hidden, tabindex }),
  );
}

function offerPlace(event, target) {
  if (!dragged || target === dragged || target.svg) return;
  event.preventDefault();
  const { top, height } = event.currentTarget.getBoundingClientRect();
  const share = (event.clientY - top) / height;
  const isInside = state.elements[target.kind]?.holds && share > 0.3 && share < 0.7;
  event.currentTarget.dataset.where = isInside ? "inside" : share < 0.5 ? "before" : "after";
}

function dropOn(event, target) {
  event.preventDefault();
  const [layer, { where }] = [dragged, event.currentTarget.dataset];
  dragged = null;
  if (layer && where)
    editTemplate("reorder", { ids: [layer.id], to: target.id, where, ...stayingPut(layer, target, where) });
}

/** A box is measured from its parent, so an element that changes parents is shifted to look the same. */
function stayingPut(layer, target, where) {
  const [from, there] = [layer.placements[0], target.placements[0]];
  if (!from || !there || isInFlow(layer) || layer.sides.slice(0, 2).some((side) => !side || side.includes("%")))
    return {};
  if (where === "inside" ? target.kind !== "group" || target.keys.view : isInFlow(target)) return {};
  const outer = where === "inside" ? there.matrix.translate(there.box[0], there.box[1]) : there.outer;
  const shift = outer.inverse().multiply(from.outer);
  return isUpright(shift) && Math.abs(shift.a - 1) < 1e-3 ? { by: [shift.e, shift.f, 0, 0], box: from.box } : {};
}

function moveInTree(event) {
  const item = event.target.closest("[role=treeitem]");
  const layerOf = (element) => element && state.design.layers[element.dataset.id];
  const go = (element) => element && (event.shiftKey ? pickAlso : pick)(layerOf(element));
  const action = {
    ArrowUp: () => go(item.previousSibling),
    ArrowDown: () => go(state.picked.length ? item.nextSibling : item),
    ArrowLeft: () => setOpen(layerOf(item), false),
    ArrowRight: () => setOpen(layerOf(item), true),
  }[event.key];
  if (!item || !action) return;
  event.preventDefault();
  action();
}
