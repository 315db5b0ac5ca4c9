import type { AnalysisEstimate, StudyLabel, StudyPlan, StudyPrediction } from "../../api/types";
import { t, tryT } from "../../model/i18n";
import { formatNumber } from "./ToolLayout";

export type Unit = StudyPrediction["unit"];

/** The server's English stands in if the catalogue lacks a key. */
export const studyText = (plan: StudyPlan, part: "claim" | "method" | "limits"): string =>
  tryT(`study.${plan.name}.${part}`) ?? plan[part];

export const labelText = ({ key, n = 0, text }: StudyLabel): string => tryT(`study.${key}`, { n }) ?? text;

/** A figure with no unit. Fractions are shown as hundredths. */
export function numberText(unit: Unit, x: number): string {
  return unit === "number" ? formatNumber(x, Math.abs(x) < 100 ? 2 : 0) : formatNumber(100 * x, 1);
}

function addUnit(unit: Unit, number: string): string {
  if (unit === "points") return t("studies.points", { number, size: number.replace("−", "") });
  return unit === "number" ? number : `${number}%`;
}

export const figureText = (unit: Unit, x: number): string => addUnit(unit, numberText(unit, x));

export const intervalText = (unit: Unit, { low, high }: AnalysisEstimate): string =>
  t("studies.interval", { low: numberText(unit, low), high: numberText(unit, high) });

/** A bound or a tick, which needs no trailing zeros. */
export const roundText = (unit: Unit, x: number): string => numberText(unit, x).replace(/\.0+$|(\.\d)0$/, "$1");

export const sideText = ({ side, unit, bound }: StudyPrediction): string =>
  t(`studies.side.${side}`, { bound: addUnit(unit, roundText(unit, bound)) });

export function describePrediction(p: StudyPrediction): string {
  const prediction = t("studies.prediction", { figure: labelText(p.figure), side: sideText(p) });
  return p.rules ? t("studies.only", { prediction, rules: p.rules.toUpperCase() }) : prediction;
}
