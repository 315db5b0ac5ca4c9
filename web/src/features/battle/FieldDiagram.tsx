import type { AnswerForm, ReviewMistake } from "../../api/types";
import { liveScene, otherSide } from "../../model/game/battleScene";
import type { Names } from "../../model/game/names";
import { t } from "../../model/i18n";
import { describeCell } from "./battleText";
import { type CellOption, HexField } from "./HexField";
import { unitsOf } from "./Troops";

/** The field as a mistake was made on it, with "?" on the move played and "!" on the better one. */
export function FieldDiagram({ mistake: { battle, played, better }, names }: { mistake: ReviewMistake; names: Names }) {
  if (!battle) return null;
  const scene = liveScene(battle.field);
  function marks({ action, to, target = 0 }: AnswerForm, label: string): CellOption[] {
    const cell = action === "attack" ? scene[otherSide(battle?.side ?? "attacker")].units[target]?.cell : to;
    return Array.isArray(cell)
      ? [{ x: cell[0], y: cell[1], kind: action === "attack" ? "attack" : "move", label }]
      : [];
  }
  return (
    // It is a picture: the card beside it says the same in words.
    <div inert>
      <HexField
        field={scene.field}
        label={t("battle.field")}
        landscape
        units={unitsOf(scene, names)}
        active={battle}
        options={[...marks(played, "?"), ...marks(better, "!")]}
        cellLabel={(x, y) => describeCell(scene, x, y, names)}
      />
    </div>
  );
}
