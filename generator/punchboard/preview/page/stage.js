// The selected piece, large: its front and back, its guides, and its other parts or pages.

import { byId, fill, html } from "./dom.js";
import { newFace, showGuides, showSide } from "./faces.js";
import { tiles } from "./gallery.js";
import { observe, state, update } from "./state.js";

export const ZOOMS = [1, 1.5, 2.5, 4, 6];
const GAP = 24;
const MOST_PIXELS_A_MM = 14;
const stage = byId("stage");
let onStage;

const partsOfSelected = () => state.pieces[state.selected]?.parts ?? [];

export function showStage() {
  byId("zoom-in").onclick = () => zoom(1);
  byId("zoom-out").onclick = () => zoom(-1);
  byId("zoom-fit").onclick = () => update({ zoom: 1 });
  scrollByDragging(stage);
  new ResizeObserver(draw).observe(stage.parentElement);
  observe(["selected", "part", "pieces"], listParts);
  observe(["selected", "part", "pieces", "zoom", "guides", "busy"], draw);
}

export function scrollByDragging(element) {
  element.onpointermove = ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType === "mouse" && buttons === 1) element.scrollBy(-movementX, -movementY);
  };
}

/** Runs `resize`, and then scrolls so that what was in the middle of the element still is. */
export function aboutItsCentre(element, resize) {
  const x = (element.scrollLeft + element.clientWidth / 2) / element.scrollWidth;
  const y = (element.scrollTop + element.clientHeight / 2) / element.scrollHeight;
  resize();
  element.scrollTo(x * element.scrollWidth - element.clientWidth / 2, y * element.scrollHeight - element.clientHeight / 2);
}

/** Settles once the large pictures are on screen, or have failed. */
export async function painted() {
  await Promise.allSettled([...stage.querySelectorAll("img")].map((image) => image.decode()));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
}

export function zoom(by) {
  update({ zoom: ZOOMS[ZOOMS.indexOf(state.zoom) + by] ?? state.zoom });
}

export function turnPart(by) {
  const { length } = partsOfSelected();
  if (length) update({ part: (state.part + by + length) % length });
}

function draw() {
  const parts = partsOfSelected();
  const sides = (parts[state.part] ?? parts.at(-1))?.sides ?? [];
  stage.classList.toggle("guided", state.guides);
  stage.classList.toggle("zoomed", state.zoom > 1);
  byId("legend").hidden = !state.guides || !sides.length;
  byId("legend").querySelector(".safe").hidden = !state.shapes[sides[0]?.[1]]?.guides.safe;
  byId("zoom-fit").textContent = state.zoom === 1 ? "Fit" : `${state.zoom}×`;
  if (!stage.offsetWidth) return;

  const showing = JSON.stringify([state.selected, state.part, sides.length || state.busy]);
  if (showing !== onStage) fill(stage, sides.length ? sides.map(standIn) : whyEmpty());
  onStage = showing;
  if (!sides.length) return;

  const { scale, isStacked } = fit(sides);
  aboutItsCentre(stage, () => {
    stage.classList.toggle("stacked", isStacked);
    stage.style.setProperty("--scale", `${scale * state.zoom}px`);
    sides.forEach((side, index) => {
      const face = stage.children[index];
      showSide(face, side, Math.max(...state.shapes[side[1]].size) * scale * state.zoom);
      showGuides(face, state.shapes[side[1]]);
    });
  });
}

/** The gallery's small picture, if it is at hand, lies behind the large one until that has come. */
function standIn([picture], index) {
  const face = newFace("eager");
  const image = face.querySelector("img");
  image.alt = index ? "Back" : "Front";
  const small = tiles.get(state.selected)?.querySelector("img");
  if (small?.naturalWidth && small.currentSrc.includes(picture)) image.style.backgroundImage = `url(${small.currentSrc})`;
  image.onload = () => (image.style.backgroundImage = "");
  return face;
}

function whyEmpty() {
  const piece = state.pieces[state.selected];
  if (!piece) return state.busy && html("p", { class: "quiet" }, "Drawing the game…");
  const { bought } = state.components.find(({ pieces }) => pieces.includes(state.selected));
  const reason = piece.count ? "It could not be drawn." : "Its count is 0, so it is not printed.";
  return html("p", { class: "quiet" }, bought ? "This part is bought, not printed." : reason);
}

/** Side by side or one above the other, whichever shows them larger. */
function fit(sides) {
  const { size, bleed } = state.shapes[sides[0][1]];
  const [width, height] = size.map((length) => length + (state.guides ? 2 * bleed : 0));
  const scaleFor = (across, down) =>
    Math.min(
      (stage.offsetWidth - GAP * (across + 1)) / (across * width),
      (stage.offsetHeight - GAP * (down + 1)) / (down * height),
      MOST_PIXELS_A_MM,
    );
  const [beside, stacked] = [scaleFor(sides.length, 1), scaleFor(1, sides.length)];
  return { scale: Math.max(beside, stacked, 0.01), isStacked: stacked > beside };
}

function listParts() {
  const list = byId("parts");
  const parts = partsOfSelected();
  const isBook = parts[1]?.name.startsWith("page");
  const hadFocus = list.contains(document.activeElement);
  const button = ({ name }, part) => {
    const attributes = { class: "button", "aria-pressed": part === state.part, click: () => update({ part }) };
    return html("button", attributes, isBook ? `${part + 1}` : name);
  };
  fill(list, parts.length > 1 && parts.map(button));
  if (hadFocus) list.children[state.part]?.focus();
}
