// The line to the server.

import { followEdits } from "./selection.js";
import { observe, state, update } from "./state.js";

let events;

export function connect() {
  // A browser has six connections to share among its tabs, so a hidden one gives its own back.
  document.addEventListener("visibilitychange", () => (document.hidden ? events?.close() : listen()));
  listen();
  observe(["selected", "connected"], () => {
    if (state.selected && state.connected) ask(`/looking-at?${new URLSearchParams({ piece: state.selected })}`);
  });
}

export const readAgain = () => ask("/read-again");

function listen() {
  events?.close();
  events = new EventSource("/events");
  events.onopen = () => update({ connected: true, deaf: "" });
  events.onerror = () => update({ connected: false });
  events.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    update({ ...news, ...followEdits(news) });
  };
}

function ask(address) {
  fetch(address, { method: "PUT" }).catch(() => {}); // A lost server shows in the status.
}
