// A table's rows as the Data view orders them, and blocks of cells as spreadsheets copy them.

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

export const shownIn = (cell) => cell.shown ?? cell.typed;

/** Indexes into the file's rows. Sorting and filtering never change the file. */
export function rowsInView({ rows, columns }, { filter, sortBy, isDescending }) {
  const words = filter
    .toLowerCase()
    .replace(/\s*:\s*/g, ":")
    .split(/\s+/)
    .filter(Boolean);
  const textOf = (row) =>
    row
      .map((cell, at) => `${columns[at].heading.replaceAll(" ", "_")}:${shownIn(cell)}`)
      .join("\n")
      .toLowerCase();
  const found = [...rows.keys()].filter(
    (index) => !words.length || words.every((word) => textOf(rows[index]).includes(word)),
  );
  const column = columns.findIndex(({ name }) => name === sortBy);
  const compare = (one, other) =>
    one === "" || other === "" || Number.isNaN(one - other) ? collator.compare(one, other) : one - other;
  if (column >= 0)
    found.sort(
      (one, other) => (isDescending ? -1 : 1) * compare(shownIn(rows[one][column]), shownIn(rows[other][column])),
    );
  return found;
}

/** Cells are parted by tabs. One that holds a tab or a line break comes in quotes. */
export function parseBlock(text) {
  const rows = [[]];
  const cells = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))(\t|\n|$)/gy;
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(cells)) {
    const needsQuotes = /[\t\n"]/.test(quoted ?? "");
    rows.at(-1).push(bare ?? (needsQuotes ? quoted.replaceAll('""', '"') : `"${quoted}"`));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

export function spellBlock(rows) {
  const spelt = (text) => (/[\t\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => row.map(spelt).join("\t")).join("\n");
}
