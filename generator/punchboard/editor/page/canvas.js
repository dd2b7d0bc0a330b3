// The piece as the engine drew it, with outlines and handles over it.

import { fill, html, svg } from "../page/dom.js";
import { newFace, showGuides, showPicture } from "../page/faces.js";
import { aboutItsCentre } from "../page/stage.js";
import { observe, state } from "../page/state.js";
import { boxAround, isUpright, mapped } from "./geometry.js";
import { isLockedHere, isLoose, outlineOf, pickedLayers, pickedPlacements } from "./scene.js";

const GAP = 26;
const MOST_PIXELS_A_MM = 22;
const HANDLE_PIXELS = 9;
const CURSORS = ["ew", "nwse", "ns", "nesw"];

const face = newFace("eager");
const picture = face.querySelector("img");
const [marks, hover, live] = [svg("g", {}), svg("g", {}), svg("g", {})];
const overlay = svg("svg", { id: "overlay" }, hover, marks, live);
const ghosts = html("div", { class: "ghosts" });
const board = html("div", { class: "board" }, face, ghosts, overlay);
const excuse = html("p", { class: "quiet" }, "Drawing…");

export const canvas = html(
  "div",
  { id: "canvas", tabindex: 0, role: "application", "aria-label": "The piece" },
  board,
  excuse,
);

/** Pixels to a millimetre. */
export let scale = 1;

export function showCanvas() {
  picture.alt = "The piece";
  picture.addEventListener("load", () => state.dragging || clearGesture());
  new ResizeObserver(draw).observe(canvas);
  observe(["design", "magnified", "guides"], draw);
  observe(["picked", "framing", "openStyle", "flaws"], drawMarks);
}

export function pointOf({ clientX, clientY }) {
  const { left, top } = board.getBoundingClientRect();
  return [(clientX - left) / scale, (clientY - top) / scale];
}

export const polygon = (points, name) => svg("polygon", { class: name, points: points.join(" ") });

export const showHover = (placement) => fill(hover, placement && polygon(outlineOf(placement), "hover"));

/** What a drag shows in place of the selection. It stays until the engine's picture has come. */
export function showGesture(...shapes) {
  fill(live, shapes);
  fill(hover);
  board.classList.add("moving");
}

export function clearGesture() {
  fill(live);
  fill(ghosts);
  board.classList.remove("moving");
}

export function caption([x, y], words) {
  return svg(
    "text",
    { class: "measure", x, y: y + 18 / scale, "font-size": 12 / scale, "stroke-width": 4 / scale },
    words,
  );
}

/** A cutting of the picture, for the browser to move by itself. Gives the function that does so. */
export function ghostOf(quads, window) {
  const { size, bleed } = state.design.shape;
  const [x, y, width, height] = boxAround(quads.flat());
  const density = Math.min(scale * devicePixelRatio, 2000 / Math.max(width, height));
  const ghost = html("canvas", { width: Math.ceil(width * density), height: Math.ceil(height * density) });
  const context = ghost.getContext("2d");
  context.setTransform(density, 0, 0, density, -x * density, -y * density);
  context.clip(new Path2D(quads.map((quad) => `M${quad.join("L")}Z`).join("")));
  if (picture.naturalWidth) context.drawImage(picture, -bleed, -bleed, size[0] + 2 * bleed, size[1] + 2 * bleed);
  ghosts.style.clipPath = window
    ? `polygon(${window.map((point) => point.map((n) => `${n * scale}px`).join(" "))})`
    : "";
  ghosts.classList.toggle("windowed", Boolean(window));
  fill(ghosts, ghost);
  return (matrix) =>
    (ghost.style.transform = new DOMMatrix()
      .scale(scale)
      .multiply(matrix)
      .translate(x, y)
      .scale(1 / density));
}

