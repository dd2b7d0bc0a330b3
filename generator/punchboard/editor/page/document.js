// The game as the editor's views hold it: loading it, editing it, and following other programs' saves.

import { observe, state, update } from "../page/state.js";
import { ask, inTurn, send } from "./api.js";
import { isTyping } from "./fields.js";
import { tell } from "./messages.js";
import { linked, signatureOf } from "./scene.js";

const FOLLOW_MS = 160;
const reloaders = new Map();
let wanted = JSON.parse(sessionStorage.getItem("spot") ?? "{}");
let timer;

export function followGame() {
  observe(["saves", "history", "view"], (news) => reloadSoon("view" in news ? 0 : FOLLOW_MS));
  observe(["selected"], (news) => {
    // Only what the user chose, and not what the page fell back on when the pieces changed.
    const component = state.components.find(({ pieces }) => pieces.includes(state.selected));
    if (component && !("pieces" in news) && !news.isEcho)
      showSpot({ component: component.id, row: component.pieces.indexOf(state.selected) });
  });
}

/** `reload` is called, while the view is open, whenever the game may have changed. */
export const keepFresh = (view, reload) => reloaders.set(view, reload);

/** Puts another row, side or component on the canvas. */
export function showSpot(spot) {
  const asked = (wanted = { ...wanted, ...spot });
  return inTurn(async () => asked === wanted && take(await ask("design", wanted), asked));
}

export const stepRow = (by) => {
  const { rows } = state.design.components.find(({ id }) => id === state.design.component);
  return showSpot({ row: (wanted.row + by + rows) % rows });
};

/** `order` may be a function, for one that must see the edits before it. Gives the outcome, or undefined. */
export function edit(action, order = {}, { file, seenIn = "design", confirm } = {}) {
  return inTurn(async () => {
    const keys = typeof order === "function" ? order() : order;
    if (!keys || (confirm && !(await confirm(keys)))) return void update({ design: state.design });
    const { component, row, side, slot } = state.design;
    const whole = { action, ...keys, spot: { component, row, side, slot }, seen: state[seenIn].seen };
    const asked = wanted;
    try {
      const outcome = await send(file ? "upload" : "edit", whole, file);
      take(outcome.design, asked, { ...outcome, keepsIds: !["undo", "redo"].includes(action) });
      if (outcome.copied) tell(`The design is now your own, in ${Object.values(outcome.copied).join(" and ")}.`);
      await reloaders.get(state.view)?.();
      return outcome;
    } catch (error) {
      await reload().catch(() => update({ design: state.design }));
      throw error;
    }
  });
}

/** Under a drag or half a word, nothing moves. If the file has changed, that edit is then refused. */
function reloadSoon(wait) {
  clearTimeout(timer);
  timer = setTimeout(
    () => inTurn(() => (isHeld() ? reloadSoon(FOLLOW_MS) : state.connected && reload({ isUnasked: true }))),
    wait,
  );
}

const isHeld = () => state.dragging || isTyping();

async function reload({ isUnasked = false } = {}) {
  const asked = wanted;
  const design = await ask("design", asked);
  if (isUnasked && isHeld()) return reloadSoon(FOLLOW_MS);
  if (!isUnasked || JSON.stringify(design) !== state.design.json) take(design, asked);
  if (!design.broken) await reloaders.get(state.view)?.();
}

function take(news, asked, { select, copied = {}, keepsIds = false } = {}) {
  const old = state.design;
  if (news.broken) return update({ design: { ...old, ...news, json: "" } });
  const json = JSON.stringify(news);
  const design = { ...linked(news), json };
  const follow = ({ id, nth }) => {
    const [file, path] = id.split(/#(.*)/);
    const [before, there] = [old.layers[id], design.layers[`${copied[file] ?? file}#${path}`]];
    if (keepsIds || (there && signatureOf(there) === signatureOf(before))) return there && { id: there.id, nth };
    const moved = Object.values(design.layers).find((layer) => signatureOf(layer) === signatureOf(before));
    return (moved ?? there)?.kind === before.kind && { id: (moved ?? there).id, nth };
  };
  const chosen = select
    ?.map((id) => id.replace(/^[^#]*/, (file) => copied[file] ?? file))
    .filter((id) => design.layers[id]);
  const picked = chosen?.map((id) => ({ id, nth: 0 })) ?? state.picked.map(follow).filter(Boolean);
  if (asked === wanted) wanted = { component: design.component ?? "", row: design.row ?? 0, side: design.side ?? "" };
  sessionStorage.setItem("spot", JSON.stringify(wanted));
  update({ design, picked, framing: state.framing && picked.length === 1 });
  const isListed = state.components.some(({ pieces }) => pieces.includes(design.key));
  if (isListed && design.key !== state.selected && state.view !== "pieces")
    update({ selected: design.key, part: 0, isEcho: true });
}
