// A ready component or a bundled game to choose, with its picture.

import { html } from "../page/dom.js";
import { ask } from "./api.js";

const samples = new Map();

export const sampleImage = ({ picture, mask }) =>
  html("span", { class: "sample" }, html("img", { src: picture, alt: "", style: { "clip-path": mask } }));

/** `source` is {ready} or {bundled}. */
export function choiceButton(title, source, click) {
  const key = JSON.stringify(source);
  const spot = html("span", { class: "sample" });
  if (!samples.has(key))
    samples.set(
      key,
      ask("sample", source).catch(() => ({ cards: [] })),
    );
  samples.get(key).then(({ cards }) => cards.length && spot.replaceWith(sampleImage(cards[0])));
  return html("button", { type: "button", class: "choice", click }, spot, title);
}
