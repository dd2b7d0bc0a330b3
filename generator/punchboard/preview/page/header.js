// The title, the status, the tabs, the switches and the download.

import { byId, counted } from "./dom.js";
import { observe, state, update } from "./state.js";

const tabs = [...document.querySelectorAll("[role=tab]")];

export const views = tabs.map((tab) => tab.getAttribute("aria-controls"));

export const toggle = (name) => update({ [name]: !state[name] });

export function showHeader() {
  observe(["title"], () => {
    byId("title").textContent = state.title || "Punchboard";
    document.title = [state.title, "Punchboard"].filter(Boolean).join(" · ");
  });
  observe(["connected", "busy", "problems"], showStatus);
  observe(["connected", "deaf", "held", "problems", "view"], showNotice);
  observe(["connected", "printable"], offerDownload);
  for (const name of ["guides", "follow"]) {
    byId(name).onclick = () => toggle(name);
    observe([name], () => byId(name).setAttribute("aria-pressed", state[name]));
  }
  enableTabs();
}

function showStatus() {
  const errors = state.problems.filter(({ level }) => level === "error").length;
  const [mood, words] = [
    !state.connected && ["lost", "Stopped"],
    state.busy && ["busy", "Drawing"],
    errors && ["error", counted(errors, "error")],
    ["live", "Live"],
  ].find(Boolean);
  byId("status").dataset.mood = mood;
  byId("status").textContent = words;
  document.body.classList.toggle("busy", mood === "busy");
}

/** Among the pieces an error stands under the picture. The other views need telling. */
function showNotice() {
  const error = state.problems.find(({ level }) => level === "error");
  const words = [
    !state.connected && "The preview has stopped. Run punchboard preview again, and this page will carry on.",
    state.deaf,
    error && !["pieces", "problems"].includes(state.view) && `${error.place}: ${error.message}`,
  ].find(Boolean);
  byId("notice").hidden = !words;
  byId("notice").textContent = words ?? "";
}

function offerDownload() {
  const link = byId("download");
  const isReady = state.printable && state.connected;
  if (isReady) link.href = "/print.pdf";
  else link.removeAttribute("href");
  link.setAttribute("aria-disabled", !isReady);
  link.title = isReady ? "The PDF that build writes (D)" : "There is no PDF while the game has errors";
}

function enableTabs() {
  tabs.forEach((tab, index) => {
    tab.title = `Key: ${index + 1}`;
    tab.onclick = () => update({ view: views[index] });
    tab.onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      const next = tabs.at((index + by) % tabs.length);
      next.focus();
      next.click();
    };
  });
  observe(["view"], () => {
    tabs.forEach((tab, index) => {
      const isOpen = views[index] === state.view;
      tab.setAttribute("aria-selected", isOpen);
      tab.tabIndex = isOpen ? 0 : -1;
      byId(views[index]).hidden = !isOpen;
    });
  });
}
