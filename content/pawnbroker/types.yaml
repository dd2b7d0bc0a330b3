# Types of goods. Each has a picture, art/ID.svg, which is washed with its tint.
# Fixed
- {name: Bone China, tint: "#6f9fd0"}
- {name: Art Works, tint: "#dcae4c"}
- {name: Silverware, tint: "#ccd4d9"}
# Open. With more types, a Sell or Trade card would seldom name one that its drawer holds.
- {name: Jewellery, tint: "#a8475c"}
