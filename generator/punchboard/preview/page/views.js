// The views and their tabs. A new view is a module that calls addView or addReport, and a line in page.js.

import { byId, html } from "./dom.js";
import { observe, state, update } from "./state.js";

export const views = new Map();

/** `keys` is a table as in keys.js, and `tally` is the id for a number on the tab.
    Unless a view `showsErrors` itself, the first one stands in a notice above it. */
export function addView(panel, label, { keys = {}, tally = "", showsErrors = false } = {}) {
  views.set(panel.id, { keys, showsErrors });
  const attributes = { role: "tab", "aria-controls": panel.id, title: views.size > 9 ? "" : `Key: ${views.size}`, keydown: moveAmongTabs };
  const tab = html("button", attributes, label, tally && [" ", html("span", { class: "tally", id: tally })]);
  tab.onclick = () => update({ view: panel.id });
  panel.setAttribute("role", "tabpanel");
  panel.setAttribute("aria-label", label);
  document.querySelector("[role=tablist]").append(tab);
  document.querySelector("main").append(panel);
  observe(["view"], () => {
    const isOpen = panel.id === state.view;
    tab.setAttribute("aria-selected", isOpen);
    tab.tabIndex = isOpen ? 0 : -1;
    panel.hidden = !isOpen;
  });
}

/** An empty view that scrolls, for its module to fill. */
export function addReport(id, label, { isNarrow = false, ...options } = {}) {
  addView(html("section", { id, class: isNarrow ? "report narrow" : "report", tabindex: 0 }), label, options);
  return byId(id);
}

function moveAmongTabs(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const tabs = [...event.target.parentElement.children];
  const next = tabs.at((tabs.indexOf(event.target) + by) % tabs.length);
  next.focus();
  next.click();
}
