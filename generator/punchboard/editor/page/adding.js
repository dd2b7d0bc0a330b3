// The buttons that add an element.

import { html } from "../page/dom.js";
import { state } from "../page/state.js";
import { canvas } from "./canvas.js";
import { edit } from "./document.js";
import { askUser, chooseFiles, menu, question } from "./messages.js";
import { pickSpecimen } from "./pickers.js";
import { givePicture, PICTURE_TYPES } from "./pictures.js";
import { symbol } from "./symbols.js";

const FILL = { fill: "#f2c14e" };
const SQUARE = [0.24, 0.24];
const SHAPES = {
  Rectangle: ["rect", [0.5, 0.25], FILL],
  Circle: ["circle", SQUARE, FILL],
  Hexagon: ["hex", [0.28, 0.24], FILL],
  Star: ["polygon", SQUARE, { sides: "5", star: "0.45", ...FILL }],
  Line: ["line", [0.6, 0], { stroke: "black" }],
};

export function addButtons() {
  const button = (name, label, open) =>
    html(
      "button",
      {
        class: "button tool",
        "aria-label": `Add ${label.toLowerCase()}`,
        title: `Add ${label.toLowerCase()}`,
        click: ({ currentTarget }) => open(currentTarget),
      },
      symbol(name),
      html("span", {}, label),
    );
  return [
    button("text", "Text", offerTexts),
    button("image", "Picture", offerPictures),
    button("icon", "Icon", (anchor) => pickSpecimen(anchor, "icon", (name) => add("icon", [0.16, 0.16], { name }))),
    button("shape", "Shape", offerShapes),
  ];
}

/** In the middle of the piece. `shares` are its width and height, of the piece's shorter side. */
async function add(kind, shares, keys) {
  const { size } = state.design.shape;
  const sides = shares.map((share) => Math.round(share * Math.min(...size)));
  await edit("add", { kind, keys, box: [...sides.map((side, axis) => Math.round(size[axis] - side) / 2), ...sides] });
  canvas.focus({ preventScroll: true });
}

function offerTexts(anchor) {
  const size = String(Math.max(7, Math.round(Math.min(...state.design.shape.size) / 6)));
  const addText = (value) =>
    add("text", [0.7, 0.16], { value, size, min_size: "6", align: "center", valign: "middle" });
  const columns = state.design.fields.columns.map(({ heading, expression, typed, shown = typed }) => [
    heading,
    () => addText(`{{ ${expression} }}`),
    shown.slice(0, 30),
  ]);
  menu(anchor, [["The same words on every piece", () => addText("Text")], "From a column", ...columns]);
}

function offerPictures(anchor) {
  menu(anchor, [
    ["For this piece alone…", async () => givePicture((await chooseFiles(PICTURE_TYPES))[0])],
    ["The same on every piece…", () => pickSpecimen(anchor, "picture", (file) => add("image", [0.5, 0.5], { file }))],
  ]);
}

function offerShapes(anchor) {
  const offered = ["text", "image", "icon", ...Object.values(SHAPES).map(([kind]) => kind)];
  const others = Object.entries(state.elements).filter(([kind]) => !offered.includes(kind));
  menu(anchor, [
    ...Object.entries(SHAPES).map(([label, shape]) => [label, () => add(...shape)]),
    "Other elements",
    ...others.map(([kind, { hint }]) => [kind, () => addOther(kind), hint]),
  ]);
}

async function addOther(kind) {
  const { controls, holds } = state.elements[kind];
  const required = controls.filter((one) => one.required).map(({ key }) => question(key, key));
  const keys = required.length ? await askUser(`Add ${kind}`, required, "Add") : {};
  const isShape = !holds && controls.some(({ key }) => key === "fill");
  if (keys) add(kind, [0.4, 0.4], { ...keys, ...(isShape && FILL) });
}
