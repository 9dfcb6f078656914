#!/usr/bin/env python3
"""A UGI bot that plays every game at random. It knows no rules: the host lists the legal moves."""

import random
import sys


def choose(position: str, legal: list[str]) -> str:
    """Your ideas go here. `position` is the host's last `position` line."""
    return random.choice(legal)


position = ""
legal: list[str] = []
for line in sys.stdin:
    match line.split():
        case ["ugi"]:
            print("id name Random bot")
            print("option name UGI_LegalMoves type check default false")
            print("option name UGI_Seed type string default 0")
            print("ugiok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["setoption", "name", "UGI_Seed", "value", seed]:
            random.seed(int(seed))
        case ["position", *_]:
            position = line.strip()
        case ["legal", *moves]:
            legal = moves
        case ["go", *_]:
            print("bestmove", choose(position, legal), flush=True)
        case ["quit"]:
            break
