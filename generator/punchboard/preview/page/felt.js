// The cards on the table: the hand, as large as it fits, and the two piles beside it.

import { byId, fill, html } from "./dom.js";
import { newFace, showSide } from "./faces.js";
import { state } from "./state.js";

const GAP = 14;
const CAPTION = 24;
const [SMALLEST, LARGEST] = [110, 440]; // a card's longer side on screen
const PILE_PIXELS = 150;
const buttons = new WeakMap(); // Each is kept while its card is held, so its picture never blinks.

const sideOf = (card, side = 0) => card && state.pieces[card.key].parts[0]?.sides[side];

export function layHand(hand, chosen, { toggle, open }) {
  const felt = byId("held");
  const room = roomFor(hand, felt);
  felt.style.setProperty("--room", `${room}px`);
  const lay = (card) => {
    if (!buttons.has(card)) {
      const parts = [newFace("eager"), html("div", { class: "caption" }, html("span", { dir: "auto" }))];
      buttons.set(card, html("button", { click: () => toggle(card), dblclick: () => open(card) }, parts));
    }
    const button = buttons.get(card);
    button.setAttribute("aria-pressed", chosen.has(card));
    button.querySelector("span").textContent = state.pieces[card.key].name;
    button.firstChild.hidden = !sideOf(card);
    if (sideOf(card)) showSide(button.firstChild, sideOf(card), room);
    return button;
  };
  const laid = hand.map(lay);
  if (laid.length === felt.children.length && laid.every((button, at) => button === felt.children[at])) return;
  const fresh = laid.filter((button) => !button.isConnected);
  fill(felt, laid);
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  for (const button of fresh) button.animate({ opacity: [0, 1], translate: ["0 24px", "0 0"] }, 180);
}

/** `side` is 0 for a pile that lies face up. A card with no back shows a blank one. */
export function layPile(button, name, cards, side) {
  const picture = sideOf(cards.at(-1), side);
  const top = picture ? showSide(button.querySelector(".face") ?? newFace("eager"), picture, PILE_PIXELS) : html("div", { class: cards.length ? "blank" : "bare" });
  fill(button, top, html("span", {}, `${name} `, html("b", {}, cards.length.toLocaleString("en"))));
}

/** Tries each number of rows, and takes the one that shows the cards largest. */
function roomFor(hand, felt) {
  const front = hand.map((card) => sideOf(card)).find(Boolean);
  if (!front) return SMALLEST;
  const { size } = state.shapes[front[1]];
  const [width, height] = size.map((length) => length / Math.max(...size));
  const rooms = hand.map((_, at) => {
    const [down, across] = [at + 1, Math.ceil(hand.length / (at + 1))];
    return Math.min((felt.offsetWidth - GAP * (across + 3)) / (across * width), (felt.offsetHeight - GAP * (down + 3) - CAPTION * down) / (down * height));
  });
  return Math.floor(Math.min(LARGEST, Math.max(SMALLEST, ...rooms)));
}
