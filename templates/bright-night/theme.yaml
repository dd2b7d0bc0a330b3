# The paints and the type that every piece shares. Low ink only changes the paints.
let:
  night: "#0b1642"
  ultramarine: "#1d3f9a"
  chrome: "#ffd23f"
  amber: "#e8930c"
  cream: "#fff6d6"
  paper: "#fffaea"
  ground: "#0b1642"      # behind lettering
  lettering: "#fff6d6"
  accent: "#ffd23f"
  foliage: "#0a1c1f"
  walls: "#4870bd"
  brush: 1               # how thickly strokes are laid on
  line: 1                # how wide they are
  paints:
    deep: ["#101f58", "#16296c", "#081033", "#1b3580", "#0d1a4c"]
    sky: ["#2a52b0", "#183585", "#3b6cc4", "#12286e", "#2247a3", "#5486d2", "#1b3c92"]
    wind: ["#d5e6f2", "#8fb9e8", "#f4efc0", "#6c9fde", "#b4d6dc"]
    breeze: ["#6c9fde", "#4f83d0", "#86b4dc"]
    glow: ["#fff6d6", "#ffd23f", "#f6e58c", "#cfe0c0", "#ffe680", "#a9cbe0"]
    hills: ["#4a74c4", "#16296c", "#2f55a8", "#5a86d0", "#1b3580"]
  # Each kind of square, by its id: its ground, its strokes and its dots.
  lights:
    darkest:
      ground: "#0a1238"
      strokes: ["#14236a", "#050a24", "#1b3078", "#0d1745", "#1d2266"]
      mark: "#c3d6f6"
    dim:
      ground: "#2349a4"
      strokes: ["#2f5cba", "#1b3c92", "#3b6cc4", "#2349a4", "#2c62ae", "#183585", "#4577cc"]
      mark: white
    bright:
      ground: "#79a6df"
      strokes: ["#8fb9e8", "#6c9fde", "#a9cbe0", "#5f92d8", "#9cc4ea"]
      mark: "#0b1642"

styles:
  title: {font: Cormorant Garamond, weight: bold, italic: yes, color: "{{ accent }}", features: [lnum]}
  centred: {align: center, valign: middle}
  label: {size: 8, weight: bold, case: upper, tracking: 0.14, color: "{{ lettering }}", features: [lnum]}
  words: {size: 8.5, color: "{{ lettering }}", line_height: 1.15, features: [lnum]}

low_ink:
  let:
    paper: white
    ground: white
    lettering: "#0b1642"
    accent: "#1d3f9a"
    foliage: white
    walls: white
    brush: 0.22
    line: 0.4
    paints:
      deep: ["#b4c8ec"]
      sky: ["#9db9e8", "#bfd2f0"]
      wind: ["#4a74c4", "#7fa5e0"]
      breeze: ["#9db9e8"]
      glow: ["#f2b91e", "#e8930c", "#f7d548"]
      hills: ["#7fa5e0", "#4a74c4"]
    lights:
      darkest: {ground: "#9aa8d2", strokes: ["#1d3070"], mark: "#0b1642"}
      dim: {ground: "#dbe6f9", strokes: ["#8fb0e6"], mark: "#0b1642"}
      bright: {ground: white, strokes: ["#fbe48a"], mark: "#0b1642"}