function draw() {
  const { shape, picture: name, excuse: words, broken } = state.design;
  board.hidden = !shape;
  excuse.hidden = Boolean(shape);
  excuse.textContent = words ?? (broken ? "The game cannot be read." : "Drawing…");
  canvas.classList.toggle("guided", state.guides);
  canvas.classList.toggle("held", Boolean(broken));
  if (!shape || !canvas.offsetWidth) return;
  const [width, height] = shape.size.map((length) => length + 2 * shape.bleed);
  scale =
    state.magnified *
    Math.max(
      0.05,
      Math.min((canvas.offsetWidth - 2 * GAP) / width, (canvas.offsetHeight - 2 * GAP) / height, MOST_PIXELS_A_MM),
    );
  aboutItsCentre(canvas, () => {
    board.style.setProperty("--scale", `${scale}px`);
    board.style.setProperty("--bleed", shape.bleed);
    // The smallest size is always made of pixels, which take longer than an SVG.
    showPicture(face, name, shape, Math.max(401, Math.max(width, height) * scale));
    showGuides(face, shape);
  });
  overlay.setAttribute("viewBox", `0 0 ${shape.size.join(" ")}`);
  if (picture.complete && !state.dragging) clearGesture();
  fill(hover);
  drawMarks();
}

function drawMarks() {
  if (!state.design.shape) return;
  const picked = pickedPlacements();
  const isStyled = ({ layer }) => Object.values(layer.keys).some(({ style }) => style === state.openStyle);
  const kin = state.openStyle
    ? state.design.placements.filter(isStyled)
    : pickedLayers().flatMap(({ placements }) => placements);
  fill(
    marks,
    state.flaws.map(({ layer, level }) => layer && polygon(outlineOf(layer.placements[0]), `flaw ${level}`)),
    kin.filter((one) => !picked.includes(one)).map((one) => polygon(outlineOf(one), "kin")),
    picked.map((one) => [
      polygon(outlineOf(one), "halo"),
      polygon(outlineOf(one), state.framing ? "picked framing" : "picked"),
    ]),
    picked.length === 1 && !state.framing && !isLockedHere(picked[0]) && !picked[0].layer.svg && handles(picked[0]),
  );
}

/** Only those that would leave every expression alone. */
function handles(placement) {
  const {
    frame: [x, y, width, height],
    matrix,
    outer,
    inFlow,
    layer: { sides, keys },
  } = placement;
  const at = (across, down) => mapped(matrix, [x + (width * (across + 1)) / 2, y + (height * (down + 1)) / 2]);
  const isTurned = !isUpright(outer.inverse().multiply(matrix));
  // The lengths of the box that change when this side is pulled.
  const changedBy = (axis, way) =>
    inFlow ? [axis + 2] : isTurned ? [0, 1, axis + 2] : way < 0 ? [axis, axis + 2] : [axis + 2];
  const isFree = (axis, way) =>
    !way || (!(inFlow && way < 0) && changedBy(axis, way).every((index) => sides[index] !== null));
  const [size, centre] = [HANDLE_PIXELS / scale, at(0, 0)];
  const handle = ([across, down]) => {
    const [hx, hy] = at(across, down);
    const cursor =
      CURSORS[
        (Math.round(Math.atan2(down, across) / (Math.PI / 4) + Math.atan2(matrix.b, matrix.a) / (Math.PI / 4)) + 16) % 4
      ];
    const style = { cursor: `${cursor}-resize` };
    return svg("rect", {
      class: "handle",
      "data-handle": `${across} ${down}`,
      x: hx - size / 2,
      y: hy - size / 2,
      width: size,
      height: size,
      rx: size / 5,
      style,
    });
  };
  const ways = [
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ];
  const top = at(0, -1);
  const reach = 18 / scale / (Math.hypot(top[0] - centre[0], top[1] - centre[1]) || 1);
  const [cx, cy] = top.map((length, axis) => length + (length - centre[axis]) * reach);
  return [
    !keys.rotate?.computed && [
      svg("path", { class: "picked", d: `M${top}L${cx} ${cy}` }),
      svg("circle", { class: "handle turn", "data-handle": "turn", cx, cy, r: size * 0.55 }),
    ],
    !isLoose(placement) && ways.filter(([across, down]) => isFree(0, across) && isFree(1, down)).map(handle),
  ];
}
