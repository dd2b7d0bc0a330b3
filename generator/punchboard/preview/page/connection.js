// The line to the server.

import { followEdits } from "./selection.js";
import { observe, state, update } from "./state.js";

let events;

export function connect() {
  // A browser has six connections to share among its tabs, so a hidden one gives its own back.
  document.addEventListener("visibilitychange", () => (document.hidden ? events?.close() : listen()));
  document.addEventListener("error", ({ target }) => (target.dataset.failed = ""), true);
  listen();
  observe(["selected", "connected"], () => {
    if (state.selected && state.connected) ask(`looking-at?${new URLSearchParams({ piece: state.selected })}`);
  });
}

export const readAgain = () => ask("read-again");

function listen() {
  events?.close();
  events = new EventSource("events");
  events.onopen = () => update({ connected: true, deaf: "" });
  events.onerror = () => update({ connected: false });
  events.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    update({ ...news, ...followEdits(news) });
    if (news.components) retryPictures();
  };
}

/** Those that were asked for while the server was away. */
function retryPictures() {
  for (const image of document.querySelectorAll("img[data-failed]")) {
    delete image.dataset.failed;
    image.src = image.getAttribute("src");
  }
}

function ask(address) {
  fetch(address, { method: "PUT" }).catch(() => {}); // A lost server shows in the status.
}
