import type { Event } from "../api/client";
import type { Names } from "../game/names";
import { t } from "../i18n";
import type { Side } from "./HexField";
import { parseField } from "./hex";
import { type Cell, otherSide, type Scene, unitAt } from "./scene";

/** "C4": the column from the west, and the row from the north. */
export const cellName = ([x, y]: Cell): string => `${String.fromCharCode("A".charCodeAt(0) + x)}${y + 1}`;

export const unitName = (unit: number): string => `${t(`unit.${unit as 0 | 1 | 2 | 3 | 4}`)} ${unit + 1}`;

export const troopName = (scene: Scene, side: Side, unit: number, names: Names): string =>
  t("battle.troop", { lord: names.person(scene[side].person), unit: unitName(unit) });

export const groundAt = (scene: Scene, x: number, y: number) =>
  parseField(scene.field).find((cell) => cell.x === x && cell.y === y)?.ground ?? "outside";

export function describeCell(scene: Scene, x: number, y: number, names: Names): string {
  const unit = unitAt(scene, x, y);
  const troop =
    unit && `${troopName(scene, unit.side, unit.unit, names)}${t("comma")}${t("menCount", { count: unit.men })}`;
  return [cellName([x, y]), t(`ground.${groundAt(scene, x, y)}`), troop].filter(Boolean).join(t("comma"));
}

/** One line of a battle's log. */
export function tellStep({ kind, data }: Event, scene: Scene, names: Names): string | undefined {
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
