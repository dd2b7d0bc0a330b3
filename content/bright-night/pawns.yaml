# FIXED: four player pieces. OPEN: who they are. They all play alike; art/ID.svg draws each.
- {name: Painter, colour: "#f08a24"}
- {name: Stargazer, colour: "#b79cf0"}
- {name: Shepherd, colour: "#7cc98a"}
- {name: Fiddler, colour: "#f4808c"}
