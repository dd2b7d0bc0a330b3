// The rows behind one drawing of the charts, and which of them the user has chosen.

import { counted } from "./dom.js";

/** `chosen` is the key of a bar or a dot. Its rows are found afresh, so they follow edits. */
export function newLens({ members, nouns }, chosen, choose) {
  const rows = new Map(members.map((member) => [member.id, member]));
  let lit = null;
  let litTitle = "";
  return {
    choose,
    litTitle: () => litTitle,
    nameOf: (id) => rows.get(id).name,
    copies: (ids) => ids.reduce((sum, id) => sum + rows.get(id).count, 0),
    counted: (count) => counted(count, ...nouns),
    isLit: (id) => !lit || lit.has(id),
    litRows: () => (lit ? [...lit].map((id) => rows.get(id)) : null),

    /** A chart says what a key stands for, and is told whether it is the chosen one. */
    offer(key, ids, title = key) {
      if (key === chosen && ids.length) [lit, litTitle] = [new Set(ids), title];
      return key === chosen;
    },
  };
}
