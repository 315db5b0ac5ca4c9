import type { AnswerForm, StrategistAdvice } from "../../api/types";
import { orderText } from "../../model/game/commands";
import { cellName, type Names, unitName } from "../../model/game/names";
import { t } from "../../model/i18n";

/** Says what an answer to any prompt does. */
export function answerText(answer: AnswerForm, names: Names): string {
  const { prompt, action, to, target = 0, gold = 0 } = answer;
  const cell = Array.isArray(to) ? cellName([to[0], to[1]]) : "";
  if (prompt === "order") return orderText(answer, names);
  if (prompt === "deploy") return t("battle.confirm.deploy", { cell: cell });
  if (prompt !== "unit") {
    const yes = answer.accept || gold > 0;
    return t(`ask.${prompt}.${yes ? "yes" : "no"}`) + (gold > 0 ? `${t("comma")}${t("amount.gold")} ${gold}` : "");
  }
  switch (action) {
    case "move":
      return t("battle.confirm.move", { cell: cell });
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
  return t(`adviceReason.${reason}`, { fief: names.fief(fief), chance, amount, price: (amount / 10).toFixed(1) });
}

export const isHostile = ({ order, mission }: AnswerForm): boolean => order === "war" || mission === "assassinate";
