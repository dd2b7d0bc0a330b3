format: 1
title: Tolls
export:
  cutter: {max_dpi: 300}
  tts: {max_dpi: 150}
  vtt: {max_dpi: 150}
  screentop: {max_dpi: 150}
  showcase: {max_dpi: none}
components:
  tolls:
    rows: [{name: Bridge, count: 2}, {name: Gate}]
