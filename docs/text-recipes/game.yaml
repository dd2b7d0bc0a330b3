# The picture of the recipes in docs/text.md. `make pictures` draws it.
format: 1
title: Text recipes
symbols:
  wood: {icon: pine-tree, fill: "#b7d39a"}
  stone: {icon: cube, fill: "#cfd3d8"}
components:
  recipes:
    size: [56, 44]
    template: recipe
    rows: [name: Styled words, name: Round a badge, name: A narrow column, name: Cost and code, name: A score pad]
