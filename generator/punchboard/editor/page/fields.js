// Fields that save when they are left, and panels that are redrawn without disturbing one.

import { fill, html } from "../page/dom.js";

const isField = (element) => element?.matches(".typed");
let isRedrawing = false;

export const isTyping = () =>
  isField(document.activeElement) && document.activeElement.value !== document.activeElement.defaultValue;

/** `name` tells it from the others in its panel. Enter saves, and Escape gives up. */
export function textField(name, value, save, { isLong = false, step = 0, ...attributes } = {}) {
  const shared = {
    class: "typed",
    "data-name": name,
    spellcheck: isLong,
    autocomplete: "off",
    dir: "auto",
    ...attributes,
  };
  const field = html(isLong ? "textarea" : "input", {
    ...shared,
    ...(isLong && { rows: Math.min(6, Math.ceil((value.length + 1) / 30)) }),
  });
  field.defaultValue = value;
  const commit = () => {
    if (isRedrawing || field.value === field.defaultValue) return;
    field.defaultValue = field.value;
    save(field.value);
  };
  field.addEventListener("blur", commit);
  field.addEventListener("keydown", (event) => {
    const by = step * ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? 0);
    if (event.isComposing) return;
    if (event.key === "Escape") field.value = field.defaultValue;
    else if (by) field.value = stepped(field.value || field.placeholder, by * (event.shiftKey ? 10 : 1));
    else if (event.key !== "Enter" || (isLong && event.shiftKey)) return;
    event.preventDefault();
    commit();
    if (event.key === "Escape" || event.key === "Enter") field.dispatchEvent(new Event("finished", { bubbles: true }));
  });
  return field;
}

const stepped = (text, by) =>
  /^-?[\d.]*[a-z%]*$/.test(text) ? text.replace(/^-?[\d.]*/, (n) => Number((Number(n) + by).toFixed(3))) : text;

/** An empty value stands for the default. One that is not among the choices is offered too. */
export function choiceField(name, value, choices, save, { unset = "", ...attributes } = {}) {
  const option = (choice) => html("option", { value: choice }, choice || unset || "–");
  const select = html(
    "select",
    { "data-name": name, ...attributes },
    [...new Set(["", ...choices, value])].map(option),
  );
  select.value = value;
  select.onchange = () => save(select.value);
  return select;
}

export function labelled(label, control, attributes = {}) {
  const [first] = [control].flat().filter((one) => one?.matches?.("input, select, textarea"));
  first?.setAttribute("aria-label", label);
  return html("div", { class: "setting", ...attributes }, html("span", {}, label), html("div", {}, control));
}

/** As `fill`, but the field in use keeps its focus, its caret and what has been typed into it. */
export function redraw(panel, ...children) {
  const old = panel.contains(document.activeElement) ? document.activeElement : null;
  const fresh = html("div", {}, children);
  const heir =
    old?.dataset.name &&
    [...fresh.querySelectorAll("[data-name]")].find(({ dataset }) => dataset.name === old.dataset.name);
  const typed = heir &&
    isField(heir) &&
    isField(old) && [isTyping() ? old.value : heir.value, old.selectionStart, old.selectionEnd];
  if (isField(old) && !heir) old.blur();
  const { scrollTop } = panel;
  isRedrawing = true;
  fill(panel, [...fresh.childNodes]);
  if (heir) heir.focus({ preventScroll: true });
  isRedrawing = false;
  panel.scrollTop = scrollTop;
  if (typed) {
    heir.value = typed[0];
    heir.setSelectionRange(typed[1], typed[2]);
  }
}
