// What is said about the selected piece: its errors, and then the rest.

import { stepsTable } from "./changes.js";
import { byId, counted, fill, html } from "./dom.js";
import { problemItem } from "./problems.js";
import { changeEntries, observe, problemsOf, state, update } from "./state.js";

const ERRORS_SHOWN = 3;

export function showDetails() {
  observe(["selected", "pieces", "problems", "held"], showErrors);
  observe(["selected", "pieces", "components", "problems", "changes", "outdated"], describe);
}

function showErrors() {
  const isHeld = state.held || state.pieces[state.selected]?.held;
  const all = state.problems.filter(({ level }) => level === "error");
  const errors = state.held || !state.selected ? all : all.filter(({ pieces }) => pieces.includes(state.selected));
  const others = all.length - Math.min(errors.length, ERRORS_SHOWN);
  const toAll = { class: "link", click: () => update({ view: "problems" }) };
  byId("stage").classList.toggle("held", Boolean(isHeld));
  fill(
    byId("errors"),
    errors.slice(0, ERRORS_SHOWN).map((error) => problemItem(error)),
    (isHeld || others > 0) &&
      html(
        "p",
        { class: "afterword" },
        isHeld && "This is the last good picture. ",
        others > 0 && html("button", toAll, errors.length ? `See ${others} more` : `${counted(others, "error")} elsewhere`),
      ),
  );
}

function describe() {
  const piece = state.pieces[state.selected];
  byId("piece-name").textContent = piece?.name ?? "";
  byId("piece-about").textContent = piece ? `${counted(piece.count, "copy", "copies")} · ${piece.place}` : "";
  const change = changeEntries().find((entry) => entry.piece === state.selected);
  const fields = piece?.fields.filter(([name]) => name !== "count") ?? [];
  const field = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", { dir: "auto" }, value));
  fill(
    byId("details"),
    problemsOf(state.selected).filter(({ level }) => level !== "error").map((problem) => problemItem(problem)),
    change && sincePrinted(change),
    fields.length > 0 && html("dl", { class: "fields" }, fields.map(field)),
  );
}

function sincePrinted({ kind, remark, to_do, steps }) {
  const words = [remark, to_do].filter(Boolean).join("; ");
  return html(
    "div",
    { class: "since" },
    html("p", {}, html("b", {}, `${kind[0].toUpperCase()}${kind.slice(1)} since printed: `), words),
    kind !== "added" && stepsTable(steps),
  );
}
