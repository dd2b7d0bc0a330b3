// Which piece is shown large. The address holds it, so that a reload keeps it.

import { observe, state, update } from "./state.js";

const keysOf = (components) => components.flatMap((component) => component.pieces);
const inAddress = () => new URLSearchParams(location.hash.slice(1)).get("piece") ?? "";
const choice = (key) => (key === state.selected ? {} : { selected: key, part: 0, zoom: 1 });

export const select = (key) => update(choice(key));

export const goTo = (key) => update({ query: "", view: "pieces", ...choice(key) });

export function keepSelectionInAddress() {
  let timer;
  observe(["selected"], () => {
    clearTimeout(timer); // Browsers limit how often an address may change, and keys repeat fast.
    const address = `#${new URLSearchParams({ piece: state.selected })}`;
    if (state.selected) timer = setTimeout(() => history.replaceState(null, "", address), 150);
  });
}

/** What to select, given news that the state does not have yet. */
export function followEdits(news) {
  const before = keysOf(state.components);
  const after = news.components ? keysOf(news.components) : before;
  if (!before.length) return choice(after.includes(inAddress()) ? inAddress() : (after[0] ?? ""));

  const known = new Set(before);
  const says = (piece) => JSON.stringify(piece.fields);
  const edited = Object.entries(news.pieces ?? {}).filter(
    ([key, piece]) => !known.has(key) || says(piece) !== says(state.pieces[key]),
  );
  if (state.follow && edited.length === 1) return choice(edited[0][0]);
  if (after.includes(state.selected)) return {};
  return choice(after[Math.min(before.indexOf(state.selected), after.length - 1)] ?? "");
}
