// What the fit of costs found, and how far to trust it.

import { number } from "./bins.js";
import { scatter } from "./charts.js";
import { counted, html } from "./dom.js";

const signed = (value) => `${value < -0.005 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;

export function pricesPanel(stats, lens) {
  const model = stats.cost_model;
  if (model?.verdict !== "fitted") return html("p", { class: "unjudged quiet" }, `No prices are judged: ${whyNot(stats)}.`);
  const { column, outliers, explained, typical_error: error } = model;
  return html(
    "section",
    { class: "panel prices" },
    html("div", {}, html("h3", {}, `${column} against expected ${column}`), scatter(model, lens)),
    html(
      "div",
      {},
      html("h3", {}, "Furthest from their price"),
      outliers.length ? strays(outliers, lens) : html("p", {}, "No card is further from its price than chance would explain."),
      html(
        "p",
        { class: "caveats quiet" },
        `The fit explains ${Math.round(100 * explained)}% of how ${column} varies among ${counted(stats.judged - outliers.length, "card")}, `,
        `and is typically off by ${number(error)}, which is the shaded band. `,
        "It assumes that each thing adds a fixed amount and that most cards are priced well. ",
        "It cannot read the rest of a card's text, which may be the reason for its price. ",
        model.left_out.length > 0 && leftOut(model.left_out, lens),
      ),
      weights(model),
    ),
  );
}

function whyNot({ cost_model: model, cost_choices: choices, judged, fewest }) {
  if (!model) return choices.length ? "no column of numbers is headed like a cost, but you can choose one above" : "there is no cost";
  if (model.verdict === "too few cards") return `that takes ${fewest} cards that can be compared, and this has ${judged}`;
  return `${model.column} does not follow the cards' numbers and keywords closely enough`;
}

function chooser(lens, key, ids, title, words = title) {
  return html("button", { class: "link", dir: "auto", "aria-pressed": lens.offer(key, ids, title), click: () => lens.choose(key) }, words);
}

function strays(outliers, lens) {
  const line = ({ id, cost, expected }) =>
    html(
      "li",
      {},
      chooser(lens, `stray ${id}`, [id], lens.nameOf(id)),
      ` costs ${number(cost)}, expected ${number(expected)}`,
      html("span", { class: "tag" }, cost < expected ? "looks too cheap" : "looks too dear"),
    );
  return html("ul", { class: "strays" }, outliers.map(line));
}

function leftOut(ids, lens) {
  return ["It leaves out ", chooser(lens, "left out", ids, "Not judged", counted(ids.length, "card")), " with no cost, an X, or something that few cards have."];
}

function weights({ column, base, weights, intervals }) {
  const row = (cell, ...words) => html("tr", {}, words.map((word) => html(cell, {}, word)));
  return html(
    "table",
    { class: "weights" },
    row("th", `What makes up ${column}`, "adds", "95% interval"),
    row("td", "(any card)", signed(base), ""),
    Object.entries(weights).map(([name, weight]) => row("td", name, signed(weight), intervals[name].map(number).join(" to "))),
  );
}
