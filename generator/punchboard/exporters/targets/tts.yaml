dpi: 300
max_pixels: 4096
table: Table_RPG
table_size: [48in, 30in]   # how much of it to use; unconfirmed

steps:
  - Copy the `.json` file into the game's `Saves` folder. That is under
    `Documents/My Games/Tabletop Simulator` on Windows, `~/Library/Tabletop Simulator` on macOS, and
    `~/.local/share/Tabletop Simulator` on Linux.
  - Start a game, and load it from Games, Save & Load.
  - Without `--base-url`, the save points at `files/` where it is now. Leave it there. Other players
    cannot see those pictures.
  - To play online, export with `--base-url`, and put the contents of `files/` at that address.
