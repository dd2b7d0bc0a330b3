"""Commands that help to write a game: starting one, translating it, finding icons, and schemas."""
