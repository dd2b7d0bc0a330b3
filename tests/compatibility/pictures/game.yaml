format: 1
title: Pictures
print: {max_dpi: 300}
export:
  art: {max_dpi: none}
  drivethru: {max_dpi: 400}
  gamecrafter: {max_dpi: 400}
  mpc: {max_dpi: 400}
  offset: {max_dpi: 400}
components:
  cards: {template: card}
