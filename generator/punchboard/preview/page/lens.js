// The rows behind one drawing of the charts, and which of them the user has chosen.

import { counted } from "./dom.js";

/** `chosen` is the name of a bar or a dot. It is kept by name, so that its rows follow edits. */
export function newLens({ members, nouns }, chosen, choose) {
  const rows = new Map(members.map((member) => [member.id, member]));
  let lit = null;
  return {
    choose,
    nameOf: (id) => rows.get(id).name,
    copies: (ids) => ids.reduce((sum, id) => sum + rows.get(id).count, 0),
    counted: (count) => counted(count, ...nouns),
    isLit: (id) => !lit || lit.has(id),
    litRows: () => (lit ? [...lit].map((id) => rows.get(id)) : null),

    /** A chart says what a name stands for, and is told whether it is the chosen one. */
    offer(name, ids) {
      if (name === chosen && ids.length) lit = new Set(ids);
      return name === chosen;
    },
  };
}
