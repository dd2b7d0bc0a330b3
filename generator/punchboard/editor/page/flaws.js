// The problems of the piece on the canvas: those of its drawing at once, and the print checks' when they come.

import { fill, html } from "../page/dom.js";
import { observe, state, update } from "../page/state.js";
import { pick } from "./scene.js";

export const flawList = html("div", { id: "flaws", "aria-live": "polite" });

/** `state.flaws` changes only when they do, so that nothing is redrawn under the pointer for no reason. */
export function showFlaws() {
  const spelt = (flaws) => JSON.stringify(flaws.map(({ place, message }) => [place, message]));
  observe(["design", "problems", "busy"], (news) => {
    const flaws = flawsHere();
    if ("design" in news || spelt(flaws) !== spelt(state.flaws)) update({ flaws });
  });
  observe(["flaws"], () => fill(flawList, state.flaws.map(item)));
}

function item({ level, message, place, layer }) {
  const attributes = {
    class: `flaw ${level}`,
    title: place,
    ...(layer ? { click: () => pick(layer) } : { disabled: "" }),
  };
  return html("button", attributes, html("b", {}, layer ? level : place), " ", message);
}

/** Each with the layer that it is about, if that can be told. */
function flawsHere() {
  const { problems, key, layers, fields } = state.design;
  const checked = state.busy
    ? []
    : state.problems.filter(({ pieces, level }) => pieces.includes(key) && level !== "note");
  const unique = new Map([...problems, ...checked].map((problem) => [problem.place + problem.message, problem]));
  const drawn = Object.values(layers).filter(({ placements }) => placements.length);
  return [...unique.values()]
    .filter(({ level }) => level !== "note")
    .map((problem) => {
      // A print check that stands at a row says in its words which element drew the flaw.
      const [, file, line, column] =
        problem.message.match(/\(drawn by (.*?):(\d+):(\d+)\)/) ?? problem.place.match(/^(.*):(\d+):(\d+)$/);
      const isAt = ({ span }) => (line - span[0] || column - span[1]) >= 0 && (line - span[2] || column - span[3]) <= 0;
      const cell = fields?.columns.find(({ place }) => place === problem.place);
      const shows = (layer) =>
        !layer.children.length && layer.placements[0].paints && layer.columns.includes(cell?.name);
      return {
        ...problem,
        layer: drawn.findLast((layer) => layer.file === file && isAt(layer)) ?? drawn.findLast(shows),
      };
    });
}
