// Each kind of drag. It shows its progress by itself, and asks the server only when it is dropped.

import { svg } from "../page/dom.js";
import { state } from "../page/state.js";
import { caption, ghostOf, polygon, showGesture } from "./canvas.js";
import { centreOf, isUpright, mapped, quadOf, roundedTo, stepIn } from "./geometry.js";
import { tell } from "./messages.js";
import { boundsOf, covers, isLoose, lineage, outlineOf } from "./scene.js";
import { editTemplate } from "./sharing.js";
import { marksOf, snapper } from "./snapping.js";

const SMALLEST = 0.5;
const short = (number) => Number(number.toFixed(1));
const isFreehand = ({ ctrlKey, metaKey }) => ctrlKey || metaKey;
const canMove = ({ layer }, axis) => layer.sides[axis] !== null;

/** A step on the face, as the server wants it. A length that an expression sets stays as it is. */
export function moveOf(placement, step) {
  const by = stepIn(placement.outer, step).map((length, axis) => (canMove(placement, axis) ? length : 0));
  return { id: placement.id, by: [...by, 0, 0], box: placement.box };
}

/** Says why, if nothing of these can move. */
export function areMovable(placements) {
  const stuck = placements.find((one) => !canMove(one, 0) && !canMove(one, 1));
  if (stuck)
    tell(
      stuck.layer.svg
        ? `${stuck.layer.file} is an SVG, so edit it in its own program.`
        : "An expression sets this element's place, so it cannot be dragged. Change it under Place.",
    );
  return !stuck;
}

export function moving(placements, start) {
  const [snap, bounds, moveGhost] = [snapper(placements), boundsOf(...placements), ghostOf(placements.map(outlineOf))];
  let step = [0, 0];
  return {
    move(point, event) {
      const raw = point.map((length, axis) => length - start[axis]);
      const isHeld = (axis) =>
        (event.shiftKey && Math.abs(raw[axis]) < Math.abs(raw[1 - axis])) ||
        placements.some((one) => isUpright(one.outer) && !canMove(one, axis));
      const snapped = raw.map((by, axis) =>
        isHeld(axis) ? { by: 0 } : snap(axis, marksOf(bounds, axis), by, isFreehand(event)),
      );
      step = snapped.map(({ by }) => by);
      const shift = new DOMMatrix().translate(...step);
      moveGhost(shift);
      const words = `${short(bounds[0] + step[0])}, ${short(bounds[1] + step[1])} mm`;
      showGesture(
        snapped.map(({ guide }) => guide),
        placements.map((one) => polygon(quadOf(shift.multiply(one.matrix), one.frame), "picked")),
        caption([centreOf(bounds)[0] + step[0], bounds[1] + bounds[3] + step[1]], words),
      );
    },
    drop: () => step.some(Boolean) && editTemplate("place", { moves: placements.map((one) => moveOf(one, step)) }),
  };
}

/** In a row or a column. Once the pointer leaves that, it is the row or column round it. */
export function reordering(placement, start) {
  const candidates = lineage(placement).filter(
    (one) => one.inFlow && one.parent.children.some(({ id }) => id !== one.id),
  );
  let [dragged, moveGhost, order] = [];
  return {
    move(point) {
      const one = candidates.find(({ parent }) => covers(parent, point, 1)) ?? candidates.at(-1) ?? placement;
      if (one !== dragged) [dragged, moveGhost] = [one, ghostOf([outlineOf(one)])];
      const { children, layer, matrix } = dragged.parent;
      const axis = layer.kind === "row" ? 0 : 1;
      const along = mapped(dragged.outer.inverse(), point)[axis];
      const next = children.findIndex(({ box }) => centreOf(box)[axis] > along);
      const [target, where] = next < 0 ? [children.at(-1), "after"] : [children[next], "before"];
      const isElsewhere = target.id !== dragged.id && children[next - 1]?.id !== dragged.id;
      order = isElsewhere && { ids: [dragged.id], to: target.id, where };
      const edge = [...target.box];
      edge[axis] += where === "after" ? edge[axis + 2] : 0;
      edge[axis + 2] = 0;
      moveGhost(new DOMMatrix().translate(point[0] - start[0], point[1] - start[1]));
      showGesture(
        polygon(quadOf(matrix, dragged.parent.box), "kin"),
        isElsewhere && polygon(quadOf(target.outer, edge), "slot"),
      );
    },
    drop: () =>
      order
        ? editTemplate("reorder", order)
        : void tell(
            `A ${dragged.parent.layer.kind} places this element, so a drag changes only its turn in the order.`,
          ),
  };
}

