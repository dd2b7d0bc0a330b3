// The charts of `punchboard stats`, and beside them the cards that a chosen bar stands for.

import { askWhileOpen } from "./asking.js";
import { binned, labelled, number } from "./bins.js";
import { histogram, ranking } from "./charts.js";
import { byId, counted, emptyView, fill, html } from "./dom.js";
import { newFace, showSide } from "./faces.js";
import { newLens } from "./lens.js";
import { pricesPanel } from "./prices.js";
import { goTo } from "./selection.js";
import { state } from "./state.js";
import { addView } from "./views.js";

const CARD_PIXELS = 200;
const MOST_CARDS = 120;
const KEYS = { "Show all the cards again": { Escape: () => choose("") } };

const costs = new Map(); // by table, where the user has named the column
let wanted = "";
let chosen = "";
let stats = null;
let askAgain;

export function showStats() {
  const charts = html("div", { id: "charts" }, html("div", { id: "stats-bar", class: "bar" }), html("div", { id: "panels" }));
  const cards = html("aside", { id: "members", "aria-label": "The chosen cards" });
  addView(html("section", { id: "stats", tabindex: -1 }, charts, cards), "Stats", { keys: KEYS });
  const address = () => `stats?${new URLSearchParams({ of: wanted, cost: costs.get(wanted) ?? "" })}`;
  askAgain = askWhileOpen("stats", address, (answer) => {
    stats = answer;
    wanted = answer?.id ?? wanted;
    draw();
  });
  draw();
}

function choose(key) {
  chosen = key === chosen ? "" : key;
  draw();
  byId("members").scrollTop = 0;
}

function draw() {
  const isEmpty = !stats?.tables.length;
  byId("members").hidden = byId("stats-bar").hidden = isEmpty;
  if (isEmpty) {
    const words = stats ? "Charts take a component or a table with two rows or more." : "They come once the game is drawn.";
    fill(byId("panels"), emptyView("No charts yet", words));
    return;
  }
  const lens = newLens(stats, chosen, choose);
  panels(lens); // This finds the chosen rows, which every chart needs before it can be shaded.
  const lists = () => [...byId("panels").querySelectorAll(".lying")];
  const scrolls = lists().map((list) => list.scrollTop);
  fill(byId("panels"), panels(lens));
  lists().forEach((list, at) => (list.scrollTop = scrolls[at] ?? 0));
  showChoices(lens);
  showMembers(lens);
}

function showChoices(lens) {
  const select = (label, options, value, change) => {
    const menu = html("select", { change: () => (change(menu.value), askAgain()) }, options.map(([value, words]) => html("option", { value }, words)));
    menu.value = value;
    return html("label", {}, html("span", { class: "quiet" }, label), menu);
  };
  const columns = [...(stats.usual_cost ? [] : [["", "None"]]), ...stats.cost_choices.map((name) => [name, name])];
  const cost = stats.cost_choices.includes(costs.get(wanted)) ? costs.get(wanted) : (stats.usual_cost ?? "");
  fill(
    byId("stats-bar"),
    stats.tables.length > 1 ? select("Show", stats.tables, stats.id, (id) => ([wanted, chosen] = [id, ""])) : html("h2", { dir: "auto" }, stats.title),
    html("p", { class: "quiet" }, lens.counted(stats.total), stats.total !== stats.rows && ` in ${counted(stats.rows, "row")}`),
    stats.cost_choices.length > 0 && select("Cost column", columns, cost, (name) => costs.set(wanted, name)),
  );
}

function panels(lens) {
  const panel = (title, about, chart) => html("section", { class: "panel" }, html("h3", { dir: "auto" }, title), about && html("p", { class: "quiet spread" }, about), chart);
  const numbers = (title, name, spread, counts) => panel(title, spreadOf(spread), histogram(name, binned(counts), lens));
  const words = (name, counts) => counts.length > 0 && panel(`By ${name}`, "", ranking(name, labelled(counts), lens));
  const cost = stats.cost_model?.column;
  const columns = (kind) => stats.column_order.filter((name) => stats.columns[name].kind === kind && name !== cost && name !== stats.type_column);
  const spreads = columns("number").map((name) => numbers(name, name, stats.columns[name], stats.columns[name].values));
  const counts = [
    stats.cost && numbers("Cost curve", cost, stats.cost, stats.cost_curve),
    words(stats.type_column, stats.types),
    words(stats.keywords_guessed ? "repeated phrase" : "keyword", stats.keywords),
    words("symbol", stats.symbols),
  ];
  const choices = choicesOf(columns("choice")).map(([name, counts]) => words(name, counts));
  const grid = (...some) => some.flat().some(Boolean) && html("div", { class: "panels" }, some);
  const prices = pricesPanel(stats, lens);
  if (stats.cost_model?.verdict === "fitted") return [grid(counts), prices, grid(spreads, choices)];
  const all = grid(counts, spreads, choices);
  return all ? [all, prices] : emptyView("Nothing to chart", "No column holds numbers, or words that repeat.");
}

/** Columns of ticks share one chart. One that repeats the keywords, or never varies, has none. */
function choicesOf(names) {
  const keywords = new Set(stats.keywords.map(({ value }) => value));
  const [charts, ticks] = [[], []];
  for (const name of names) {
    const { values } = stats.columns[name];
    const yes = values.find(({ value }) => value === "yes");
    const isTicks = yes && values.every(({ value }) => value === "yes" || value === "no");
    const tellsNothing = values[0].count === stats.total && values.length === 1;
    if (isTicks) ticks.push({ ...yes, value: name });
    else if (!tellsNothing && !values.every(({ value }) => keywords.has(value))) charts.push([name, values]);
  }
  return [...charts, ["ticked column", ticks]];
}

function spreadOf({ mean, median, min, max, deviation, empty }) {
  const rough = (value) => number(Math.abs(value) < 100 ? value : Math.round(value));
  const parts = [`mean ${rough(mean)}`, `median ${number(median)}`, `${number(min)} to ${number(max)}`, `deviation ${rough(deviation)}`];
  return [...parts, empty && `${number(empty)} empty`].filter(Boolean).map((part) => html("span", {}, part));
}

function showMembers(lens) {
  const lit = lens.litRows();
  const rows = lit ?? stats.members;
  const copies = lens.copies(rows.map(({ id }) => id));
  const about = lit ? `${lens.counted(copies)}, ${Math.round((100 * copies) / stats.total)}% of all` : "Choose a bar to narrow them down.";
  fill(
    byId("members"),
    html("h3", { dir: "auto" }, lit ? lens.litTitle() : `All ${stats.nouns[1]}`),
    html("p", { class: "quiet", "aria-live": "polite" }, about, " ", lit && html("button", { class: "link", click: () => choose("") }, "Show all")),
    html("div", { class: "members" }, rows.slice(0, MOST_CARDS).map(member)),
    rows.length > MOST_CARDS && html("p", { class: "quiet" }, `And ${counted(rows.length - MOST_CARDS, "more row")}.`),
  );
}

/** A row of a table is no piece, so it has no picture and leads nowhere. */
function member({ name, count, piece }) {
  const caption = html("div", { class: "caption" }, html("span", { dir: "auto" }, name), count > 1 && html("b", {}, `×${count}`));
  if (!state.pieces[piece]) return caption;
  const front = state.pieces[piece].parts[0]?.sides[0];
  return html("button", { title: `Open ${name}`, click: () => goTo(piece) }, front && showSide(newFace(), front, CARD_PIXELS), caption);
}
