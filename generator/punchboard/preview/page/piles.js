// A deck, a hand and a discard pile. Each copy of a card is an object of its own, `{key}`.

const randomBelow = (limit) => Math.floor(Math.random() * limit);

export class Piles {
  deck = []; // with its top card last
  hand = [];
  discards = [];
  #keys = [];

  /** Takes the deck as it now is, as `[key, count]` pairs, and moves as few cards as it can. */
  follow(rows) {
    const keys = rows.map(([key]) => key);
    const renamed = renamings(this.#keys, keys);
    const room = new Map(rows);
    const stays = (card) => {
      card.key = renamed.get(card.key) ?? card.key;
      const left = room.get(card.key) ?? 0;
      if (left) room.set(card.key, left - 1);
      return left > 0;
    };
    // The hand is first, so a copy that must go is taken from there last.
    for (const pile of ["hand", "discards", "deck"]) this[pile] = this[pile].filter(stays);
    this.#slipIn([...room].flatMap(([key, count]) => Array.from({ length: count }, () => ({ key }))));
    this.#keys = keys;
  }

  deal(size) {
    this.#slipIn([...this.hand.splice(0), ...this.discards.splice(0), ...this.deck.splice(0)]);
    this.draw(size);
  }

  draw(count) {
    this.hand.push(...this.deck.splice(Math.max(0, this.deck.length - count)).reverse());
  }

  discard(cards) {
    this.hand = this.hand.filter((card) => !cards.includes(card));
    this.discards.push(...cards);
  }

  shuffleDiscardsIn() {
    this.#slipIn([...this.discards.splice(0), ...this.deck.splice(0)]);
  }

  /** The hand is shuffled back first, so some of it may come again. */
  mulliganAll(size) {
    this.#slipIn([...this.hand.splice(0), ...this.deck.splice(0)]);
    this.draw(size);
  }

  /** New cards take their places before these go back. Gives how many the deck could replace. */
  mulligan(cards) {
    const leaving = cards.slice(0, this.deck.length);
    this.hand = this.hand.map((card) => (leaving.includes(card) ? this.deck.pop() : card));
    this.#slipIn([...leaving, ...this.deck.splice(0)]);
    return leaving.length;
  }

  /** Each goes to a random place in the deck. From an empty deck, this is Fisher and Yates's shuffle. */
  #slipIn(cards) {
    for (const card of cards) {
      const at = randomBelow(this.deck.push(card));
      [this.deck[at], this.deck[this.deck.length - 1]] = [card, this.deck[at]];
    }
  }
}

/** A card's key comes from its name, so a new key in the place of a lost one is the same card. */
function renamings(before, after) {
  const [old, kept] = [new Set(before), new Set(after)];
  const pairs = before.map((key, at) => [key, after[at]]);
  return new Map(pairs.filter(([was, now]) => now && !kept.has(was) && !old.has(now)));
}
