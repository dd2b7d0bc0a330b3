// Every picture as the colour-blind see it, or as a black-and-white printer prints it.

import { byId, fill, html, svg } from "./dom.js";
import { observe, state } from "./state.js";

const LUMINANCE = [0.2126, 0.7152, 0.0722];
const menu = byId("vision");

export function offerVisions() {
  menu.onchange = apply;
  observe(["visions"], () => {
    const chosen = Math.max(0, menu.selectedIndex);
    const visions = [...state.visions, ["greyscale", [LUMINANCE, LUMINANCE, LUMINANCE]]];
    const names = ["full colour", ...visions.map(([name]) => name.replace(" colour blindness", ""))];
    fill(menu, names.map((name) => html("option", {}, name[0].toUpperCase() + name.slice(1))));
    fill(byId("filters"), visions.map(filter));
    menu.selectedIndex = chosen;
  });
}

export function nextVision() {
  menu.selectedIndex = (menu.selectedIndex + 1) % menu.length;
  apply();
}

/** A filter works in linear light, which is what the matrices are for. */
function filter([, rows], index) {
  const values = [...rows.flatMap((row) => [...row, 0, 0]), 0, 0, 0, 1, 0].join(" ");
  return svg("filter", { id: `vision-${index + 1}` }, svg("feColorMatrix", { values }));
}

function apply() {
  menu.classList.toggle("on", menu.selectedIndex > 0);
  document.body.style.setProperty("--vision", menu.selectedIndex ? `url(#vision-${menu.selectedIndex})` : "none");
}
