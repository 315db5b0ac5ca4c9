import type { Names } from "../../model/game/names";
import { goalOf, parLine, resultLine } from "../../model/game/verdict";
import { t } from "../../model/i18n";
import { dayText, helpText, linksTravel, linkTo } from "../../model/setup/challenges";
import { describeSettings } from "../../model/setup/descriptions";

/** What is told of a finished game, in both its text and its picture. A part that does not apply is empty. */
export interface Account {
  /** The lord whose game it is: the seat's, or for an onlooker the winner or the first player. */
  hero: number;
  lord: string;
  daily: string;
  settings: string;
  goal: string;
  result: string;
  par: string;
  help: string;
  code: string;
}

export function accountOf(names: Names): Account {
  const { summary, result, code = "" } = names.position;
  const hero = [names.me, result?.winner ?? -1, summary.players[0]?.person ?? -1].find((person) => person >= 0) ?? -1;
  return {
    hero,
    lord: hero >= 0 ? names.person(hero) : "",
    daily: summary.daily ? t("goal.daily", { date: dayText(summary.daily.date) }) : "",
    settings: describeSettings(summary).join(" · "),
    goal: goalOf(names),
    result: hero >= 0 ? resultLine(names, hero) : t("ending.title.open"),
    par: parLine(names.position),
    help: result?.help.unaided ? t("share.unaided") : t("share.help", { help: helpText(result?.help) }),
    code,
  };
}

export function shareText({ lord, daily, settings, goal, result, par, help, code }: Account): string {
  const address = linksTravel() ? linkTo(code) : code;
  return [[t("title"), daily || settings], [lord, goal], [result, par], [help], [code && t("share.play", { address })]]
    .map((parts) => parts.filter(Boolean).join(" · "))
    .filter(Boolean)
    .join("\n");
}
