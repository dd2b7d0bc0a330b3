// The counts of a column of numbers, as the bars of a histogram.

const MOST_BARS = 16;
const MOST_WORDS = 6;

export const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 }).replace("-", "−");

/** Counts are `{value, ids}`, and bars are `{label, ids}`. Words, such as a cost of X, come last. */
export function binned(counts) {
  const numbers = counts.filter(({ value }) => typeof value === "number");
  const words = counts.filter(({ value }) => typeof value === "string");
  const bars = numbers.length > MOST_BARS ? gathered(numbers) : withGaps(numbers);
  if (words.length <= MOST_WORDS) return [...bars, ...labelled(words)];
  const rest = { label: "other", ids: words.slice(MOST_WORDS - 1).flatMap(({ ids }) => ids) };
  return [...bars, ...labelled(words.slice(0, MOST_WORDS - 1)), rest];
}

export const labelled = (counts) => counts.map(({ value, ids }) => ({ label: typeof value === "number" ? number(value) : value, ids }));

/** A whole number that no card has keeps its place, since a hole in a curve is worth seeing. */
function withGaps(counts) {
  const least = counts[0]?.value;
  const length = counts.at(-1)?.value - least + 1;
  if (!(length <= MOST_BARS) || !counts.every(({ value }) => Number.isInteger(value))) return labelled(counts);
  const idsOf = new Map(counts.map(({ value, ids }) => [value, ids]));
  return Array.from({ length }, (_, at) => ({ label: number(least + at), ids: idsOf.get(least + at) ?? [] }));
}

function gathered(counts) {
  const [least, most] = [counts[0].value, counts.at(-1).value];
  const narrowest = Math.max((most - least) / (MOST_BARS - 1), 0.01);
  const power = 10 ** Math.floor(Math.log10(narrowest));
  const width = [1, 2, 5, 10].map((times) => times * power).find((round) => round >= narrowest);
  const binOf = (value) => Math.floor(value / width + 1e-9);
  const isWhole = counts.every(({ value }) => Number.isInteger(value));
  const bars = Array.from({ length: binOf(most) - binOf(least) + 1 }, (_, at) => {
    const from = (binOf(least) + at) * width;
    const to = isWhole ? number(from + width - 1) : `under ${number(from + width)}`;
    return { label: `${number(from)} to ${to}`, tick: number(from), ids: [] };
  });
  for (const { value, ids } of counts) bars[binOf(value) - binOf(least)].ids.push(...ids);
  return bars;
}
