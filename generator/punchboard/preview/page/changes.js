// What differs from the printed version.

import { byId, emptyView, fill, html } from "./dom.js";
import { newFace, showSide } from "./faces.js";
import { goTo } from "./selection.js";
import { changeParts, observe, state } from "./state.js";
import { addReport } from "./views.js";

const FACE_PIXELS = 190;

export function showChanges() {
  addReport("changes", "Changes", { isNarrow: true, tally: "change-tally" });
  observe(["changes", "outdated"], () => {
    const sizes = changeParts().map(({ entries, steps }) => entries.length + steps.length);
    byId("change-tally").textContent = sizes.reduce((sum, size) => sum + size, 0) || "";
  });
  observe(["changes", "outdated", "view"], () => state.view === "changes" && list());
}

export function stepsTable(steps) {
  const step = ([name, before, after]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      html(
        "td",
        {},
        before !== null && html("del", {}, before),
        before !== null && after !== null && " → ",
        after !== null && html("ins", {}, after),
      ),
    );
  return steps.length > 0 && html("table", { class: "steps" }, steps.map(step));
}

function list() {
  if (state.changes === undefined || state.outdated) {
    fill(byId("changes"), emptyView("Not compared yet", "That is done once every piece can be drawn."));
    return;
  }
  if (!state.changes) {
    const command = ["run ", html("code", {}, `punchboard printed ${state.game}`)];
    const words = ["When you print, ", offer("markPrinted", "mark this version as printed") ?? command, "."];
    fill(byId("changes"), emptyView("No printed version yet", words, " What differs from it will be shown here."));
    return;
  }
  const part = ({ title, steps, entries }) => [
    html("h3", {}, title),
    steps.length > 0 && html("div", { class: "panel" }, stepsTable(steps)),
    entries.map(entry),
  ];
  const { summary, parts, to_print } = state.changes;
  const command = [html("code", {}, `punchboard build ${state.game} --since printed`), " writes just those, in reprint.pdf."];
  const how = offer("downloadReprint", "Download a reprint of just those") ?? command;
  fill(byId("changes"), html("h2", {}, summary), to_print && html("p", { class: "quiet" }, how), parts.map(part));
}

/** The editor can do these itself, where the preview can only name a command. */
const offer = (action, words) => state.printing && html("button", { class: "link", click: state.printing[action] }, words);

function entry({ kind, name, remark, steps, messages, to_do, piece, before, after }) {
  const figure = (side, caption) =>
    side && html("figure", {}, showSide(newFace(), side, FACE_PIXELS), html("figcaption", {}, caption));
  const words = html(
    "div",
    {},
    html(
      "h4",
      {},
      piece ? html("button", { class: "link", click: () => goTo(piece) }, name) : name,
      html("span", { class: "tag", "data-kind": kind }, kind),
    ),
    html("p", { class: "quiet" }, [remark, to_do].filter(Boolean).join("; ")),
    stepsTable(steps),
    messages.map((message) => html("p", {}, message)),
  );
  return html("div", { class: "panel change" }, words, figure(before, "printed"), figure(after, "now"));
}
