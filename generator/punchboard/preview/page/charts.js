// Bars and dots, each of which stands for some rows and can be chosen.
// The `lens`, from lens.js, knows the rows and which of them are chosen.

import { number } from "./bins.js";
import { html, svg } from "./dom.js";

const LETTERS_ACROSS = 40;
const PLOT = { width: 440, height: 330, left: 44, right: 14, top: 12, bottom: 40 };
const MOST_NAMED = 6;
const LONGEST_NAME = 22;

/** Bars that stand side by side, for numbers. */
export function histogram(title, bars, lens) {
  const longest = Math.max(...bars.map(({ label, tick = label }) => tick.length));
  const isCrowded = bars.length * (longest + 1) > LETTERS_ACROSS;
  const parts = ({ label, tick = label }, count) => [
    html("small", {}, count && number(count)),
    html("i", {}),
    html("span", { dir: "auto" }, tick),
  ];
  return html("div", { class: isCrowded && longest > 2 ? "upright slanted" : "upright" }, buttons(title, bars, lens, parts));
}

/** Bars that lie one under another, for words. */
export function ranking(title, bars, lens) {
  const parts = ({ label }, count) => [html("span", { dir: "auto" }, label), html("i", {}), html("small", {}, number(count))];
  return html("div", { class: "lying" }, buttons(title, bars, lens, parts));
}

/** While some rows are chosen, every bar shows what part of it they are. */
function buttons(title, bars, lens, parts) {
  const longest = Math.max(...bars.map(({ ids }) => lens.copies(ids)));
  return bars.map((bar) => {
    const name = `${title}: ${bar.label}`;
    const count = lens.copies(bar.ids);
    const lit = lens.copies(bar.ids.filter(lens.isLit));
    const words = `${name}, ${lens.counted(count)}`;
    const style = { "--share": count / longest, "--lit": `${count && (100 * lit) / count}%` };
    const attributes = { title: lit < count ? `${words}, ${number(lit)} of them chosen` : words, "aria-label": words, "aria-pressed": lens.offer(name, bar.ids), style };
    const button = html("button", { ...attributes, click: () => lens.choose(name) }, parts(bar, count));
    button.disabled = !count;
    return button;
  });
}

/** Each card's cost against what the fit expects. A card on the diagonal is priced as expected. */
export function scatter({ column, cards, outliers, typical_error: error }, lens) {
  const { width, height, left, right, top, bottom } = PLOT;
  const ticks = ticksOver(cards.flatMap(({ cost, expected }) => [cost, expected]));
  const [least, most] = [ticks[0], ticks.at(-1)];
  const x = (value) => left + ((value - least) / (most - least)) * (width - left - right);
  const y = (value) => height - bottom - ((value - least) / (most - least)) * (height - top - bottom);
  const text = (attributes, words) => svg("text", attributes, words);
  const short = (tick) => tick.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
  const grid = ticks.map((tick) => [
    svg("path", { class: "rule", d: `M${x(tick)} ${y(least)}V${y(most)}M${x(least)} ${y(tick)}H${x(most)}` }),
    text({ x: x(tick), y: y(least) + 16, "text-anchor": "middle" }, short(tick)),
    text({ x: left - 7, y: y(tick) + 4, "text-anchor": "end" }, short(tick)),
  ]);
  const band = [[least, least], [least, least + error], [most - error, most], [most, most], [most, most - error], [least + error, least]];

  const strays = new Set(outliers.map(({ id }) => id));
  const dot = (alike) => {
    const [{ id, cost, expected }] = alike;
    const ids = alike.map((card) => card.id);
    const name = `${lens.nameOf(id)}${ids.length > 1 ? ` and ${ids.length - 1} like it` : ""}`;
    const kinds = ["dot", strays.has(id) && "stray", !ids.some(lens.isLit) && "unlit", lens.offer(`dot ${id}`, ids, name) && "chosen"];
    const place = { cx: x(expected), cy: y(cost), r: Math.min(9, 3 + 1.5 * Math.sqrt(ids.length)) };
    const title = svg("title", {}, `${name}: costs ${number(cost)}, expected ${number(expected)}`);
    return svg("circle", { ...place, class: kinds.filter(Boolean).join(" "), click: () => lens.choose(`dot ${id}`) }, title);
  };
  const spots = Map.groupBy(cards, ({ id, cost, expected }) => `${cost} ${expected} ${strays.has(id)}`);

  const taken = [];
  const label = ({ id, cost, expected }) => {
    const letters = [...lens.nameOf(id)];
    const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : letters.join("");
    // It goes on the side away from the diagonal, where few dots are, if there is room.
    const length = 6.5 * name.length + 9;
    const isRight = cost < expected ? x(expected) + length < width : x(expected) - length < left;
    const from = isRight ? x(expected) : x(expected) - length;
    const isCovering = taken.some((other) => Math.abs(other.y - y(cost)) < 13 && from < other.to && other.from < from + length);
    if (isCovering) return null;
    taken.push({ y: y(cost), from, to: from + length });
    return text({ class: "named", x: x(expected) + (isRight ? 9 : -9), y: y(cost) + 4, "text-anchor": isRight ? "start" : "end" }, name);
  };

  return svg(
    "svg",
    { class: "scatter", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Each card's ${column} against its expected ${column}` },
    grid,
    svg("polygon", { class: "band", points: band.map(([across, up]) => `${x(across)},${y(up)}`).join(" ") }),
    svg("path", { class: "fair", d: `M${x(least)} ${y(least)}L${x(most)} ${y(most)}` }),
    text({ x: left + 8, y: top + 16 }, "dearer than expected"),
    text({ x: width - right - 8, y: y(least) - 8, "text-anchor": "end" }, "cheaper than expected"),
    text({ x: x((least + most) / 2), y: height - 5, "text-anchor": "middle" }, `expected ${column}`),
    text({ transform: `translate(11 ${y((least + most) / 2)}) rotate(-90)`, "text-anchor": "middle" }, column),
    [...spots.values()].map(dot),
    outliers.slice(0, MOST_NAMED).map(label),
  );
}

/** Round numbers that take in all the values. */
function ticksOver(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least) / 8 || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * power).find((round) => round >= rough);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(2, Math.ceil(most / step) - first + 1) }, (_, at) => (first + at) * step);
}
