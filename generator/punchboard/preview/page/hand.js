// A table on which to shuffle a deck, draw a hand and take a mulligan.

import { askWhileOpen } from "./asking.js";
import { byId, counted, emptyView, fill, html } from "./dom.js";
import { layHand, layPile } from "./felt.js";
import { Piles } from "./piles.js";
import { goTo } from "./selection.js";
import { observe, state } from "./state.js";
import { addView } from "./views.js";

const USUAL_SIZE = 5;
const LARGEST_SIZE = 60;
const KEYS = {
  "Shuffle, and deal a new hand": { n: deal },
  "Draw the top card": { t: draw },
  "Move along the hand; Space chooses a card": { ArrowLeft: () => step(-1), ArrowRight: () => step(1) },
  "Mulligan the chosen cards, or all": { m: mulligan },
  "Discard the chosen cards, or this one": { x: discard },
  "Shuffle the discards into the deck": { s: shuffleDiscardsIn },
  "Open this card": { o: () => focusedCard() && goTo(focusedCard().key) },
  "A larger hand, and a smaller": { "+": () => resize(size() + 1), "-": () => resize(size() - 1) },
  "Choose no card": { Escape: () => show(chosen.clear()) },
};

const chosen = new Set();
let offer = { decks: [], hand: null };
let deck = null;
let piles = new Piles();
let ownSize = null; // Until the user sets one, the size is the game's.
let mulligans = 0;

const size = () => Math.min(LARGEST_SIZE, ownSize ?? offer.hand ?? USUAL_SIZE);
const cards = (count) => counted(count, ...(deck?.nouns ?? ["card"]));
const focusedAt = () => [...byId("held").children].indexOf(document.activeElement);
const focusedCard = () => piles.hand[focusedAt()];
const chosenCards = () => piles.hand.filter((card) => chosen.has(card));

export function showHand() {
  addView(table(), "Hand", { keys: KEYS });
  // A click on the tab would leave the focus there, and the arrows would then change the view.
  document.querySelector("[aria-controls=hand]").addEventListener("click", ({ detail }) => detail && byId("hand").focus());
  new ResizeObserver(() => show()).observe(byId("held"));
  observe(["components", "pieces", "view"], () => show());
  askWhileOpen("hand", () => "decks", (answer) => {
    const sizeBefore = size();
    offer = answer ?? offer;
    if (answer) fill(byId("no-deck"), emptyView("Nothing to shuffle", "A hand is dealt from two or more cards, tiles or tokens."));
    byId("no-deck").hidden = offer.decks.length > 0;
    byId("card-table").hidden = !offer.decks.length;
    fill(byId("deck-choice"), offer.decks.map(({ id, title }) => html("option", { value: id }, title)));
    takeDeck(deck?.id);
    if (size() !== sizeBefore) deal();
  });
}

function table() {
  const label = (words, control) => html("label", {}, html("span", { class: "quiet" }, words), control);
  const button = (id, title, click, words) => html("button", { id, class: "button", title, click }, words);
  const bar = html(
    "div",
    { class: "bar" },
    label("Deck", html("select", { id: "deck-choice", change: ({ target }) => takeDeck(target.value) })),
    label("Hand", html("input", { id: "hand-size", type: "number", min: 1, max: LARGEST_SIZE, change: ({ target }) => resize(target.valueAsNumber) })),
    button("deal", "Shuffle every card, and deal again (N)", deal, "New hand"),
    button("draw", "Draw the top card (T)", draw, "Draw"),
    button("mulligan", "Swap the chosen cards, or the whole hand (M)", mulligan, "Mulligan all"),
    button("discard", "Discard the chosen cards (X)", discard, "Discard"),
  );
  const foot = html(
    "div",
    { id: "piles" },
    html("button", { id: "deck-pile", title: "Draw the top card (T)", click: draw }),
    html("div", {}, html("p", { id: "last-move", role: "status" }), html("p", { class: "quiet" }, "Click cards to choose them, or double-click to open one. Press ? for the keys.")),
    html("button", { id: "discard-pile", title: "Shuffle the discards into the deck (S)", click: shuffleDiscardsIn }),
  );
  const held = html("div", { id: "held", role: "group", "aria-label": "Your hand" });
  const none = html("div", { id: "no-deck" }, emptyView("No hand yet", "It is dealt once the game is drawn."));
  return html("section", { id: "hand", tabindex: -1 }, html("div", { id: "card-table", hidden: "" }, bar, held, foot), none);
}

function takeDeck(id) {
  const before = deck?.id;
  deck = offer.decks.find((one) => one.id === id) ?? offer.decks[0] ?? null;
  byId("deck-choice").value = deck?.id;
  if (deck?.id === before) return show();
  piles = new Piles();
  show();
  deal();
}

function resize(wanted) {
  if (Number.isFinite(wanted)) ownSize = Math.max(1, Math.min(LARGEST_SIZE, Math.round(wanted)));
  byId("hand-size").value = size();
  deal();
}

function deal() {
  piles.deal(size());
  mulligans = 0;
  chosen.clear();
  show(`Shuffled, and dealt ${cards(piles.hand.length)}.`);
}

function draw() {
  const isRefilled = !piles.deck.length;
  if (isRefilled) piles.shuffleDiscardsIn();
  if (!piles.deck.length) return show("There is nothing left to draw.");
  piles.draw(1);
  show(`${isRefilled ? "Shuffled the discards, and drew" : "Drew"} ${state.pieces[piles.hand.at(-1).key].name}.`);
}

function mulligan() {
  const leaving = chosenCards();
  if (leaving.length && !piles.deck.length) return show("The deck is empty, so there is nothing to swap them for.");
  const swapped = leaving.length ? piles.mulligan(leaving) : piles.mulliganAll(size());
  chosen.clear();
  show(`Mulligan ${++mulligans}: ${leaving.length ? `swapped ${cards(swapped)}` : `a new hand of ${piles.hand.length}`}.`);
}

function discard() {
  const leaving = chosenCards().length ? chosenCards() : [focusedCard()].filter(Boolean);
  piles.discard(leaving);
  chosen.clear();
  show(leaving.length ? `Discarded ${cards(leaving.length)}.` : "First choose what to discard.");
}

function shuffleDiscardsIn() {
  const { length } = piles.discards;
  piles.shuffleDiscardsIn();
  show(length ? `Shuffled ${cards(length)} back into the deck.` : "Shuffled the deck.");
}

function step(by) {
  const held = [...byId("held").children];
  held.at(focusedAt() < 0 ? Math.min(by, 0) : (focusedAt() + by) % held.length)?.focus();
}

function toggle(card) {
  if (!chosen.delete(card)) chosen.add(card);
  show();
}

function show(move) {
  if (state.view !== "hand") return;
  const keys = state.components.find(({ id }) => id === deck?.id)?.pieces ?? [];
  piles.follow(keys.map((key) => [key, state.pieces[key].count]));
  const { length } = chosenCards();
  byId("mulligan").textContent = `Mulligan ${length || "all"}`;
  byId("discard").textContent = length ? `Discard ${length}` : "Discard";
  byId("discard").setAttribute("aria-disabled", !length);
  if (document.activeElement !== byId("hand-size")) byId("hand-size").value = size();
  if (move) byId("last-move").textContent = move;
  layPile(byId("deck-pile"), "Deck", piles.deck, 1);
  layPile(byId("discard-pile"), "Discards", piles.discards, 0);
  layHand(piles.hand, chosen, { toggle, open: ({ key }) => goTo(key) });
}
