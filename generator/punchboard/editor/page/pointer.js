// What the pointer does on the canvas: which element it picks, and which drag it starts.

import { state, update } from "../page/state.js";
import { canvas, clearGesture, pointOf, scale, showHover } from "./canvas.js";
import { areMovable, lassoing, moving, panning, reordering, resizing, turning } from "./drags.js";
import { holds } from "./geometry.js";
import { givePicture, zoomPicture } from "./pictures.js";
import { acceptDrops } from "./messages.js";
import {
  covers,
  isLockedHere,
  isVeil,
  lineage,
  outlineOf,
  pick,
  pickAlso,
  pickedPlacements,
  placementsAt,
} from "./scene.js";

const SLOP_PIXELS = 3;
let press;

const hitsAt = (event) => placementsAt(pointOf(event), SLOP_PIXELS / scale);
const isReady = () => state.design.shape && !state.design.broken;

export function enablePointer() {
  canvas.onpointerdown = down;
  canvas.onpointermove = (event) => (press ? move(event) : isReady() && showHover(hitsAt(event)[0]));
  canvas.onpointerup = up;
  canvas.onpointercancel = cancelDrag;
  canvas.onpointerleave = () => showHover();
  canvas.ondblclick = open;
  canvas.addEventListener("wheel", wheel, { passive: false });
  acceptDrops(canvas, ([file], event) => isReady() && givePicture(file, pointOf(event)));
}

/** Says whether there was one. */
export function cancelDrag() {
  const wasDragging = Boolean(press?.drag);
  press = null;
  update({ dragging: false });
  clearGesture();
  return wasDragging;
}

function down(event) {
  const isOnScrollBar =
    event.target === canvas && (event.offsetX > canvas.clientWidth || event.offsetY > canvas.clientHeight);
  if (event.button || !isReady() || isOnScrollBar) return;
  canvas.focus({ preventScroll: true }); // A field that is being typed in saves before the selection changes.
  canvas.setPointerCapture(event.pointerId);
  const [start, hits, picked] = [pointOf(event), hitsAt(event), pickedPlacements()];
  const { handle } = event.target.dataset;
  const hit = event.altKey ? hits[(hits.indexOf(picked[0]) + 1) % hits.length] : hits[0];
  // What was selected from behind, or in the layers, can be dragged though something lies over it.
  const isUnder = (one) =>
    lineage(hit).includes(one) || (!event.altKey && hits.includes(one) && hit.layer.kind !== "text" && !isVeil(one));
  const isOnPicked = picked.some((one) => (state.framing ? covers(one, start) : isUnder(one)));
  press = { start, hit, handle, isOnPicked, adds: event.shiftKey };
  update({ dragging: true });
  if (!handle && !isOnPicked && !event.shiftKey) pick(hit);
}

function move(event) {
  const point = pointOf(event);
  if (!("drag" in press)) {
    if (Math.hypot(point[0] - press.start[0], point[1] - press.start[1]) * scale < SLOP_PIXELS) return;
    press.drag = dragFor(press);
  }
  press.drag?.move(point, event);
}

async function up() {
  if (!press) return;
  const { drag, hit, handle, isOnPicked, adds } = press;
  const isClick = !("drag" in press) && !handle;
  press = null;
  update({ dragging: false });
  if (isClick && adds && hit) pickAlso(hit);
  else if (isClick && isOnPicked && !state.framing) pick(hit);
  if (drag && !(await drag.drop()) && !press) clearGesture();
}

function dragFor({ start, hit, handle, isOnPicked, adds }) {
  const [first] = pickedPlacements();
  if (handle === "turn") return turning(first, start);
  if (handle) return resizing(first, handle.split(" ").map(Number), start);
  if (state.framing && isOnPicked) return panning(first, start);
  if (!isOnPicked && (!hit || adds)) return lassoing(start, pickWithin);
  // An element with no box of its own fills its parent, so it is the parent that was meant.
  const hasPlace = ({ layer, inFlow, parent }) =>
    !parent || inFlow || layer.keys.box || layer.keys.d || layer.keys.points;
  const targets = [...new Set(pickedPlacements().map((one) => lineage(one).find(hasPlace)))].filter(
    (one) => !isLockedHere(one),
  );
  if (!targets.length) return null;
  if (targets.some((one) => !pickedPlacements().includes(one))) pick(...targets);
  const free = targets.filter(({ inFlow }) => !inFlow);
  if (!free.length) return reordering(targets[0], start);
  return areMovable(free) ? moving(free, start) : null;
}

function pickWithin(box, placements) {
  const inside = placements.filter(
    (one) =>
      (one.paints || one.children.length) && !isLockedHere(one) && outlineOf(one).every((corner) => holds(box, corner)),
  );
  pick(...inside.filter(({ parent }) => !inside.includes(parent)));
}

/** A picture is framed, and a text's words are put ready for typing. */
function open() {
  const [placement] = pickedPlacements();
  if (placement?.layer.framing) return update({ framing: !state.framing });
  const field =
    document.querySelector("#inspector .on-piece textarea:enabled") ?? document.querySelector("#inspector textarea");
  if (placement) field?.focus();
}

function wheel(event) {
  if (!state.framing && !event.ctrlKey) return;
  event.preventDefault();
  const factor = Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 700);
  if (state.framing) zoomPicture(factor);
  else update({ magnified: Math.max(1, Math.min(8, state.magnified * factor ** 2)) });
}
