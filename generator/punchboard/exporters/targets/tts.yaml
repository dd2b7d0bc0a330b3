dpi: 300
max_pixels: 4096
table: Table_RPG
table_size: [48in, 30in]   # how much of it to use; unconfirmed

# Those of Table_RPG, as [x, z, degrees]. A game takes them in this order, so players face each other.
seats:
  White: [15.2, -20.1, 0]
  Blue: [15.5, 19.8, 180]
  Red: [-15.1, -20.1, 0]
  Green: [-15.2, 19.8, 180]
  Orange: [-30.2, -8.8, 90]
  Purple: [30.3, 9.6, 270]
  Yellow: [-30.2, 10.2, 90]
  Pink: [30.1, -8.4, 270]

steps:
  - Copy the `.json` file into the game's `Saves` folder. That is under
    `Documents/My Games/Tabletop Simulator` on Windows, `~/Library/Tabletop Simulator` on macOS, and
    `~/.local/share/Tabletop Simulator` on Linux.
  - Start a game, and load it from Games, Save & Load.
  - Without `--base-url`, the save points at `files/` where it is now. Leave it there. Other players
    cannot see those pictures.
  - To play online, export with `--base-url`, and put the contents of `files/` at that address.
