import type { Event } from "../../api/types";
import { otherSide, type Scene, type Side, unitAt } from "../../model/game/battleScene";
import { cellName, type Names, unitName } from "../../model/game/names";
import { t } from "../../model/i18n";
import { groundOf } from "./hex";

export const troopName = (scene: Scene, side: Side, unit: number, names: Names): string =>
  t("battle.troop", { lord: names.person(scene[side].person), unit: unitName(unit) });

export const groundAt = (scene: Scene, x: number, y: number) => groundOf(scene.field.split("/")[y]?.[x] ?? "");

export function describeCell(scene: Scene, x: number, y: number, names: Names): string {
  const unit = unitAt(scene, x, y);
  const troop =
    unit && `${troopName(scene, unit.side, unit.unit, names)}${t("comma")}${t("menCount", { count: unit.men })}`;
  return [cellName([x, y]), t(`ground.${groundAt(scene, x, y)}`), troop].filter(Boolean).join(t("comma"));
}

/** One line of a battle's log. */
export function describeBattleEvent({ kind, data }: Event, scene: Scene, names: Names): string | undefined {
  const troop = (side: Side, unit: number) => troopName(scene, side, unit, names);
  switch (kind) {
    case "unit_moved":
      return t("battle.moved", { troop: troop(data.side, data.unit), cell: cellName(data.cell) });
    case "clashed": {
      const [striker, struck] = [troop(data.side, data.unit), troop(otherSide(data.side), data.target)];
      return [
        t("battle.clashed", { striker, struck, ours: data.losses[0], theirs: data.losses[1] }),
        data.men[0] === 0 && t("battle.wipedOut", { troop: striker }),
        data.men[1] === 0 && t("battle.wipedOut", { troop: struck }),
        data.in_town && t("battle.townBurns"),
      ]
        .filter(Boolean)
        .join(" ");
    }
    case "bribed":
      return t(`battle.bribed.${data.result}`, { troop: troop(otherSide(data.side), data.target), men: data.men });
    case "castle_held":
      return t("battle.castleHeld");
    case "fled":
      return t("battle.fled", { lord: names.person(scene[data.side].person) });
    default:
      return undefined;
  }
}
