// Which piece is shown large. The address holds it and the view, so that a reload keeps them.

import { observe, state, update } from "./state.js";
import { views } from "./views.js";

const keysOf = (components) => components.flatMap((component) => component.pieces);
const atFirst = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const choice = (key) => (key === state.selected ? {} : { selected: key, part: 0, zoom: 1 });

export const select = (key) => update(choice(key));

export const goTo = (key) => update({ query: "", view: state.pieceView, ...choice(key) });

export function keepSelectionInAddress() {
  update({ view: views.has(atFirst.view) ? atFirst.view : [...views.keys()][0] });
  let timer;
  observe(["selected", "part", "view"], () => {
    clearTimeout(timer); // Browsers limit how often an address may change, and keys repeat fast.
    const address = `#${new URLSearchParams({ piece: state.selected, part: state.part, view: state.view })}`;
    if (state.selected || !atFirst.piece) timer = setTimeout(() => history.replaceState(null, "", address), 150);
  });
}

/** What to select, given news that the state does not have yet. */
export function followEdits(news) {
  const before = keysOf(state.components);
  const after = news.components ? keysOf(news.components) : before;
  if (!before.length) {
    if (!after.includes(atFirst.piece)) return choice(after[0] ?? "");
    return { ...choice(atFirst.piece), part: Math.max(0, parseInt(atFirst.part) || 0) };
  }

  const known = new Set(before);
  const says = (piece) => JSON.stringify(piece.fields);
  const edited = Object.entries(news.pieces ?? {}).filter(
    ([key, piece]) => !known.has(key) || says(piece) !== says(state.pieces[key]),
  );
  if (state.follow && edited.length === 1) return choice(edited[0][0]);
  const page = state.follow && !edited.length && editedPage(news.pieces ?? {});
  if (page) return { ...choice(page.key), part: page.part };
  if (after.includes(state.selected)) return {};
  return choice(after[Math.min(before.indexOf(state.selected), after.length - 1)] ?? "");
}

/** The first page that looks different, if a rule book or a box is all that does. */
function editedPage(pieces) {
  const looks = (part) => JSON.stringify(part?.sides);
  const changed = Object.entries(pieces)
    .map(([key, { parts }]) => ({ key, part: parts.findIndex((part, at) => looks(part) !== looks(state.pieces[key].parts[at])) }))
    .filter(({ part }) => part >= 0);
  return changed.length === 1 && pieces[changed[0].key].parts.length > 1 && changed[0];
}
