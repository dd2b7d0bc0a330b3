# The recipes of ../recipes.md. Each component is one of its pictures.
format: 1
title: Recipes
components:
  frame: {template: frame, rows: cards.csv}
  crop: {template: crop, rows: cards.csv}
  landscape: {template: landscape, rows: cards.csv}
  title: {template: title, rows: cards.csv}
  sketch: {template: sketch, rows: cards.csv}
