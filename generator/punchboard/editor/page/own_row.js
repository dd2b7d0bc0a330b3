// The parts of the properties panel that belong to one piece: its cells, and its picture's framing.

import { html } from "../page/dom.js";
import { state, update } from "../page/state.js";
import { canvas } from "./canvas.js";
import { section } from "./controls.js";
import { edit } from "./document.js";
import { labelled, textField } from "./fields.js";
import { chooseFiles } from "./messages.js";
import { colourButton, isColour, pickSpecimen } from "./pickers.js";
import { givePicture, PICTURE_TYPES, setPictureZoom } from "./pictures.js";
import { pickedLayers } from "./scene.js";
import { symbolButton } from "./symbols.js";

/** The cells of this piece's own row. */
export function cellsOf(names) {
  const { fields, component, row, name: piece } = state.design;
  const cell = ({ name, heading, typed, shown, derived }) => {
    const save = (value) => edit("set_cells", { table: component, cells: [{ row, column: name, value }] });
    const isLong = names.length < 3 || typed.length > 24 || typed.includes("\n");
    const options = { isLong, placeholder: shown ?? "", ...(fields.read_only && { disabled: "" }) };
    const chooseIcon = ({ currentTarget }) => pickSpecimen(currentTarget, "icon", save);
    const control = [
      !fields.read_only && typed.startsWith("#") && isColour(typed) && colourButton(heading, typed, save),
      textField(`${component} ${row} ${name}`, typed, save, options),
      !fields.read_only && pickedLayers()[0]?.kind === "icon" && symbolButton("down", `Choose ${heading}`, chooseIcon),
    ];
    return labelled(heading, control, {
      class: `setting ${typed.length > 24 ? "long" : ""}`,
      title: derived && `Derived: ${derived}`,
    });
  };
  const cells = fields.columns.filter(({ name }) => names.includes(name)).map(cell);
  const note = fields.read_only && html("p", { class: "quiet" }, fields.read_only);
  return (
    cells.length > 0 &&
    html(
      "section",
      { class: "on-piece" },
      html("h3", {}, state.picked.length ? `Only on ${piece}` : "Its row"),
      cells,
      note,
    )
  );
}

export function pictureSection({ framing, unframed }) {
  const choose = async () => givePicture((await chooseFiles(PICTURE_TYPES))[0]);
  const zoom = html("input", {
    type: "range",
    min: 1,
    max: 4,
    step: 0.05,
    value: framing?.zoom ?? 1,
    "data-name": "zoom",
    change: () => setPictureZoom(Number(zoom.value)),
  });
  const frame = html(
    "button",
    {
      class: "button",
      "aria-pressed": state.framing,
      click: () => (update({ framing: !state.framing }), canvas.focus()),
    },
    "Pan and zoom",
  );
  const buttons = html(
    "div",
    { class: "buttons" },
    framing?.column && html("button", { class: "button", click: choose }, "Choose…"),
    framing && frame,
  );
  return section(
    "Picture",
    buttons,
    framing
      ? labelled("magnify", zoom)
      : html("p", { class: "quiet" }, `${unframed[0].toUpperCase()}${unframed.slice(1)}.`),
  );
}
