// Giving a row its picture, and zooming it.

import { state, update } from "../page/state.js";
import { edit } from "./document.js";
import { focusOf } from "./drags.js";
import { tell } from "./messages.js";
import { covers, pickedPlacements } from "./scene.js";
import { editTemplate } from "./sharing.js";

export const PICTURE_TYPES = ".png,.jpg,.jpeg,.webp,.gif,.bmp,.tif,.tiff,.svg";

const MOST_ZOOM = 8;
let zoomBy = 1;

export async function givePicture(file, point) {
  const {
    layers,
    shape: {
      size: [width, height],
    },
  } = state.design;
  const likelihood = ({ id, placements }) =>
    4 * placements.some((one) => point && covers(one, point)) +
    2 * state.picked.some((one) => one.id === id) +
    (placements.length > 0);
  const images = Object.values(layers)
    .filter(({ kind }) => kind === "image")
    .sort((one, other) => likelihood(other) - likelihood(one));
  const size = [width * 0.8, height * 0.4].map(Math.round);
  const corner = [
    (width - size[0]) / 2,
    Math.max(0, Math.min(height - size[1], Math.round((point?.[1] ?? height * 0.4) - size[1] / 2))),
  ];
  const outcome = await edit("give_picture", { ids: images.map(({ id }) => id), box: [...corner, ...size] }, { file });
  if (!outcome || !pickedPlacements()[0]?.layer.framing) return;
  update({ framing: true });
  tell(`${file.name} is now the picture of ${state.design.name}. Drag it to pan, and scroll to zoom.`);
}

/** Turns of the wheel that come while one is being saved are saved together. */
export function zoomPicture(factor) {
  zoomBy *= factor;
  return frame((zoom) => {
    const by = zoomBy;
    zoomBy = 1;
    return by !== 1 && zoom * by;
  });
}

export const setPictureZoom = (zoom) => frame(() => zoom);

function frame(zoomFrom) {
  return editTemplate("frame_picture", () => {
    const [placement] = pickedPlacements();
    const zoom = placement?.layer.framing && zoomFrom(Number(placement.layer.framing.zoom) || 1);
    return zoom && { ids: [placement.id], focus: focusOf(placement), zoom: Math.min(MOST_ZOOM, zoom) };
  });
}
