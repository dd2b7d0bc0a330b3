// The selected element's keys, or the template's own when nothing is selected.

import { fill, html } from "../page/dom.js";
import { observe, state, update } from "../page/state.js";
import { canvas } from "./canvas.js";
import { align, distribute, duplicate, group, remove, ungroup } from "./commands.js";
import { controlFor, section } from "./controls.js";
import { choiceField, labelled, redraw, textField } from "./fields.js";
import { cellsOf, pictureSection } from "./own_row.js";
import { colourButton } from "./pickers.js";
import { isInFlow, labelOf, lineage, pick, pickedLayers, pickedPlacements } from "./scene.js";
import { editTemplate, reachInWords, reachOf } from "./sharing.js";
import { symbol, symbolButton } from "./symbols.js";

// The first few of an element's own keys are shown from the start, and so are these.
const FIRST_FEW = 7;
const USUAL = ["align", "valign", "rotate", "when"];
const SIDES = ["x", "y", "width", "height"];
const ALIGNMENTS = [
  ["left", 0, 0],
  ["centre", 0, 0.5],
  ["right", 0, 1],
  ["top", 1, 0],
  ["middle", 1, 0.5],
  ["bottom", 1, 1],
];

export const inspector = html("div", { id: "inspector", role: "group", "aria-label": "Properties" });

export function showInspector() {
  inspector.addEventListener("finished", () => canvas.focus({ preventScroll: true }));
  observe(["design", "picked", "elements", "openStyle", "framing", "showsAllKeys"], () => {
    const layers = pickedLayers();
    if (!state.design.shape) redraw(inspector);
    else if (!layers.length) redraw(inspector, templatePanel());
    else redraw(inspector, state.openStyle in state.design.styles ? stylePanel(layers[0]) : layerPanel(layers));
  });
}

function templatePanel() {
  const { template, automatic, background, swatches, fields, name } = state.design;
  const isSvg = template.endsWith(".svg");
  const about =
    automatic || template.startsWith("builtin:")
      ? "This design is built in, so your first change copies it into the game."
      : `Its design is ${template}.`;
  const swatch = ({ path, colour }) => {
    const save = (value) => editTemplate("set_swatch", { path, value });
    const label = /^\d+$/.test(path.at(-1)) ? `${path.at(-2)} ${Number(path.at(-1)) + 1}` : path.at(-1);
    return labelled(label, [colourButton(label, colour, save), textField(`let ${path}`, colour, save)], {
      title: path.join(" › "),
    });
  };
  const saveBackground = (value) => editTemplate("set_background", { value, isBackground: true });
  return [
    section(
      "",
      html("h2", { dir: "auto" }, name),
      html(
        "p",
        { class: "quiet" },
        isSvg ? svgNote(template) : `Click anything on the piece to change it, or drop a picture on it. ${about}`,
      ),
    ),
    cellsOf(fields.columns.map((column) => column.name)),
    !isSvg &&
      section(
        "Colours",
        controlFor(
          { key: "background", control: "colour", choices: [], default: "" },
          background,
          template,
          saveBackground,
        ),
        swatches.map(swatch),
      ),
  ];
}

const svgNote = (file) =>
  `${file} is an SVG. Edit it in its own program, such as Inkscape, and this page follows each save.`;

function layerPanel(layers) {
  const [layer] = layers;
  if (layers.some(({ svg }) => svg))
    return [
      section("", html("h2", {}, "Drawn in SVG"), html("p", {}, svgNote(layers.find(({ svg }) => svg).file))),
      cellsOf(layer.columns),
    ];
  const ids = layers.map(({ id }) => id);
  const isOfAll = ({ key }) =>
    layers.every(({ kind }) => state.elements[kind]?.controls.some((other) => other.key === key));
  const controls = (state.elements[layer.kind]?.controls ?? []).filter(
    (one) => isOfAll(one) && !["box", "width", "height"].includes(one.key),
  );
  const valueOf = (key) =>
    layers.every(({ keys }) => keys[key]?.typed === layer.keys[key]?.typed) ? layer.keys[key] : undefined;
  const control = (one) =>
    controlFor(one, valueOf(one.key), ids.join(), (value) => editTemplate("set_key", { ids, key: one.key, value }));
  const isUsual = (one, index) =>
    (index < FIRST_FEW && !one.common) || USUAL.includes(one.key) || one.key in layer.keys;
  const more = [
    html(
      "button",
      { class: "link", click: () => update({ showsAllKeys: !state.showsAllKeys }) },
      state.showsAllKeys ? "Fewer keys" : "More keys",
    ),
    state.showsAllKeys && controls.filter((one, index) => !isUsual(one, index)).map(control),
  ];
  return [
    section(
      "",
      heading(layers),
      layers.length === 1 &&
        sharedNote({ id: layer.id }, layer.part ? `In the part “${layer.part}”, drawn on` : "Also drawn on"),
    ),
    layers.length === 1 && [layer.kind === "image" && pictureSection(layer), cellsOf(layer.columns)],
    section("Place", layers.length === 1 && boxFields(layer), !layers.every(isInFlow) && alignButtons(layers)),
    section("On every piece", layers.length === 1 && styleChoice(layer), controls.filter(isUsual).map(control), more),
  ];
}

