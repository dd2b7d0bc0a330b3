format: 1
title: Under the Seal
checks:
  hidden: {accept: the seal is meant to hide the name}
components:
  letters: {template: letter, rows: [{name: Lady Marchmont}]}
