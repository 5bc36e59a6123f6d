"""Prints each game's options, presets and named tables as TypeScript, for the page's build."""

import json

import msgspec

from upcard.rules.games.registry import GAMES
from upcard.rules.options import declared

if __name__ == "__main__":
    games = {
        name: {
            "options": msgspec.to_builtins(declared(game.OPTIONS)),
            "presets": [{"name": p.name, "title": p.title, "tip": p.tip} for p in game.PRESETS],
            "tables": [
                {"title": title, "options": msgspec.to_builtins(options)}
                for title, options in game.NAMED_TABLES.items()
            ],
        }
        for name, game in GAMES.items()
    }
    print(f"// Written by scripts/page_declarations.py.\n\nexport default {json.dumps(games)};")
