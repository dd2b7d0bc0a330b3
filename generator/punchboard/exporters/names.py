"""The targets' names, apart from their code so that `--help` can list them at once."""

# Each is a module in `targets`, with a `TARGET`.
TARGETS = (
    "art",
    "gamecrafter",
    "mpc",
    "drivethru",
    "offset",
    "cutter",
    "tts",
    "vtt",
    "screentop",
    "showcase",
)
