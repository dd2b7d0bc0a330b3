// The design's layers and their placements: what lies where, and what is selected.

import { state, update } from "../page/state.js";
import { boxAround, holds, mapped, quadOf } from "./geometry.js";

const FLOWS = ["row", "column"];
const CONTENT = ["text", "image", "icon"];
const locks = new Set(JSON.parse(localStorage.getItem("punchboard-locks") ?? "[]"));

/** Links each placement to its layer, its parent and its children, and finds the box to show for it. */
export function linked(design) {
  const { layers = {}, placements = [], parts = {}, top = [] } = design;
  for (const [id, layer] of Object.entries(layers)) Object.assign(layer, { id, placements: [] });
  for (const ids of [top, ...Object.values(parts)]) for (const id of ids) layers[id].siblings = ids;
  for (const layer of Object.values(layers))
    for (const id of layer.children) Object.assign(layers[id], { siblings: layer.children, parent: layer });
  for (const placement of placements) {
    const [layer, parent] = [layers[placement.id], placements[placement.parent]];
    const [matrix, outer] = [new DOMMatrix(placement.matrix), new DOMMatrix(placement.outer)];
    Object.assign(placement, { layer, parent, matrix, outer, children: [], nth: layer.placements.length });
    placement.inFlow = isInFlow(layer);
    layer.placements.push(placement);
    parent?.children.push(placement);
  }
  for (const placement of placements.toReversed()) placement.frame = looseFrame(placement) ?? placement.box;
  return { ...design, layers, placements, parts, top };
}

/** A path or a group that was given no size has the whole face for its box, which is no use to hold. */
function looseFrame({ layer, inFlow, ink, paints, children, matrix }) {
  if (inFlow || layer.keys.view || layer.keys.clip || layer.sides.slice(2).some((side) => side !== "100%")) return null;
  if (layer.kind === "path" || layer.keys.points) return ink;
  if (!["group", "use"].includes(layer.kind) || paints || !children.length) return null;
  return boxAround(children.flatMap((child) => quadOf(matrix.inverse().multiply(child.matrix), child.frame)));
}

export const isInFlow = (layer) => FLOWS.includes(layer.parent?.kind);
export const isLoose = (placement) => placement.frame !== placement.box;
export const lineage = (placement) => (placement ? [placement, ...lineage(placement.parent)] : []);
export const outlineOf = (placement) => quadOf(placement.matrix, placement.frame);
export const boundsOf = (...placements) => boxAround(placements.flatMap(outlineOf));
export const isHidden = ({ keys }) => /^false( and \(|$)/.test(keys.when?.typed ?? "");

export const pickedLayers = () => [...new Set(state.picked.map(({ id }) => state.design.layers[id]))];
export const pickedIds = () => pickedLayers().map(({ id }) => id);

/** A layer that is not drawn on this piece has none. */
export function pickedPlacements() {
  const found = state.picked.map(
    ({ id, nth }) => state.design.layers[id].placements[nth] ?? state.design.layers[id].placements[0],
  );
  return found.filter((one) => one && !lineage(one.parent).some((above) => found.includes(above)));
}

/** Takes layers or placements. */
export function pick(...things) {
  update({ picked: things.filter(Boolean).map(({ id, nth = 0 }) => ({ id, nth })), framing: false, openStyle: "" });
}

export function pickAlso(thing) {
  const others = state.picked.filter(({ id }) => id !== thing.id);
  pick(...others, others.length === state.picked.length && thing);
}

/** Everything that paints under the point, the likeliest to be meant first. */
export function placementsAt(point, slack) {
  const hits = state.design.placements
    .filter((one) => one.paints && !isLockedHere(one) && covers(one, point, slack))
    .reverse();
  const isHollow = (one) => one.paints === "outline" && holds(one.frame, mapped(one.matrix.inverse(), point), -slack);
  const rank = (one) => (isHollow(one) ? 2 : Number(isVeil(one)));
  return hits.sort((one, other) => rank(one) - rank(other));
}

/** A ground or a texture over most of the face is seldom what a click is for. */
export function isVeil(placement) {
  const [[, , width, height], [across, down]] = [boundsOf(placement), state.design.shape.size];
  return !CONTENT.includes(placement.layer.kind) && width * height > 0.6 * across * down;
}

export function covers(placement, point, slack = 0) {
  const within = (one, box) => holds(box, mapped(one.matrix.inverse(), point), slack);
  const box = (placement.layer.kind === "sector" && placement.ink) || placement.frame;
  return (
    within(placement, box) &&
    lineage(placement.parent).every((above) => !above.layer.keys.clip || within(above, above.box))
  );
}

export function labelOf({ kind, keys, uses, columns }) {
  if (uses && !keys.part.computed) return uses.replaceAll("_", " ");
  const shows = { text: keys.value, icon: keys.name, image: keys.file, qr: keys.value }[kind]?.typed;
  const field = shows?.match(/^\{\{\s*(?:row\.)?(\w+)\s*(?:\|[^{}]*)?\}\}$/)?.[1];
  return field ?? (shows?.includes("{") ? columns[0] : shows?.slice(0, 40)) ?? kind;
}

/** What tells an element from others when its place in the file has changed. */
export const signatureOf = ({ file, kind, keys, children }) => JSON.stringify([file, kind, keys, children.length]);

// A lock is no part of the game, so the browser keeps it.
export const isLocked = (layer) => locks.size > 0 && locks.has(signatureOf(layer));
export const isLockedHere = (placement) => lineage(placement).some(({ layer }) => isLocked(layer));

export function toggleLock(layer) {
  if (!locks.delete(signatureOf(layer))) locks.add(signatureOf(layer));
  localStorage.setItem("punchboard-locks", JSON.stringify([...locks].slice(-500)));
  update({ design: state.design });
}
