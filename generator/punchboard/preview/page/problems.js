// Errors, warnings and notes.

import { byId, emptyView, fill, html } from "./dom.js";
import { goTo } from "./selection.js";
import { observe, state, update } from "./state.js";
import { addReport } from "./views.js";

const MOST_LISTED = 300;
const MOST_LINKS = 5;

export function showProblems() {
  addReport("problems", "Problems", { isNarrow: true, tally: "problem-tally", showsErrors: true });
  observe(["problems"], () => {
    const serious = state.problems.filter(({ level }) => level !== "note");
    byId("problem-tally").textContent = serious.length || "";
    byId("problem-tally").dataset.level = serious[0]?.level ?? "";
  });
  observe(["problems", "view"], () => state.view === "problems" && list());
}

export function problemItem({ level, place, message }, ...more) {
  return html(
    "div",
    { class: `problem ${level}` },
    html("p", { class: "where" }, html("b", {}, level), html("code", {}, place), more),
    html("p", {}, message),
  );
}

export function nextTroubledPiece() {
  const troubled = new Set(state.problems.flatMap(({ level, pieces }) => (level === "note" ? [] : pieces)));
  const keys = state.components.flatMap((component) => component.pieces);
  const after = keys.slice(keys.indexOf(state.selected) + 1);
  const next = [...after, ...keys].find((key) => troubled.has(key));
  if (next) goTo(next);
  else update({ view: "problems" });
}

function list() {
  const link = (key) =>
    state.pieces[key] && html("button", { class: "link", click: () => goTo(key) }, state.pieces[key].name);
  const { problems } = state;
  const unlisted = problems.length - MOST_LISTED;
  fill(
    byId("problems"),
    !problems.length && emptyView("No problems", "Every rule holds, and every print check passes."),
    problems.slice(0, MOST_LISTED).map((problem) => problemItem(problem, problem.pieces.slice(0, MOST_LINKS).map(link))),
    unlisted > 0 && html("p", { class: "quiet" }, `And ${unlisted} more. punchboard check lists them all.`),
  );
}
