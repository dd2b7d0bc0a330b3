// The small drawings on buttons, each as strokes on a grid of 16.

import { html, svg } from "../page/dom.js";

const PATHS = {
  undo: "M6 3 2.5 6.5 6 10M3 6.5h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3.5 3.5L10 10m3-3.5H6.5a3.5 3.5 0 0 0 0 7H9",
  text: "M3 4.5V3h10v1.5M8 3v10m-2 0h4",
  image: "M2 3h12v10H2zm0 8 4-4 3 3 2-2 3 3",
  icon: "m8 2 1.8 4 4.2.4-3.2 2.9.9 4.2L8 11.3l-3.7 2.2.9-4.2L2 6.4 6.2 6z",
  shape: "M2.5 3.5h11v9h-11z",
  circle: "M8 2.5a5.5 5.5 0 1 0 .01 0",
  line: "M3 13 13 3",
  path: "M2 12C4 0 9 16 14 4",
  polygon: "m8 2 6 4.5-2.3 7H4.3L2 6.5z",
  table: "M2 3h12v10H2zm0 3.5h12M2 10h12M8 3v10",
  group: "M2 5V2h3m6 0h3v3m0 6v3h-3m-6 0H2v-3m4-5h4v4H6z",
  use: "m8 2 6 6-6 6-6-6z",
  row: "M2 3h5v10H2zm7 0h5v10H9z",
  column: "M3 2h10v5H3zm0 7h10v5H3z",
  layers: "m8 2 6 3.5L8 9 2 5.5zM2 9.5 8 13l6-3.5",
  shown: "M1.5 8C4 3 12 3 14.5 8 12 13 4 13 1.5 8M8 6.5a1.5 1.5 0 1 0 .01 0",
  hidden: "M1.5 7C4 12 12 12 14.5 7M4 10l-1.5 2M8 11v2.5m4-3.5 1.5 2",
  locked: "M3.5 7h9v6.5h-9zm2 0V5a2.5 2.5 0 0 1 5 0v2",
  unlocked: "M3.5 7h9v6.5h-9zm2 0V5a2.5 2.5 0 0 1 4.8-1",
  previous: "m10 3-5 5 5 5",
  next: "m6 3 5 5-5 5",
  down: "m3 6 5 5 5-5",
  remove: "M3 4h10M6 4V2.5h4V4M4.5 4l.5 9.5h6l.5-9.5",
  copy: "M5.5 5.5h8v8h-8zm-3 5v-8h8",
  bind: "M2 3h12v10H2zm0 3.5h12M6.5 3v10",
  left: "M2 2v12M5 4h9v3H5zm0 5h5v3H5z",
  centre: "M8 2v2m0 3v2m0 3v2M3 4h10v3H3zm2 5h6v3H5z",
  right: "M14 2v12M2 4h9v3H2zm4 5h5v3H6z",
  top: "M2 2h12M4 5h3v9H4zm5 0h3v5H9z",
  middle: "M2 8h2m3 0h2m3 0h2M4 3h3v10H4zm5 2h3v6H9z",
  bottom: "M2 14h12M4 2h3v9H4zm5 4h3v5H9z",
  across: "M2 2v12M14 2v12M6.5 5h3v6h-3z",
  along: "M2 2h12M2 14h12M5 6.5h6v3H5z",
};

export const symbol = (name) =>
  svg(
    "svg",
    { class: "symbol", viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] ?? PATHS.shape }),
  );

export const symbolButton = (name, label, click, attributes = {}) =>
  html("button", { class: "plain", "aria-label": label, title: label, click, ...attributes }, symbol(name));
