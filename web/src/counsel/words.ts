import type { AnswerForm, StrategistAdvice } from "../api/client";
import type { Cell } from "../battle/scene";
import { cellName, unitName } from "../battle/words";
import { orderText } from "../game/commands";
import type { Names } from "../game/names";
import { t } from "../i18n";

/** Says what an answer to any prompt does. */
export function answerText(answer: AnswerForm, names: Names): string {
  const { prompt, action, to, target = 0, gold = 0 } = answer;
  if (prompt === "order") return orderText(answer, names);
  if (prompt === "deploy") return t("battle.confirm.deploy", { cell: cellName(to as Cell) });
  if (prompt !== "unit") {
    const yes = answer.accept || gold > 0;
    return t(`ask.${prompt}.${yes ? "yes" : "no"}`) + (gold > 0 ? `${t("comma")}${t("amount.gold")} ${gold}` : "");
  }
  switch (action) {
    case "move":
      return t("battle.confirm.move", { cell: cellName(to as Cell) });
    case "attack":
      return t("advice.attack", { unit: unitName(target) });
    case "bribe":
      return t("advice.bribe", { unit: unitName(target), gold });
    case "flee":
      return t("flee.to", { fief: names.fief(Number(to)) });
    default:
      return t("battle.pass");
  }
}

export function reasonText({ reason, fief, chance, amount }: StrategistAdvice, names: Names): string {
  return t(`because.${reason}`, { fief: names.fief(fief), chance, amount, price: (amount / 10).toFixed(1) });
}

export const isHostile = ({ order, mission }: AnswerForm): boolean => order === "war" || mission === "assassinate";
