# Open: the values, and how many of each the bank keeps when a full table has been dealt in.
- {id: note-10, value: 10, bank: 16, words: Ten, ink: "#6b4226", picture: gramophones}
- {id: note-50, value: 50, bank: 6, words: Fifty, ink: "#1d4f86", picture: bone-china}
- {id: note-100, value: 100, bank: 16, words: One Hundred, ink: "#1c5e3c", picture: silverware}
- {id: note-500, value: 500, bank: 6, words: Five Hundred, ink: "#5c2f7d", picture: instruments}
- {id: note-1000, value: 1000, bank: 16, words: One Thousand, ink: "#a02330", picture: timepieces}
- {id: note-5000, value: 5000, bank: 26, words: Five Thousand, ink: "#2b2a28", picture: jewellery}
