#!/usr/bin/env python3
"""A Tenka bot to start from: tenka sim --seat "Owari=exec:python3 examples/bot.py". See docs/bots.md."""
import json
import sys


def wishes(view, fief):
    """Yields the orders that a fief would like to give, best first. Amounts are cut to what is legal."""
    own = {**view["fiefs"][fief]["values"], **view["fiefs"][fief]["own"]}
    if own["loyalty"] < 50 or own["morale"] < 50:  # unhappy peasants riot, and unhappy men revolt
        whom = "peasants" if own["loyalty"] < own["morale"] else "men"
        yield {"order": "give", "whom": whom, "gold": 30}
    if own["tax"] < 50 and own["loyalty"] >= 65:
        yield {"order": "tax", "rate": 50}
    army = min(own["men"] * 2 // 3, own["gold"], own["rice"])  # each man marches with one gold
    for to, other in enumerate(view["fiefs"]):  # figures that are not "live" may be years old
        if army > 2 * other["values"]["men"] + (20 if other["live"] else 100):
            yield {"order": "war", "to": to, "men": army, "rice": army}
    if own["gold"] > 15 and own["men"] < max(85, own["wealth"] // 2):
        yield {"order": "hire", "men": own["men"] // 4 + 10}
    if own["men"] > 120 and own["mix"][0] < 100:  # one large unit beats five small ones
        yield {"order": "assign", "mix": [100, 0, 0, 0, 0]}
    spare, store = max((own["gold"], "gold"), (own["rice"] - own["men"] // 3, "rice"))
    if spare > 0 and view["season"] < 2:  # rich, loyal peasants pay more in the fall
        yield {"order": "give", "whom": "peasants", store: spare}
    yield {"order": "train"}


def order(view, prompt):
    menu = {(o["order"], o.get("whom"), "in_rice" in o): o for o in prompt["menu"]}
    for wish in wishes(view, prompt["fief"]):
        option = menu[wish["order"], wish.get("whom"), "whom" in wish and "rice" in wish]
        if "to" in wish:
            option = next((t for t in option.get("targets", []) if t["to"] == wish["to"]), None)
        if option and "closed" not in option:
            most = {amount["field"]: amount["range"][1] for amount in option.get("amounts", [])}
            return {key: min(value, most[key]) if key in most else value for key, value in wish.items()}
    return {"order": "pass"}


def fight(battle, kind, unit):
    """Attackers close on the enemy's commander. Defenders gather at the castle and stand."""
    row, column = divmod(battle["field"].index("C"), 12)
    charging = kind == "unit" and unit["side"] == "attacker"
    x, y = battle["armies"][1]["units"][0]["cell"] if charging else (column, row)
    nearest = min(unit["cells"], key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2, default=None)
    if kind == "deploy":
        return {"to": nearest}
    good = [a for a in unit["attacks"] if a["their_losses"][0] >= a["our_losses"][1]]
    if good:
        return {"action": "attack", "target": good[0]["target"]}
    return {"action": "move", "to": nearest} if charging and nearest else {"action": "pass"}


def decide(view, prompt):
    kind = prompt["kind"]
    if kind == "order":
        return {"prompt": kind, **order(view, prompt)}
    if kind in ("deploy", "unit"):
        return {"prompt": kind, **fight(view["battle"], kind, prompt["unit"])}
    if kind in ("bid", "price"):
        return {"prompt": kind, "gold": prompt["gold"] // 3 if kind == "bid" else 0}
    return {"prompt": kind, "accept": prompt.get("would_calm", kind.endswith("-offer"))}


if __name__ == "__main__":
    for message in map(json.loads, sys.stdin.buffer):
        reply = decide(message["view"], message["prompt"]) if message["type"] == "prompt" else {"ok": True}
        print(json.dumps(reply), flush=True)
