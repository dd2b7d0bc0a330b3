background: ivory
draw:
  - image: {box: [0, 0, 20, 20], file: art/ramp.png, bleed: mirror, zoom: 1.2, tint: gold}
  - image: {box: [43.5, 0, 20, 20], file: art/ramp.png, includes_bleed: 36px, grey: yes}
  - circle: {box: [22, 2, 18, 18], fill: teal, blur: 1, mask: art/ramp.png}
  - text:
      box: [5, 22, 53, 10]
      value: Effects
      size: 20
      color: {linear: [navy, darkred], angle: 90}
      shadow: {x: 0.4, y: 0.4, blur: 1, color: "#0008"}
  - rect: {box: [4, 36, 55, 48], fill: {linear: [crimson, gold]}}
  - rect: {box: [6, 38, 12, 10], fill: steelblue, blend: normal}
  - rect: {box: [19, 38, 12, 10], fill: steelblue, blend: multiply}
  - rect: {box: [32, 38, 12, 10], fill: steelblue, blend: screen}
  - rect: {box: [45, 38, 12, 10], fill: steelblue, blend: overlay}
  - rect: {box: [6, 49, 12, 10], fill: steelblue, blend: darken}
  - rect: {box: [19, 49, 12, 10], fill: steelblue, blend: lighten}
  - rect: {box: [32, 49, 12, 10], fill: steelblue, blend: color-dodge}
  - rect: {box: [45, 49, 12, 10], fill: steelblue, blend: color-burn}
  - rect: {box: [6, 60, 12, 10], fill: steelblue, blend: hard-light}
  - rect: {box: [19, 60, 12, 10], fill: steelblue, blend: soft-light}
  - rect: {box: [32, 60, 12, 10], fill: steelblue, blend: difference}
  - rect: {box: [45, 60, 12, 10], fill: steelblue, blend: exclusion}
  - rect: {box: [6, 71, 12, 10], fill: steelblue, blend: hue}
  - rect: {box: [19, 71, 12, 10], fill: steelblue, blend: saturation}
  - rect: {box: [32, 71, 12, 10], fill: steelblue, blend: color}
  - rect: {box: [45, 71, 12, 10], fill: steelblue, blend: luminosity}
