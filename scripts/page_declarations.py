"""Prints each game's options and presets as TypeScript. The build runs this before Vite."""

import json

import msgspec

from upcard.rules.games.registry import GAMES
from upcard.rules.options import declared

if __name__ == "__main__":
    games = {
        name: {
            "options": msgspec.to_builtins(declared(game.OPTIONS)),
            "presets": [{"name": p.name, "title": p.title, "tip": p.tip} for p in game.PRESETS],
        }
        for name, game in GAMES.items()
    }
    print(f"// Written by scripts/page_declarations.py.\n\nexport default {json.dumps(games)};")
