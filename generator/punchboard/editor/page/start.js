// The page for a new game: what to start from, and then what that will make.

import { byId, fill, html } from "../page/dom.js";
import { ask, inTurn, send } from "./api.js";
import { choiceButton, sampleImage } from "./choices.js";
import { acceptDrops, chooseFiles, tell } from "./messages.js";

const ROLES = {
  "": "a stat or a detail",
  name: "name",
  count: "number of copies",
  text: "rules text",
  flavour: "flavour text",
  hide: "left off the card",
};
const page = byId("start");
let choices;

acceptDrops(document.body, take);
inTurn(async () => {
  choices = await ask("start");
  offer();
  if (choices.offered.bundled)
    await review(choices.offered, choices.bundled[choices.bundled_names.indexOf(choices.offered.bundled)]);
  else if (choices.has_source) await review({});
});

function offer() {
  const choice = (title, source) =>
    choiceButton(title, source, () => inTurn(() => review(source, source.ready ? "My Game" : title)));
  const drop = html(
    "button",
    { class: "drop", click: async () => take(await chooseFiles("", true)) },
    html("b", {}, "Drop a spreadsheet, pictures or an SVG here"),
    html("span", { class: "quiet" }, "or click to choose files. A spreadsheet can bring its pictures with it."),
  );
  fill(
    page,
    html("h2", {}, "Start a game"),
    drop,
    html("h3", {}, "Or from a ready template"),
    html(
      "div",
      { class: "choices" },
      Object.entries(choices.ready).map(([ready, title]) => choice(title, { ready })),
    ),
    html("h3", {}, "Or from a copy of a whole game"),
    html(
      "div",
      { class: "choices" },
      choices.bundled_names.map((bundled, at) => choice(choices.bundled[at], { bundled })),
    ),
  );
}

function take(files) {
  return inTurn(async () => {
    await send("start/clear", {});
    for (const file of files) await send("start/drop", {}, file);
    await review({});
  });
}

/** `source` is {ready}, {bundled}, or what has been chosen for the dropped files. */
async function review(source, title) {
  const isDropped = !source.ready && !source.bundled;
  const plan = await (isDropped ? send("start/plan", source) : ask("sample", source));
  const name = html("input", { type: "text", required: "", autocomplete: "off", value: title ?? plan.title });
  const change = (keys) =>
    inTurn(() => review({ ...source, ...keys }, name.value).catch((error) => (form.reset(), Promise.reject(error))));
  const size = select(
    "Card size",
    choices.sizes.map((one) => [one, one]),
    source.size ?? "",
    (value) => change({ size: value }),
    plan.columns ? "poker" : "as the files are",
  );
  const make = (event) => {
    event.preventDefault();
    tell("Making the game…");
    inTurn(async () => (await send("start/make", { ...source, title: name.value }), location.reload()));
  };
  const where = choices.is_empty
    ? `Its files will be in ${choices.folder}.`
    : `Its files will be in a new folder in ${choices.folder}.`;
  const form = html(
    "form",
    { submit: make },
    html("div", { class: "samples" }, plan.cards.map(sampleImage)),
    html(
      "div",
      { class: "details" },
      html("label", { class: "asked" }, "The game's name", name),
      isDropped && html("label", { class: "asked" }, "Card size", size),
      plan.columns && columnsTable(plan, (roles) => change({ roles })),
      html("p", { class: "quiet" }, where, isDropped && " Your own files are copied, and stay as they are."),
      html(
        "footer",
        {},
        html("button", { type: "button", class: "button", click: offer }, "Back"),
        html("button", { class: "button strong" }, "Make the game"),
      ),
    ),
  );
  fill(page, html("h2", {}, plan.amount ? `${plan.amount} from your spreadsheet` : "Your new game"), form);
}

function select(label, options, chosen, choose, unset) {
  const option = ([value, text]) => html("option", { value, ...(value === chosen && { selected: "" }) }, text);
  return html(
    "select",
    { "aria-label": label, change: ({ target }) => choose(target.value) },
    unset && option(["", unset]),
    options.map(option),
  );
}

/** A part of the card takes one column, so giving it to another frees the one that had it. */
function columnsTable({ columns, roles }, choose) {
  const options = [...roles, "", "hide"].map((role) => [role, ROLES[role] ?? role]);
  const give = (heading) => (role) => {
    const roleOf = (column) =>
      column.heading === heading ? role : column.role === role && role !== "hide" ? "" : column.role;
    choose(Object.fromEntries(columns.map((column) => [column.heading, roleOf(column)])));
  };
  const row = ({ heading, role, cells }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, heading),
      html("td", { class: "quiet" }, cells.join(" · ")),
      html("td", {}, select(heading, options, role, give(heading))),
    );
  return html(
    "table",
    {},
    html(
      "tr",
      {},
      ["Column", "It holds", "It becomes"].map((words) => html("th", { class: "quiet" }, words)),
    ),
    columns.map(row),
  );
}
