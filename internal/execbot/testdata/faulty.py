"""The example bot, but with a fault: faulty.py FAULT [FOLDER].

It misbehaves in odd games, from the first fall on. In the folder it keeps what it was sent, in a file named by its process id.
"""
import json
import os
import pathlib
import subprocess
import sys
import time

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[3] / "examples"))
from bot import decide

LINES = {
    "illegal": '{"prompt": "order", "order": "tax", "rate": 101}',
    "misspelt": '{"prompt": "order", "order": "grow", "gild": 1}',
    "fraction": '{"prompt": "order", "order": "grow", "gold": 1.5}',
    "off-topic": '{"prompt": "bid", "gold": 0}',
    "chatter": "thinking \x1b[2J",
    "long": " " * 70_000 + '{"prompt": "order", "order": "pass"}',
}
fault, folder = sys.argv[1], sys.argv[2:]
log = open(os.path.join(folder[0], str(os.getpid())) if folder else os.devnull, "wb", buffering=0)
for line in sys.stdin.buffer:
    log.write(line)
    message = json.loads(line)
    view, prompt, odd = message.get("view"), message.get("prompt"), message.get("game", 0) % 2
    reply = json.dumps(decide(view, prompt) if prompt else {"ok": True})
    if odd and prompt and prompt["kind"] == "order" and view["season"] == 2:
        reply = LINES.get(fault, reply)
        if fault == "crash":
            sys.exit(3)
        if fault == "dither":
            reply = json.dumps({"prompt": "order", "order": "watch", "on": not view["watch"]})
        if fault == "hang":
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
            if folder:
                pathlib.Path(folder[0], f"{child.pid}.child").touch()
            time.sleep(60)
    if odd and fault == "no-goodbye" and message["type"] == "end":
        sys.exit(4)
    if fault == "spy" and prompt and prompt["kind"] == "order" and view["fiefs"][prompt["fief"]]["values"]["gold"] >= 10:
        if not any(view["fiefs"][0]["dates"]):
            reply = '{"prompt": "order", "order": "view", "to": 0}'
    print(reply, flush=True)
    if fault == "one-game" and message["type"] == "end":
        break
