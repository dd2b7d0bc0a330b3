// Choosing a colour, a font, an icon or a picture by sight.

import { fill, html } from "../page/dom.js";
import { state } from "../page/state.js";
import { ask } from "./api.js";
import { edit } from "./document.js";
import { chooseFiles, popUp, tell } from "./messages.js";
import { PICTURE_TYPES } from "./pictures.js";

const PALETTE = [
  "black #3b3f45 #6b7280 #b8bcc4 #e8e6df #fbf7ec white",
  "#7f1d1d #7c3a0d #6b5310 #1f4d2c #134e4a #1e3a6e #4a2472",
  "#b3261e #c2571a #b8860b #2f7d42 #17807a #2456b3 #6f3fb0",
  "#ef6f61 #f59e4b #f2c14e #74c27f #5cc8bd #6fa1f2 #b08be8",
  "#fbdad5 #fde4c8 #fbf0c4 #d8efd9 #d0f0ec #d9e6fc #e9ddfa",
].flatMap((line) => line.split(" "));
const UPLOADS = {
  font: ["Add a font file…", ".ttf,.otf,.ttc,.woff,.woff2", "add_font", "font"],
  picture: ["Add a picture file…", PICTURE_TYPES, "add_picture", "file"],
};

export const isColour = (text) => Boolean(text) && !text.includes("{") && CSS.supports("color", text);

export function colourButton(label, value, choose) {
  const button = html("button", {
    class: "swatch",
    "aria-label": `Choose ${label}`,
    title: value,
    click: () => pickColour(button, value, choose),
  });
  if (isColour(value)) button.style.background = value;
  else if (value) button.append(value.includes("{{") ? "ƒ" : "◐");
  return button;
}

function pickColour(button, value, choose) {
  const { swatches = [], layers } = state.design;
  const typed = Object.values(layers).flatMap(({ keys }) => Object.values(keys).map((key) => key.typed));
  const used = [
    ...new Set([...swatches.map(({ colour }) => colour), ...typed.filter((text) => /^#/.test(text) && isColour(text))]),
  ];
  popUp(button, (close) => {
    const take = (colour) => (close(), choose(colour));
    const swatch = (colour) =>
      html("button", {
        class: "swatch",
        "aria-label": colour,
        title: colour,
        style: { background: colour },
        click: () => take(colour),
      });
    const other = html("input", {
      type: "color",
      value: /^#[\da-f]{6}$/i.test(value) ? value : "#888888",
      change: () => take(other.value),
    });
    return [
      html("div", { class: "swatches" }, PALETTE.map(swatch)),
      used.length > 0 && [
        html("h4", {}, "In this design"),
        html("div", { class: "swatches" }, used.slice(0, 21).map(swatch)),
      ],
      html("label", { class: "other" }, other, "Another colour"),
    ];
  });
}

/** `of` is font, icon or picture. */
export function pickSpecimen(button, of, choose) {
  popUp(button, (close) => {
    const take = (name) => (close(), choose(name));
    const list = html("div", { class: `specimens ${of}` }, html("p", { class: "quiet" }, "Drawing…"));
    const specimen = ([name, src]) =>
      html("button", { "aria-label": name, title: name, click: () => take(name) }, html("img", { src, alt: "" }));
    const search = html("input", {
      type: "search",
      placeholder: `Search the ${of}s`,
      "aria-label": `Search the ${of}s`,
    });
    let timer;
    const find = async () => {
      const words = search.value;
      const { specimens } = await ask("specimens", { of, words }).catch(
        (error) => (tell(error.message, "error"), { specimens: [] }),
      );
      if (words === search.value)
        fill(list, specimens.length ? specimens.map(specimen) : html("p", { class: "quiet" }, `No ${of}s found.`));
    };
    search.oninput = () => (clearTimeout(timer), (timer = setTimeout(find, 150)));
    find();
    const [label, types, action, result] = UPLOADS[of] ?? [];
    const upload = async () => {
      close();
      const outcome = await edit(action, {}, { file: (await chooseFiles(types))[0] });
      if (outcome) choose(outcome[result]);
    };
    return [search, list, label && html("button", { class: "button", click: upload }, label)];
  });
}
