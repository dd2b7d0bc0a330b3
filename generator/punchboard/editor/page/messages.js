// Telling the user something, and asking.

import { fill, html } from "../page/dom.js";

const SECONDS = { error: 12, note: 5 };
const toast = document.body.appendChild(html("p", { id: "toast", role: "alert", hidden: "" }));
let timer;

toast.onclick = () => (toast.hidden = true);

export function tell(words, level = "note") {
  // A message may start with a file's name, whose case matters.
  toast.textContent = /^\S*[.:/]/.test(words) ? words : words[0].toUpperCase() + words.slice(1);
  toast.dataset.level = level;
  toast.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.hidden = true), 1000 * SECONDS[level]);
}

/** Gives the values of the named fields in `content`, or null if the user declines. */
export function askUser(title, content, agreement) {
  const cancel = html("button", { type: "button", class: "button", click: () => dialog.close() }, "Cancel");
  const agree = html("button", { class: "button strong", value: "yes" }, agreement);
  const form = html("form", { method: "dialog" }, html("h2", {}, title), content, html("footer", {}, cancel, agree));
  const dialog = document.body.appendChild(html("dialog", { class: "question", "aria-label": title }, form));
  dialog.showModal();
  (form.querySelector("input[type=text]") ?? agree).focus();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue ? Object.fromEntries(new FormData(form)) : null);
    };
  });
}

export const question = (label, name, value = "") =>
  html(
    "label",
    { class: "asked" },
    label,
    html("input", { type: "text", name, value, required: "", autocomplete: "off" }),
  );

/** A panel under a button. `build` is given the function that closes it. */
export function popUp(button, build) {
  const panel = document.body.appendChild(html("div", { class: "popup", popover: "auto" }));
  panel.addEventListener("toggle", ({ newState }) => newState === "closed" && panel.remove());
  fill(
    panel,
    build(() => panel.hidePopover()),
  );
  const { left, bottom } = button.getBoundingClientRect();
  panel.showPopover();
  panel.style.left = `${Math.max(8, Math.min(left, innerWidth - panel.offsetWidth - 8))}px`;
  panel.style.top = `${Math.max(8, Math.min(bottom + 4, innerHeight - panel.offsetHeight - 8))}px`;
  panel.querySelector("input[type=search], button")?.focus();
}

/** Each entry is a heading, or a label with its action and perhaps a remark. */
export function menu(button, entries) {
  const item = (close, [label, action, remark]) =>
    html("button", { click: () => (close(), action()) }, label, remark && html("span", { class: "quiet" }, remark));
  popUp(button, (close) =>
    html(
      "div",
      { class: "menu" },
      entries.filter(Boolean).map((entry) => (Array.isArray(entry) ? item(close, entry) : html("h4", {}, entry))),
    ),
  );
}

export function chooseFiles(accept, isSeveral = false) {
  const input = html("input", { type: "file", accept, ...(isSeveral && { multiple: "" }) });
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve([...input.files])));
}

/** Calls `take` with the files that are dropped on the element. */
export function acceptDrops(element, take) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files], event);
  });
}
