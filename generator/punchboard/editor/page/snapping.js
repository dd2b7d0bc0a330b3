// What a dragged edge or centre is drawn to: the cut, the safe margin, the middle and other elements.

import { svg } from "../page/dom.js";
import { state } from "../page/state.js";
import { scale } from "./canvas.js";
import { roundedTo } from "./geometry.js";
import { boundsOf, lineage } from "./scene.js";

const REACH_PIXELS = 6;

export const marksOf = (box, axis) => [box[axis], box[axis] + box[axis + 2] / 2, box[axis] + box[axis + 2]];

/** Gives a function of an axis, the marks that move along it, and how far they have been dragged. */
export function snapper(moving) {
  const {
    shape: { size, bleed },
    safe,
    placements,
  } = state.design;
  const others = placements
    .filter((one) => one.paints && !one.nth && !lineage(one).some((above) => moving.includes(above)))
    .map((one) => boundsOf(one));
  const lines = size.map((length, axis) => [
    0,
    safe,
    length / 2,
    length - safe,
    length,
    ...others.flatMap((box) => marksOf(box, axis)),
  ]);
  return (axis, marks, by, isFree) => {
    let best = { gap: isFree ? 0 : REACH_PIXELS / scale };
    for (const line of lines[axis]) {
      for (const mark of marks)
        if (Math.abs(line - mark - by) < best.gap - 1e-3)
          best = { gap: Math.abs(line - mark - by), by: line - mark, line };
    }
    // Away from any line it moves in round steps, so that the file's numbers stay short.
    if (!("line" in best)) return { by: roundedTo(by, isFree || scale > 14 ? 0.1 : 0.5) };
    const d = axis ? `M${-bleed} ${best.line}H${size[0] + bleed}` : `M${best.line} ${-bleed}V${size[1] + bleed}`;
    return { by: best.by, guide: svg("path", { class: "snap", d }) };
  };
}
