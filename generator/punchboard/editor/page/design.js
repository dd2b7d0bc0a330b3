// The Design view: the layers, the canvas and the properties, under a bar for getting about.

import { fill, html } from "../page/dom.js";
import { toggle } from "../page/header.js";
import { observe, state, update } from "../page/state.js";
import { addView } from "../page/views.js";
import { addButtons } from "./adding.js";
import { canvas, showCanvas } from "./canvas.js";
import { DESIGN_KEYS, enablePasting, magnify, showLongest } from "./commands.js";
import { showSpot, stepRow } from "./document.js";
import { flawList, showFlaws } from "./flaws.js";
import { inspector, showInspector } from "./inspector.js";
import { showLayers, tree } from "./layers.js";
import { enablePointer } from "./pointer.js";
import { symbolButton } from "./symbols.js";

const MOST_SIDE_BUTTONS = 3;

export function showDesign() {
  const where = html("div", { class: "where-to" });
  const tools = html("div", { class: "tools-bar" }, addButtons());
  const layers = symbolButton(
    "layers",
    "Layers",
    () => layers.setAttribute("aria-pressed", panel.classList.toggle("layered")),
    { class: "plain narrow-only" },
  );
  const guides = html(
    "button",
    { class: "button", title: "Cut, bleed and safe guides (G)", click: () => toggle("guides") },
    "Guides",
  );
  const fit = html("button", { class: "button", title: "Fit (0)", click: () => update({ magnified: 1 }) });
  const zoom = (label, sign, by) =>
    html("button", { class: "button", "aria-label": label, click: () => magnify(by) }, sign);
  const looks = html(
    "div",
    { class: "looks" },
    guides,
    html("div", { class: "joined" }, zoom("Zoom out", "−", -1), fit, zoom("Zoom in", "+", 1)),
  );
  const panel = html(
    "section",
    { id: "design" },
    html("div", { class: "bar" }, layers, where, tools),
    html("div", { class: "side" }, html("h3", {}, "Layers"), tree),
    html(
      "div",
      { class: "easel" },
      html("div", { class: "mat" }, canvas),
      html("div", { class: "foot" }, flawList, looks),
    ),
    inspector,
  );
  addView(panel, "Design", { keys: DESIGN_KEYS, showsErrors: true });
  observe(["guides"], () => guides.setAttribute("aria-pressed", state.guides));
  observe(["magnified"], () => (fit.textContent = state.magnified === 1 ? "Fit" : `${state.magnified.toFixed(1)}×`));
  observe(["design"], () => (tools.inert = !state.design.shape || state.design.template.endsWith(".svg")));
  observe(["design"], () => fill(where, state.design.component && navigation()));
  showFlaws();
  showCanvas();
  showLayers();
  showInspector();
  enablePointer();
  enablePasting();
}

function chooser(label, options, chosen, choose) {
  const select = html(
    "select",
    { "aria-label": label, change: () => choose(select.value) },
    options.map(([value, text]) => html("option", { value }, text)),
  );
  select.value = chosen;
  return select;
}

function navigation() {
  const { components, component, row, sides = [], side } = state.design;
  const { rows } = components.find(({ id }) => id === component);
  const sideButton = (name) =>
    html(
      "button",
      { class: "button", "aria-pressed": name === side, click: () => showSpot({ side: name }) },
      name[0].toUpperCase() + name.slice(1),
    );
  return [
    chooser(
      "Component",
      components.map(({ id, title }) => [id, title]),
      component,
      (id) => showSpot({ component: id, row: 0, side: "" }),
    ),
    rows > 1 && [
      html(
        "div",
        { class: "stepper" },
        symbolButton("previous", "Previous piece", () => stepRow(-1)),
        `${row + 1} / ${rows}`,
        symbolButton("next", "Next piece", () => stepRow(1)),
      ),
      html("button", { class: "button", title: "The piece with the longest text (L)", click: showLongest }, "Longest"),
    ],
    sides.length > MOST_SIDE_BUTTONS
      ? chooser(
          "Side",
          sides.map((name) => [name, name]),
          side,
          (name) => showSpot({ side: name }),
        )
      : sides.length > 1 &&
        html("div", { class: "joined", role: "group", "aria-label": "Side" }, sides.map(sideButton)),
  ];
}
