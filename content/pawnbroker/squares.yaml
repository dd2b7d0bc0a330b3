# The board, clockwise from the bottom right corner. A pawn moves to the next row, and from the
# last to the first. Fixed: 44 squares, 11 for each deck, and START. Open: the order.
- {id: start, name: START, deck: goods}
- {id: square-2, deck: dispose}
- {id: square-3, deck: police}
- {id: square-4, deck: interest}
- {id: square-5, deck: goods}
- {id: square-6, deck: dispose}
- {id: square-7, deck: police}
- {id: square-8, deck: interest}
- {id: square-9, deck: goods}
- {id: square-10, deck: dispose}
- {id: square-11, deck: police}

- {id: square-12, deck: interest}
- {id: square-13, deck: goods}
- {id: square-14, deck: dispose}
- {id: square-15, deck: police}
- {id: square-16, deck: interest}
- {id: square-17, deck: goods}
- {id: square-18, deck: dispose}
- {id: square-19, deck: police}
- {id: square-20, deck: interest}
- {id: square-21, deck: goods}
- {id: square-22, deck: dispose}

- {id: square-23, deck: police}
- {id: square-24, deck: interest}
- {id: square-25, deck: goods}
- {id: square-26, deck: dispose}
- {id: square-27, deck: police}
- {id: square-28, deck: interest}
- {id: square-29, deck: goods}
- {id: square-30, deck: dispose}
- {id: square-31, deck: police}
- {id: square-32, deck: interest}
- {id: square-33, deck: goods}

- {id: square-34, deck: dispose}
- {id: square-35, deck: police}
- {id: square-36, deck: interest}
- {id: square-37, deck: goods}
- {id: square-38, deck: dispose}
- {id: square-39, deck: police}
- {id: square-40, deck: interest}
- {id: square-41, deck: goods}
- {id: square-42, deck: dispose}
- {id: square-43, deck: police}
- {id: square-44, deck: interest}
