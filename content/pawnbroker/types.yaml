# Types of goods. Each has a picture, art/ID.svg, which is washed with its tint.
# Fixed
- {name: Bone China, tint: "#6f9fd0"}
- {name: Art Works, tint: "#dcae4c"}
- {name: Silverware, tint: "#ccd4d9"}
# Open
- {name: Jewellery, tint: "#a8475c"}
- {name: Timepieces, tint: "#e3b64f"}
- {name: Instruments, tint: "#cf7d3a"}
- {name: Gramophones, tint: "#b5703f"}
