// The title, the status, the switches and the download.

import { byId, counted } from "./dom.js";
import { observe, state, update } from "./state.js";
import { views } from "./views.js";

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

function showNotice() {
  const error = state.problems.find(({ level }) => level === "error");
  const words = [
    !state.connected && state.ifStopped,
    state.deaf,
    error && !views.get(state.view)?.showsErrors && `${error.place}: ${error.message}`,
  ].find(Boolean);
  byId("notice").hidden = !words;
  byId("notice").textContent = words ?? "";
}

function offerDownload() {
  const link = byId("download");
  const isReady = state.printable && state.connected;
  if (isReady) link.href = "print.pdf";
  else link.removeAttribute("href");
  link.setAttribute("aria-disabled", !isReady);
  link.title = isReady ? "The PDF that build writes (D)" : "There is no PDF while the game has errors";
}