function heading(layers) {
  const [layer] = layers;
  const above = layers.length === 1 ? lineage(pickedPlacements()[0]?.parent).slice(0, 3).reverse() : [];
  const crumb = (one) =>
    html("button", { class: "link", click: () => pick(one) }, one ? labelOf(one.layer) : state.design.side);
  return [
    html("p", { class: "crumbs" }, [undefined, ...above].map(crumb)),
    html(
      "div",
      { class: "title" },
      symbol(layers.length > 1 ? "layers" : layer.kind),
      html("h2", { dir: "auto" }, layers.length > 1 ? `${layers.length} elements` : labelOf(layer)),
      layers.length > 1 && symbolButton("group", "Group", group),
      layers.length === 1 && layer.kind === "group" && symbolButton("layers", "Ungroup", ungroup),
      symbolButton("copy", "Duplicate", duplicate),
      symbolButton("remove", "Delete", remove),
    ),
  ];
}

function sharedNote(thing, words) {
  const note = html("p", { class: "shared", hidden: "" });
  reachOf(thing).then((reach) => (fill(note, `${words}: ${reachInWords(reach, 3)}.`).hidden = !reach.length));
  return note;
}

function boxFields(layer) {
  const [flow, box] = [isInFlow(layer), pickedPlacements()[0]?.box];
  const field = (name, side) => {
    const isTyped = layer.keys.box || layer.keys[name];
    const typed = layer.keys[name]?.typed ?? layer.box[side] ?? layer.sides[side] ?? undefined;
    const now = box ? String(Number(box[side].toFixed(1))) : "";
    const save = (value) => editTemplate("set_side", { ids: [layer.id], side, value, flow });
    const input = textField(`${layer.id} ${name}`, isTyped ? (typed ?? "") : "", save, {
      placeholder: now,
      step: 0.5,
      ...(typed === undefined && { disabled: "" }),
    });
    const isComputed = layer.sides[side] === null;
    return (
      (!flow || side > 1) &&
      labelled(name, input, {
        class: `setting ${isComputed ? "computed" : ""}`,
        title: isComputed ? `An expression sets this, to ${now} mm here.` : "",
      })
    );
  };
  const whole = state.elements[layer.kind]?.controls.find(({ key }) => key === "box");
  return [
    html("div", { class: "box" }, SIDES.map(field)),
    layer.keys.box &&
      !layer.box.length &&
      whole &&
      controlFor(whole, layer.keys.box, layer.id, (value) =>
        editTemplate("set_key", { ids: [layer.id], key: "box", value }),
      ),
    flow && html("p", { class: "quiet" }, `A ${layer.parent.kind} places this. Drag it to change the order.`),
  ];
}

function alignButtons(layers) {
  const spread = layers.length > 2 && [
    symbolButton("across", "Distribute across", () => distribute(0)),
    symbolButton("along", "Distribute down", () => distribute(1)),
  ];
  return html(
    "div",
    { class: "buttons" },
    ALIGNMENTS.map(([name, axis, share]) => symbolButton(name, `Align ${name}`, () => align(axis, share))),
    spread,
  );
}

function styleChoice({ id, keys }) {
  const [names, typed] = [Object.keys(state.design.styles), keys.style?.typed ?? ""];
  const givers = [...new Set([typed, ...Object.values(keys).map(({ style }) => style)])].filter((name) =>
    names.includes(name),
  );
  const open = (name) => html("button", { class: "link", click: () => update({ openStyle: name }) }, `Edit “${name}”`);
  return (
    names.length > 0 && [
      labelled(
        "style",
        choiceField(`${id} style`, typed, names, (value) =>
          editTemplate("set_key", { ids: [id], key: "style", value }),
        ),
      ),
      givers.length > 0 && html("p", { class: "styles" }, givers.map(open)),
    ]
  );
}

function stylePanel({ kind }) {
  const [style, keys] = [state.openStyle, state.design.styles[state.openStyle]];
  const control = (one) => {
    const value = keys[one.key] && {
      ...keys[one.key],
      style: keys[one.key].style === style ? "" : keys[one.key].style,
    };
    return controlFor(one, value, `style ${style}`, (typed) =>
      editTemplate("set_style_key", { style, kind, key: one.key, value: typed }),
    );
  };
  const done = html("button", { class: "button", click: () => update({ openStyle: "" }) }, "Done");
  return [
    section(
      "",
      html("div", { class: "title" }, html("h2", {}, `The style “${style}”`), done),
      sharedNote({ style }, "Used on"),
    ),
    section(
      "",
      state.elements[kind].controls.filter((one) => one.key in keys || !(one.common || one.required)).map(control),
    ),
  ];
}
