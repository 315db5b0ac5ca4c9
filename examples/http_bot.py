#!/usr/bin/env python3
"""Plays one seat of a game with bot.py, through the HTTP API that the browser uses. See docs/bots.md."""
import argparse
import json
import sys
import time
import urllib.error
import urllib.request

from bot import decide

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("server", help="the server's URL, or a whole seat link: https://HOST/#/join/GAME/SECRET")
parser.add_argument("game", nargs="?", help="the game's id")
parser.add_argument("--seat", type=int, help="the seat to play in a local game, from 0 (default 0)")
parser.add_argument("--secret", help="the seat's secret in a hosted game")
args = parser.parse_args()
server, _, link = args.server.partition("/#/join/")
game, _, secret = link.partition("/") if link else (args.game, "", args.secret)
if not game:
    parser.error("name the game's id after the URL, or give a seat link")
query = "" if secret and args.seat is None else f"?seat={args.seat or 0}"  # a secret names its own seat
headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {secret}"} if secret else {})}


def call(path="", body=None):
    """Returns the game as the seat sees it, after the move if there is one. None means wait, and look again."""
    url = f"{server.rstrip('/')}/api/v1/games/{game}{path}{query}"
    try:
        with urllib.request.urlopen(urllib.request.Request(url, body and json.dumps(body).encode(), headers), timeout=60) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        problem = error.read().decode()
        if error.code == 429 or error.code == 409 and json.loads(problem)["code"] in ("not_started", "paused", "stale", "finished"):
            return None
        sys.exit(f"{url} answered {error.code}: {problem}")
    except (OSError, ValueError) as error:
        sys.exit(f"{url}: {error}; check the URL, and that the server is running")


def is_over(position):
    return "result" in position or position["view"]["players"][position["view"]["seat"]]["out"]


position = call()
while not (position and is_over(position)):
    if position and "prompt" in position:
        position = call("/moves", {"revision": position["revision"], "answer": decide(position["view"], position["prompt"])})
    else:
        time.sleep(0.5)  # another seat is awaited, or the game is paused or has not begun
        position = call()
view = position["view"]
print(f"The game ended for seat {view['seat']} in {view['year']}, with {sum(f['mine'] for f in view['fiefs'])} fiefs.")
