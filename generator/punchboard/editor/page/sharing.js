// Before something that is drawn in several places changes, the user sees where, and is asked once.

import { counted, html } from "../page/dom.js";
import { newFace, showSide } from "../page/faces.js";
import { state } from "../page/state.js";
import { ask } from "./api.js";
import { edit } from "./document.js";
import { askUser } from "./messages.js";
import { labelOf } from "./scene.js";

const MOST_SHOWN = 8;
const agreed = new Set();
const known = new Map();
let knownFor;

/** `thing` is {id}, {style}, {let} or {background}. The list is empty if it is drawn only here. */
export function reachOf(thing) {
  const { component, slot, layers, components } = state.design;
  const structure = JSON.stringify([
    component,
    slot,
    components,
    Object.values(layers).map(({ id, uses, keys }) => [id, uses, keys.style]),
  ]);
  if (structure !== knownFor) known.clear();
  knownFor = structure;
  const key = JSON.stringify(thing);
  const unlessAlone = ({ reach }) => (reach.length > 1 || reach[0]?.times > 1 ? reach : []);
  if (!known.has(key))
    known.set(
      key,
      ask("reach", { component, slot, ...thing }).then(unlessAlone, () => (known.delete(key), [])),
    );
  return known.get(key);
}

export function reachInWords(reach, most = Infinity) {
  const named = reach.slice(0, most).map(({ title, times }) => (times > 1 ? `${title} (${times} places)` : title));
  return named.join("; ") + (reach.length > most ? `; and ${reach.length - most} more` : "");
}

/** An edit to the template of the side on the canvas. */
export const editTemplate = (action, order, options) => edit(action, order, { confirm: mayChange, ...options });

async function mayChange(order) {
  for (const [thing, key, name] of thingsIn(order)) {
    if (agreed.has(key)) continue;
    const reach = await reachOf(thing);
    if (!reach.length) continue;
    const words = html(
      "p",
      {},
      `${name} is shared, so this changes it in each of these. Undo takes it back in all of them.`,
    );
    const more =
      reach.length > MOST_SHOWN && html("p", { class: "quiet" }, `And: ${reachInWords(reach.slice(MOST_SHOWN))}.`);
    const shown = html("div", { class: "reach" }, reach.slice(0, MOST_SHOWN).map(figure));
    if (!(await askUser("This changes more than you see", [words, shown, more], "Change them all"))) return false;
    agreed.add(key);
  }
  return true;
}

function thingsIn({ ids = [], moves = [], after, style, path, isBackground }) {
  const { layers, template } = state.design;
  if (style) return [[{ style }, `${template} style ${style}`, `The style “${style}”`]];
  if (path) return [[{ let: path[0] }, `${template} let ${path[0]}`, `The colour “${path[0]}”`]];
  if (isBackground) return [[{ background: "" }, `${template} background`, "The background"]];
  const named = [...ids, ...moves.map(({ id }) => id), after].map((id) => layers[id]).filter(Boolean);
  return named.map((layer) => [
    { id: layer.id },
    `${layer.file} ${layer.part}`,
    layer.part ? `The part “${layer.part}”` : `“${labelOf(layer)}” in ${layer.file}`,
  ]);
}

function figure({ title, piece, slot, rows, times }) {
  const sides = state.pieces[piece]?.parts[0]?.sides;
  const side = slot === "back" ? sides?.at(-1) : sides?.[0];
  const amount = [counted(rows, "piece"), times > 1 && `${times} places on each`].filter(Boolean).join(", ");
  return html(
    "figure",
    {},
    side && showSide(newFace("eager"), side, 110),
    html("figcaption", {}, html("b", {}, title), amount),
  );
}
