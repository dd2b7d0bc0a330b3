// The Game view: what game.yaml says, and the ways to paper.

import { byId, html } from "../page/dom.js";
import { observe, state, update } from "../page/state.js";
import { addReport } from "../page/views.js";
import { ask, download, inTurn, send } from "./api.js";
import { choiceButton } from "./choices.js";
import { HISTORY_KEYS } from "./commands.js";
import { edit, keepFresh, showSpot } from "./document.js";
import { choiceField, labelled, redraw, textField } from "./fields.js";
import { askUser, menu, popUp, question, tell } from "./messages.js";
import { colourButton, pickSpecimen } from "./pickers.js";
import { symbolButton } from "./symbols.js";

const editGame = (action, order) => edit(action, order, { seenIn: "settings" });
const setter =
  (...path) =>
  (value) =>
    editGame("set_setting", { path, value });
const button = (label, click, attributes = {}) => html("button", { class: "button", click, ...attributes }, label);
const card = (title, ...content) =>
  html("section", { class: "card", "aria-label": title }, html("h2", {}, title), content);

export function showGame() {
  const panel = addReport("game", "Game", { keys: HISTORY_KEYS });
  keepFresh("game", async () => {
    const settings = await ask("settings");
    if (JSON.stringify(settings) !== JSON.stringify(state.settings)) update({ settings });
  });
  observe(["settings", "changes", "printable"], () => {
    if (state.settings)
      redraw(
        panel,
        html("div", {}, general(), components(), symbols(), keywords()),
        html("div", {}, printing(), colours()),
      );
  });
}

function general() {
  const { title, draft, folder } = state.settings;
  return card(
    "The game",
    labelled("title", textField("title", title, setter("title"))),
    labelled("draft", choiceField("draft", draft, ["yes"], setter("draft"), { unset: "no" }), {
      title: "A draft prints despite missing pictures and text that does not fit.",
    }),
    html("p", { class: "quiet" }, `Its files are in ${folder}. There is no need to save.`),
  );
}

function components() {
  const { components: all, choices, ready } = state.settings;
  const row = ({ id, name, about, is_flat, settings }) => {
    const choice = (key, unset) =>
      labelled(key, choiceField(`${id} ${key}`, settings[key], choices[key], setter("components", id, key), { unset }));
    const open = async () => (await showSpot({ component: id, row: 0, side: "" }), update({ view: "design" }));
    const size = textField(`${id} size`, settings.size, setter("components", id, "size"), {
      list: "sizes",
      placeholder: "usual",
    });
    return html(
      "div",
      { class: "component", role: "group", "aria-label": name },
      html(
        "div",
        { class: "title" },
        html("button", { class: "link", click: open }, name),
        html("span", { class: "quiet" }, about),
        symbolButton("remove", `Remove ${name}`, () => editGame("remove_component", { id })),
      ),
      html(
        "div",
        { class: "three" },
        labelled("size", size),
        is_flat && [choice("shape", "usual"), choice("back", "usual")],
      ),
    );
  };
  const offer = ({ currentTarget }) =>
    popUp(currentTarget, (close) =>
      html(
        "div",
        { class: "choices small" },
        Object.entries(ready).map(([name, title]) =>
          choiceButton(title, { ready: name }, () => (close(), addComponent(name, title))),
        ),
      ),
    );
  const sizes = html(
    "datalist",
    { id: "sizes" },
    choices.size.map((value) => html("option", { value })),
  );
  return card("Components", all.map(row), sizes, button("Add a component…", offer));
}

async function addComponent(ready, usual) {
  const answer = await askUser("Add a component", question("Its name", "title", usual), "Add");
  if (answer && (await editGame("add_component", { ready, ...answer }))) update({ view: "design" });
}

