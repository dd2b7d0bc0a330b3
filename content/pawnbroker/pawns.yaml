# Fixed: six pawns. Open: who they are. Each has a picture, art/pawns/ID.svg.
- {name: Flapper, ink: "#a82a3c"}
- {name: Dandy, ink: "#1f5c9e"}
- {name: Dowager, ink: "#683589"}
- {name: Clerk, ink: "#1f6b47"}
- {name: Aviator, ink: "#a34d0c"}
- {name: Newsboy, ink: "#33383b"}
