// What can be done to the selection, by a button or a key.

import { toggle } from "../page/header.js";
import { state, update } from "../page/state.js";
import { inTurn, send } from "./api.js";
import { edit, showSpot, stepRow } from "./document.js";
import { areMovable, moveOf } from "./drags.js";
import { tell } from "./messages.js";
import { givePicture } from "./pictures.js";
import { cancelDrag } from "./pointer.js";
import {
  boundsOf,
  isInFlow,
  isLocked,
  isLockedHere,
  pick,
  pickedIds,
  pickedLayers,
  pickedPlacements,
} from "./scene.js";
import { editTemplate } from "./sharing.js";

const NUDGE_MM = 0.5;
let nudged = [0, 0];
let copied = "";

const onSelection = (action) => () =>
  editTemplate(action, () => {
    const ids = pickedLayers()
      .filter((layer) => !isLocked(layer))
      .map(({ id }) => id);
    return ids.length > 0 && { ids };
  });

export const [remove, group, ungroup] = ["remove", "group", "ungroup"].map(onSelection);
export const undo = () => edit("undo");
export const redo = () => edit("redo");
export const magnify = (by) => update({ magnified: Math.max(1, Math.min(8, state.magnified * 1.5 ** by)) });

/** `stepFor` gives each free placement its step on the face. */
function place(stepFor) {
  return editTemplate("place", () => {
    const free = pickedPlacements().filter((one) => !one.inFlow && !isLockedHere(one));
    if (!free.length && state.picked.length) tell("This is locked, not drawn here, or placed by its row or column.");
    const moves =
      free.length > 0 && areMovable(free) ? stepFor(free).map((step, index) => moveOf(free[index], step)) : [];
    return moves.some(({ by }) => by.some(Boolean)) && { moves };
  });
}

/** Presses that come while one is being saved are saved together. */
function nudge(across, down, { shiftKey }) {
  const [layer] = pickedLayers();
  if (!layer) return stepRow(across + down);
  if (isInFlow(layer)) return restack(across + down);
  nudged = [across, down].map((way, axis) => nudged[axis] + way * NUDGE_MM * (shiftKey ? 10 : 1));
  return place((free) => {
    const step = nudged;
    nudged = [0, 0];
    return free.map(() => step);
  }).then((outcome) => outcome || (nudged = [0, 0]));
}

/** Several line up with each other. One alone lines up inside the safe margin. */
export function align(axis, share) {
  return place((free) => {
    const {
      safe,
      shape: { size },
    } = state.design;
    const whole = free.length > 1 ? boundsOf(...free) : [safe, safe, size[0] - 2 * safe, size[1] - 2 * safe];
    const markOf = (box) => box[axis] + share * box[axis + 2];
    return free.map((one) => [0, 0].with(axis, markOf(whole) - markOf(boundsOf(one))));
  });
}

/** With equal gaps, between the first and the last. */
export function distribute(axis) {
  return place((free) => {
    const [boxes, whole] = [free.map((one) => boundsOf(one)), boundsOf(...free)];
    const gap = (whole[axis + 2] - boxes.reduce((sum, box) => sum + box[axis + 2], 0)) / Math.max(1, boxes.length - 1);
    const inOrder = boxes.toSorted((one, other) => one[axis] - other[axis]);
    const startOf = (box) =>
      inOrder.slice(0, inOrder.indexOf(box)).reduce((at, earlier) => at + earlier[axis + 2] + gap, whole[axis]);
    return boxes.map((box) => [0, 0].with(axis, startOf(box) - box[axis]));
  });
}

export function restack(by) {
  return editTemplate("reorder", () => {
    const [layer] = pickedLayers();
    const to = layer?.siblings[layer.siblings.indexOf(layer.id) + by];
    return to && { ids: [layer.id], to, where: by > 0 ? "after" : "before" };
  });
}

/** The elements as they are typed, so they can be pasted into a text editor too. */
function typedSelection() {
  return inTurn(async () => {
    const { component, slot, seen } = state.design;
    return state.picked.length ? (await send("copy", { ids: pickedIds(), spot: { component, slot }, seen })).text : "";
  });
}

async function copy() {
  const text = await typedSelection();
  if (!text) return false;
  copied = text;
  await navigator.clipboard.writeText(text).then(
    () => (copied = ""),
    () => {},
  ); // If it is refused, this page can still paste.
  return true;
}

const paste = (text) =>
  text && editTemplate("paste", () => ({ text, after: pickedLayers().findLast(({ svg }) => !svg)?.id }));

export const duplicate = async () => paste(await typedSelection());

export function enablePasting() {
  document.addEventListener("paste", (event) => {
    if (state.view !== "design" || !state.design.shape || event.target.closest("input, textarea")) return;
    const [file] = event.clipboardData.files;
    if (file) givePicture(file);
    else paste(copied || event.clipboardData.getData("text/plain"));
  });
}

/** That of the selected text, or else of the whole front. */
export function showLongest() {
  const { component, fields } = state.design;
  const pieces = state.components.find(({ id }) => id === component)?.pieces.map((key) => state.pieces[key]) ?? [];
  const names = pickedLayers()
    .filter(({ kind }) => kind === "text")
    .flatMap(({ columns }) => columns);
  const headings = fields.columns.filter(({ name }) => names.includes(name)).map(({ heading }) => heading);
  const lengths = pieces.map(
    (piece) =>
      (headings.length
        ? piece.fields
            .filter(([name]) => headings.includes(name))
            .map(([, value]) => value)
            .join("")
        : piece.words
      ).length,
  );
  if (lengths.length) showSpot({ row: lengths.indexOf(Math.max(...lengths)) });
}

function back() {
  if (cancelDrag()) return;
  if (state.framing || state.openStyle) update({ framing: false, openStyle: "" });
  else pick(pickedPlacements()[0]?.parent);
}

function turnOver() {
  const { sides = [], side } = state.design;
  if (sides.length > 1) showSpot({ side: sides[(sides.indexOf(side) + 1) % sides.length] });
}

export const HISTORY_KEYS = { Undo: { "Ctrl+z": undo }, Redo: { "Ctrl+Shift+z": redo, "Ctrl+y": redo } };

export const DESIGN_KEYS = {
  "Nudge, or further with Shift": {
    ArrowLeft: (event) => nudge(-1, 0, event),
    ArrowRight: (event) => nudge(1, 0, event),
    ArrowUp: (event) => nudge(0, -1, event),
    ArrowDown: (event) => nudge(0, 1, event),
  },
  "The piece before, and the next": { ",": () => stepRow(-1), ".": () => stepRow(1) },
  "The next side; the longest text": { b: turnOver, l: showLongest },
  "Select what holds this": { Escape: back },
  "Select all": { "Ctrl+a": () => pick(...state.design.top.map((id) => state.design.layers[id])) },
  "Copy, cut and duplicate": { "Ctrl+c": copy, "Ctrl+x": async () => (await copy()) && remove(), "Ctrl+d": duplicate },
  Delete: { Delete: remove, Backspace: remove },
  "Group and ungroup": { "Ctrl+g": group, "Ctrl+Shift+g": ungroup },
  "Send back, and bring forward": { "[": () => restack(-1), "]": () => restack(1) },
  "Zoom in, out and to fit": { "+": () => magnify(1), "-": () => magnify(-1), 0: () => update({ magnified: 1 }) },
  Guides: { g: () => toggle("guides") },
  ...HISTORY_KEYS,
};
