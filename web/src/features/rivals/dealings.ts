import type { Event } from "../../api/types";
import type { Names } from "../../model/game/names";
import { t } from "../../model/i18n";

export const dealingKinds: Event["kind"][] = ["war_ended", "tie_made"];

/** A war or a tie between the seat's house and another. */
export interface Dealing {
  event: Event;
  text: string;
  /** Of a war, whether the seat won it. */
  won?: boolean;
}

/** The seat's dealings with one lord, the latest first. */
export function dealingsWith(person: number, events: Event[], names: Names): Dealing[] {
  const isOurs = (a: number, b: number) => (names.isMe(a) && b === person) || (names.isMe(b) && a === person);
  const dealings = events.flatMap((event): Dealing[] => {
    const { kind, data } = event;
    if (kind === "war_ended" && isOurs(data.attacker, data.defender)) {
      const [attacker, defender] = [names.person(data.attacker), names.person(data.defender)];
      const text = t(`news.invasion.${data.winner}`, { attacker, defender, target: names.fief(data.target) });
      return [{ event, text, won: names.isMe(data[data.winner]) }];
    }
    if (kind !== "tie_made" || !isOurs(data.payer, data.paid)) return [];
    const places = { fief: names.fief(data.fief), other: names.fief(data.other) };
    const tie = { ...places, payer: names.person(data.payer), paid: names.person(data.paid), gold: data.gold };
    return [{ event, text: t(data.tie === "pact" ? "news.pact" : "news.marriage", tie) }];
  });
  return dealings.reverse();
}