export function resizing(placement, ways, start) {
  const { id, box, matrix, outer, inFlow, layer } = placement;
  const [snap, bounds] = [snapper([placement]), boundsOf(placement)];
  const isPlain = isUpright(matrix) && matrix.a > 0 && matrix.d > 0;
  let by = [0, 0, 0, 0];
  return {
    move(point, event) {
      const raw = point.map((length, axis) => length - start[axis]);
      const snapped = raw.map((length, axis) =>
        isPlain && ways[axis]
          ? snap(axis, [marksOf(bounds, axis)[ways[axis] + 1]], length, isFreehand(event))
          : { by: length },
      );
      const step = stepIn(
        matrix,
        snapped.map((one) => one.by),
      ).map((length) => (isPlain ? length : roundedTo(length, 0.5)));
      const size = [0, 1].map((axis) => Math.max(SMALLEST, box[axis + 2] + step[axis] * ways[axis]));
      if (event.shiftKey && ways.every(Boolean)) size[1] = (size[0] * box[3]) / box[2];
      const seen = [...size.map((length, axis) => box[axis] + (ways[axis] < 0 ? box[axis + 2] - length : 0)), ...size];
      // An element turns about its centre, so the box goes where that keeps the far side still.
      const centre = layer.keys.pivot ? centreOf(seen) : mapped(outer.inverse().multiply(matrix), centreOf(seen));
      const corner = centre.map((length, axis) =>
        inFlow || !canMove(placement, axis) ? box[axis] : length - size[axis] / 2,
      );
      by = [...corner, ...size].map((length, index) => (layer.sides[index] === null ? 0 : length - box[index]));
      const foot = mapped(matrix, [centreOf(seen)[0], seen[1] + seen[3]]);
      showGesture(
        snapped.map(({ guide }) => guide),
        polygon(quadOf(matrix, seen), "picked"),
        caption(foot, `${size.map(short).join(" × ")} mm`),
      );
    },
    drop: () => editTemplate("place", { moves: [{ id, by, box, flow: inFlow }] }),
  };
}

export function turning(placement, start) {
  const {
    id,
    box,
    frame,
    matrix,
    outer,
    layer: { keys },
  } = placement;
  const centre = mapped(matrix, centreOf(frame));
  const angleOf = ([x, y]) => (Math.atan2(y - centre[1], x - centre[0]) * 180) / Math.PI;
  const [before, way] = [Number(keys.rotate?.typed) || 0, Math.sign(outer.a * outer.d - outer.b * outer.c)];
  const moveGhost = ghostOf([outlineOf(placement)]);
  let rotate = before;
  return {
    move(point, event) {
      const free = ((before + way * (angleOf(point) - angleOf(start)) + 540) % 360) - 180;
      const isNearStep = !isFreehand(event) && (event.shiftKey || Math.abs(free - roundedTo(free, 15)) < 3);
      rotate = roundedTo(free, isNearStep ? 15 : 1);
      const turn = new DOMMatrix()
        .translate(...centre)
        .rotate(way * (rotate - before))
        .translate(-centre[0], -centre[1]);
      moveGhost(turn);
      showGesture(polygon(quadOf(turn.multiply(matrix), frame), "picked"), caption(point, `${rotate}°`));
    },
    drop() {
      const pivot = isLoose(placement) && !before ? centreOf(frame).map((length, axis) => length - box[axis]) : null;
      return editTemplate("place", { moves: [{ id, by: [0, 0, 0, 0], box, rotate, pivot }] });
    },
  };
}

/** Slides a picture under its box. */
export function panning(placement, start) {
  const { id, box, ink = box, matrix, layer } = placement;
  const slack = [0, 1].map((axis) => box[axis + 2] - ink[axis + 2]);
  const moveGhost = ghostOf([outlineOf(placement)], outlineOf(placement));
  let focus = focusOf(placement);
  return {
    move(point) {
      const step = stepIn(
        matrix,
        point.map((length, axis) => length - start[axis]),
      );
      focus = focusOf(placement).map((share, axis) =>
        Math.abs(slack[axis]) < 0.01 ? share : Math.max(0, Math.min(1, share + step[axis] / slack[axis])),
      );
      const corner = focus.map((share, axis) => box[axis] + share * slack[axis]);
      moveGhost(matrix.translate(corner[0] - ink[0], corner[1] - ink[1]).multiply(matrix.inverse()));
      showGesture(
        polygon(quadOf(matrix, [...corner, ...ink.slice(2)]), "kin"),
        polygon(outlineOf(placement), "picked framing"),
      );
    },
    drop: () => editTemplate("frame_picture", { ids: [id], focus, zoom: Number(layer.framing.zoom) || 1 }),
  };
}

/** As shares of the room that the picture has to slide in. */
export function focusOf({ box, ink = box, layer }) {
  return layer.framing.focus
    .split(" ")
    .slice(0, 2)
    .map((typed, axis) => {
      const slack = box[axis + 2] - ink[axis + 2];
      if (/^[\d.]+%$/.test(typed)) return parseFloat(typed) / 100;
      return Math.abs(slack) < 0.01 ? 0.5 : (ink[axis] - box[axis]) / slack;
    });
}

export function lassoing(start, take) {
  let box;
  return {
    move(point) {
      box = [0, 1]
        .map((axis) => Math.min(start[axis], point[axis]))
        .concat([0, 1].map((axis) => Math.abs(start[axis] - point[axis])));
      showGesture(svg("rect", { class: "lasso", x: box[0], y: box[1], width: box[2], height: box[3] }));
    },
    drop: () => void take(box, state.design.placements),
  };
}
