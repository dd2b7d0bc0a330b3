// The game's figures, each with what it was before it last moved.

import { byId, emptyView, fill, html } from "./dom.js";
import { observe, state } from "./state.js";
import { addReport } from "./views.js";

const MOST_LABELS = 12;
const history = new Map();

export function showFigures() {
  addReport("figures", "Figures");
  observe(["figures"], () => {
    if (!state.figures) return;
    const words = ["Name an expression under ", html("code", {}, "figures"), " in game.yaml, and watch it move as you edit."];
    const numbers = state.figures.filter(({ bars }) => !bars.length);
    const charts = state.figures.filter(({ bars }) => bars.length);
    fill(
      byId("figures"),
      !state.figures.length && emptyView("No figures", words),
      [numbers, charts].map((figures) => html("div", { class: "figures" }, figures.map(panel))),
    );
  });
}

function panel({ name, value, detail, bars }) {
  const known = history.get(name);
  const was = known && known.value !== value ? known.value : known?.was;
  history.set(name, { value, was });
  return html(
    "section",
    { class: "panel figure" },
    html("h3", {}, name),
    html("p", { class: value.length > 24 ? "" : "value" }, value, was && html("span", { class: "tag" }, `was ${was}`)),
    html("p", { class: "quiet detail", title: detail }, detail),
    bars.length > 0 && chart(bars),
  );
}

function chart(bars) {
  const tallest = Math.max(...bars.map(([, chance]) => chance));
  const every = Math.ceil(bars.length / MOST_LABELS);
  const column = ([outcome, chance], index) => {
    const label = `${outcome}: ${(100 * chance).toPrecision(3)}%`;
    const attributes = { title: label, role: "img", "aria-label": label, style: { "--share": chance / tallest } };
    const percent = bars.length <= MOST_LABELS && chance >= 0.005 && `${Math.round(100 * chance)}%`;
    const name = index % every === 0 && (every > 1 ? outcome.split(" to ")[0] : outcome);
    return html("div", attributes, html("small", {}, percent), html("i", {}), html("span", {}, name));
  };
  return html("div", { class: every > 1 ? "chart dense" : "chart" }, bars.map(column));
}
