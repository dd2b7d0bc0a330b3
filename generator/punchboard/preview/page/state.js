// All that the page knows: the server's topics, and what the user has chosen.

export const state = {
  title: "",
  components: [],
  pieces: {},
  shapes: {},
  problems: [],
  sheets: null,
  figures: null,
  changes: undefined, // until they are worked out; null if no version is recorded
  outdated: false, // whether an error has kept the changes from being worked out again
  game: "", // as a command would name it
  visions: [],
  held: false, // whether an error keeps every piece as it last was
  printable: false,
  busy: true,
  deaf: "",
  saves: 0,

  connected: true,
  ifStopped: "The preview has stopped. Run punchboard preview again, and this page will carry on.",
  view: "",
  pieceView: "pieces", // where a link to a piece leads
  query: "",
  selected: "",
  part: 0,
  zoom: 1,
  guides: true,
  follow: true,
};

const observers = [];

/** Calls `react` now, and whenever any of the named entries is set. */
export function observe(names, react) {
  observers.push([names, react]);
  react({ ...state });
}

/** Observers get `news`. Its `pieces`, unlike the state's, are only those that changed. */
export function update(news) {
  const pieces = news.pieces ? { ...state.pieces, ...news.pieces } : state.pieces;
  Object.assign(state, news, { pieces });
  for (const [names, react] of observers) if (names.some((name) => name in news)) react(news);
}

export const problemsOf = (key) => state.problems.filter((problem) => problem.pieces.includes(key));

export const changeParts = () => (!state.outdated && state.changes?.parts) || [];

export const changeEntries = () => changeParts().flatMap((part) => part.entries);