function printing() {
  const { print, choices, overridden, targets } = state.settings;
  const setting = (key, unset) => {
    const attributes = overridden.includes(key)
      ? { disabled: "", title: "The command line or your settings file sets this." }
      : {};
    const save = setter("print", key);
    const field = choices[key]
      ? choiceField(key, print[key] ?? "", choices[key], save, { unset: `(${unset})`, ...attributes })
      : textField(key, print[key] ?? "", save, { placeholder: unset, ...attributes });
    return labelled(key, field);
  };
  const unless = (isReady, title) => (isReady ? {} : { disabled: "", title });
  const sound = unless(state.printable, "Mend the game's errors first");
  const offerTargets = ({ currentTarget }) =>
    menu(currentTarget, [
      "Export for",
      ...Object.entries(targets).map(([target, title]) => [title, () => exportFor(target, title)]),
    ]);
  return card(
    "Print",
    setting("paper", "a4"),
    setting("layout", "duplex"),
    setting("flip", "long"),
    setting("margin", "5"),
    html(
      "div",
      { class: "buttons" },
      button("Download the PDF", () => byId("download").click(), { class: "button strong", ...sound }),
      button("Export…", offerTargets, sound),
    ),
    html("h3", {}, "After you print"),
    html(
      "p",
      { class: "quiet" },
      state.changes?.summary ??
        "Mark the version that is on your table. From then on, a reprint has only the pieces that have changed.",
    ),
    html(
      "div",
      { class: "buttons" },
      button("Mark as printed", markPrinted, sound),
      button(
        "Download the reprint",
        downloadReprint,
        unless(state.printable && state.changes?.to_print, "Nothing needs printing again"),
      ),
    ),
  );
}

export const downloadReprint = () => inTurn(() => download("reprint", {}));

export function markPrinted() {
  tell("Recording this version…");
  return inTurn(async () => {
    const { number, is_new } = await send("printed", {});
    tell(`This version ${is_new ? "is now" : "was already"} recorded as printed:${number}.`);
  });
}

function exportFor(target, title) {
  tell(`Exporting for ${title}…`);
  return inTurn(async () => {
    await download("export", { target });
    tell("Exported. The README.md in the zip has the next steps, and the game's output folder has a copy.");
  });
}

function colours() {
  const row = ({ path, colour }) => {
    const save = (value) => editGame("set_game_colour", { path, value });
    return labelled(path.at(-1), [colourButton(path.at(-1), colour, save), textField(`value ${path}`, colour, save)], {
      title: path.join(" › "),
    });
  };
  return state.settings.colours.length > 0 && card("Colours", state.settings.colours.map(row));
}

function terms(group, noun, about, fieldsOf, add) {
  const row = ([name, keys]) => {
    const saver = (key) => (value) => editGame("set_term", { group, name, keys: { [key]: value } });
    const field = (key) =>
      textField(`${group} ${name} ${key}`, keys[key] ?? "", saver(key), {
        placeholder: key,
        "aria-label": `${name} ${key}`,
      });
    return html(
      "div",
      { class: "term" },
      html("code", {}, name),
      fieldsOf(keys, field, saver),
      symbolButton("remove", `Remove ${name}`, () => editGame("remove_term", { group, name })),
    );
  };
  return card(
    `${noun}s`,
    html("p", { class: "quiet" }, about),
    Object.entries(state.settings[group]).map(row),
    button(`Add a ${noun.toLowerCase()}…`, add),
  );
}

function symbols() {
  const fields = (keys, field, saver) => [
    "icon" in keys
      ? [
          field("icon"),
          symbolButton("down", "Choose icon", ({ currentTarget }) =>
            pickSpecimen(currentTarget, "icon", saver("icon")),
          ),
        ]
      : Object.keys(keys)
          .filter((key) => key !== "color")
          .map(field),
    colourButton("color", keys.color ?? "", saver("color")),
  ];
  const add = ({ currentTarget }) =>
    pickSpecimen(currentTarget, "icon", async (icon) => {
      const answer = await askUser(
        "Add a symbol",
        question("What you will type for it", "name", `{${icon[0].toUpperCase()}}`),
        "Add",
      );
      if (answer) editGame("set_term", { group: "symbols", ...answer, keys: { icon } });
    });
  return terms("symbols", "Symbol", "Type a symbol such as {F} in any text, and its icon prints there.", fields, add);
}

function keywords() {
  const add = async () => {
    const answer = await askUser(
      "Add a keyword",
      [question("The keyword", "name"), question("Its reminder", "reminder")],
      "Add",
    );
    if (answer) editGame("set_term", { group: "keywords", name: answer.name, keys: { reminder: answer.reminder } });
  };
  return terms(
    "keywords",
    "Keyword",
    "A keyword prints in bold, with its reminder after it where it stands alone.",
    (_, field) => field("reminder"),
    add,
  );
}
