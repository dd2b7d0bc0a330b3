// Answers that the server works out only for a view that is open.

import { observe, state } from "./state.js";

/** Calls `receive` when the view opens and after each redraw. Gives a function that asks again. */
export function askWhileOpen(view, address, receive) {
  let isAsking = false;
  let isDue = false;

  // One question at a time, so that quick edits cannot pile work on the server.
  async function ask() {
    isDue = state.view === view && state.connected && !state.busy;
    if (!isDue || isAsking) return;
    [isAsking, isDue] = [true, false];
    const answer = await fetch(address()).then((response) => response.json()).catch(() => null);
    isAsking = false;
    if (isDue) ask();
    else receive(answer);
  }

  // A quick redraw can begin and end between two messages, so `busy` alone would miss it.
  observe(["view", "busy", "connected", "saves", "pieces"], ask);
  return ask;
}
