import type { BattleForecast, UnitOption } from "../../api/types";
import type { Cell, Scene, Side } from "../../model/game/battleScene";
import { cellName, unitName } from "../../model/game/names";
import { span, t } from "../../model/i18n";
import { groundAt } from "./battleText";
import { type Choice, hasSaferOption } from "./choices";

/** The unit that is asked, and what the engine foresees for it. */
export interface Asked {
  scene: Scene;
  side: Side;
  unit: number;
  forecast?: BattleForecast;
}

export function groundText(scene: Scene, cell: Cell): string {
  const ground = groundAt(scene, ...cell);
  return t("battle.groundNote", { cell: cellName(cell), ground: t(`ground.${ground}`), cover: t(`cover.${ground}`) });
}

/** What a choice does today. */
export function choiceText({ attack, path, cell, answer }: Choice, scene: Scene): string {
  if (path) {
    const waits = answer.action === "pass";
    const march = t("choice.march", { cell: cellName(path.at(-1) ?? cell), days: path.length + Number(waits) });
    return waits ? `${march} ${t("choice.waits")}` : march;
  }
  if (!attack) return groundText(scene, cell);
  const { target, our_losses, their_losses } = attack;
  const exact = our_losses[0] === our_losses[1] && their_losses[0] === their_losses[1];
  const losses = { unit: unitName(target), ours: span(our_losses), theirs: span(their_losses) };
  return t(exact ? "choice.attack" : "choice.attackRebels", losses);
}

/** What the enemy's turn can cost the unit, and what the computer will take. */
export function dangerText({ answer, worst, reply, wins, doubt, risk }: UnitOption, { unit, forecast }: Asked): string {
  if (wins && !doubt && forecast?.computer) return t(answer.action === "pass" ? "danger.winsStaying" : "danger.wins");
  if (worst === 0) return t("danger.none");
  // A warning comes first, and has already said "If it stays".
  const staying = answer.action === "pass" && risk === "none";
  const bound = t(staying ? "danger.worstStaying" : "danger.worst", { worst });
  if (!forecast?.computer) return bound;
  const men = reply.reduce((sum, { target, losses }) => sum + (target === unit ? losses[1] : 0), 0);
  if (men === worst && !doubt) return t(staying ? "danger.allStaying" : "danger.all", { men });
  return `${bound} ${t(`danger.reply.${doubt ?? (men > 0 ? "exact" : "spared")}`, { men })}`;
}

/** The warning of an option that can lose the battle. If nothing is safer, it says whether the lord can flee. */
export function riskText(option: UnitOption, { scene, side, unit, forecast }: Asked): string | undefined {
  const { risk, ending } = option;
  if (risk === "none" || !forecast) return undefined;
  const cause = ending === "starved" || ending === "time" ? ending : risk;
  const when = t(option.answer.action === "pass" ? "risk.staying" : "risk.acting");
  const { led } = scene[side];
  const flight = !forecast.can_flee ? "no_refuge" : unit === 0 ? "flee_now" : "too_late";
  const advice = led && !hasSaferOption(forecast, option) ? ` ${t(`risk.flight.${flight}`)}` : "";
  return t(led ? "risk.led" : "risk.unled", { when, cause: t(`risk.cause.${cause}`) }) + advice;
}

/** All of that, for a screen reader. */
export function describeChoice(choice: Choice, asked: Asked): string {
  const { kind, option } = choice;
  const action = kind === "deploy" || kind === "move" ? t(`cell.${kind}`) : choiceText(choice, asked.scene);
  const danger = option && kind !== "march" && dangerText(option, asked);
  return [action, option && riskText(option, asked), danger].filter(Boolean).join(" ");
}
