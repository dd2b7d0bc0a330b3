// One side of a piece. Its picture always has the bleed, which the styles trim or show.

import { fill, html, svg } from "./dom.js";
import { state } from "./state.js";

const PIXELS = [400, 1000, 2000, 4000];

/** `length` is that of its longer side on screen. */
export function pictureAddress(name, length) {
  const pixels = PIXELS.find((enough) => enough >= length * devicePixelRatio) ?? PIXELS.at(-1);
  return `./pictures/${name}/${pixels}`;
}

export function newFace(loading = "lazy") {
  const picture = html("img", { alt: "", loading, draggable: "false" });
  return html("div", { class: "face" }, html("div", {}, picture));
}

export const showSide = (face, [picture, shapeName], length) => showPicture(face, picture, state.shapes[shapeName], length);

/** A face that is given a new picture shows its old one until that has arrived. */
export function showPicture(face, picture, shape, length) {
  const { size: [width, height], guides, ...styles } = shape;
  for (const [name, value] of Object.entries({ width, height, ...styles })) {
    face.style.setProperty(`--${name}`, value);
  }
  face.style.setProperty("--longer", Math.max(width, height));
  const image = face.querySelector("img");
  const address = pictureAddress(picture, length);
  if (image.getAttribute("src") !== address) image.src = address;
  return face;
}

export function showGuides(face, { size, guides }) {
  const layer = face.querySelector("svg") ?? face.appendChild(svg("svg", { "aria-hidden": "true" }));
  layer.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  const veil = svg("path", { class: "veil", d: `${guides.bleed} ${guides.cut}` });
  const lines = Object.entries(guides).map(([name, d]) => [
    svg("path", { class: "halo", d }),
    svg("path", { class: name, d }),
  ]);
  fill(layer, veil, lines);
}
