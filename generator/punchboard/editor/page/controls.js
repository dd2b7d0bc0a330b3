// One key's control, made from its declaration.

import { html } from "../page/dom.js";
import { state } from "../page/state.js";
import { choiceField, labelled, textField } from "./fields.js";
import { menu } from "./messages.js";
import { colourButton, pickSpecimen } from "./pickers.js";
import { symbolButton } from "./symbols.js";

const MOST_VALUES = 12;
const FINE = ["opacity", "line_height", "tracking", "scale", "zoom", "stroke_width", "star", "hole"];

/** `value` is the key as the layer has it, if it does. `owner` tells one layer's fields from another's. */
export function controlFor({ key, control, choices, default: usual, hint }, value, owner, save) {
  const { typed = "", computed = false, style = "" } = value ?? {};
  const [name, label] = [`${owner} ${key}`, key.replaceAll("_", " ")];
  const list = control === "flag" ? ["yes", "no"] : control === "part" ? state.design.part_names : choices;
  const options = {
    placeholder: control === "expression" ? "always" : usual,
    isLong: control === "words" || typed.length > 22,
  };
  if (control === "expression" && key !== "when") options.placeholder = "";
  const step = control === "number" && !computed ? (FINE.includes(key) ? 0.05 : 0.5) : 0;
  const field =
    list.length && !computed
      ? choiceField(name, typed, list, save, { unset: usual && `(${usual})` })
      : textField(name, typed, save, { ...options, step });
  const picker =
    ["font", "icon", "picture"].includes(control) &&
    symbolButton("down", `Choose ${label}`, ({ currentTarget }) => pickSpecimen(currentTarget, control, save));
  const offers = key === "when" ? conditions : bindings;
  const binder = symbolButton(
    "bind",
    key === "when" ? "Choose a condition" : `Take ${label} from a column`,
    ({ currentTarget }) => menu(currentTarget, offers(control, save)),
    { class: "plain binder" },
  );
  const title = [hint, computed && "An expression sets this.", style && `From the style “${style}”.`]
    .filter(Boolean)
    .join("\n");
  const attributes = {
    title,
    class: ["setting", computed && "computed", style && "styled", options.isLong && "long"].filter(Boolean).join(" "),
  };
  return labelled(
    label,
    [control === "colour" && colourButton(label, typed || usual, save), field, picker, binder],
    attributes,
  );
}

function bindings(control, save) {
  const spelt = (expression) => (control === "expression" ? expression : `{{ ${expression} }}`);
  const columns = state.design.fields.columns.map(({ heading, expression, typed, shown = typed }) => [
    heading,
    () => save(spelt(expression)),
    shown.slice(0, 30),
  ]);
  return ["Take it from a column", ...columns];
}

/** That a column is filled in, or has one of its few values. */
function conditions(_, save) {
  const { component, fields } = state.design;
  const pieces = state.components.find(({ id }) => id === component)?.pieces.map((key) => state.pieces[key]) ?? [];
  const literal = (value) => (/^-?\d+(\.\d+)?$/.test(value) ? value : JSON.stringify(value));
  const entries = fields.columns
    .filter(({ name }) => !["id", "count"].includes(name))
    .flatMap(({ heading, expression }) => {
      const values = [
        ...new Set(pieces.map((piece) => piece.fields.find(([name]) => name === heading)?.[1]).filter(Boolean)),
      ];
      const isFew =
        values.length <= MOST_VALUES && values.length < pieces.length && values.every((value) => value.length < 24);
      return [
        [`${heading} is filled in`, () => save(`${expression} is not empty`)],
        ...(isFew ? values : []).map((value) => [
          `${heading} is ${value}`,
          () => save(`${expression} == ${literal(value)}`),
        ]),
      ];
    });
  return ["Draw it", ["always", () => save("")], "Only when", ...entries];
}

export const section = (title, ...content) => html("section", {}, title && html("h3", {}, title), content);
