import type { Event, Ordered, WarBegan, WarEnded } from "../../api/types";
import { commandOf, orderName } from "../../model/game/commands";
import { abilityNames, changesText, figureName, valueNames } from "../../model/game/figures";
import type { Names } from "../../model/game/names";
import { type Key, list, type Parameters, t, winChance } from "../../model/i18n";
import type { IconName } from "../../ui/art/Icon";
import { risingText, treacheryText, warParties } from "./happeningText";

/** One sentence or two of the chronicle. */
export interface NewsLine {
  event: Event;
  icon: IconName;
  text: string;
  /** Set if it concerns the seat itself. */
  tone?: "good" | "bad" | "mine";
  /** The event that opens the battle, if it can be played back. */
  battle?: number;
}

type LineContent = Omit<NewsLine, "event">;

const newsLine = (icon: IconName, key: Key, parameters: Parameters, tone?: NewsLine["tone"]): LineContent => ({
  icon,
  text: t(key, parameters),
  tone,
});

function describeOrder({ fief, answer, result, by, ...figures }: Ordered, names: Names): LineContent | undefined {
  const { order = "pass" } = answer;
  // A war, pact or marriage has a line of its own, but that does not say who chose it.
  const hasOwnLine = result === "marched" || result === "agreed";
  if ((hasOwnLine && !by) || order === "quit" || order === "vassals" || order === "watch") return undefined;
  const changes = [
    ...changesText(valueNames, figures.before, figures.after),
    ...changesText(abilityNames, figures.lord_before, figures.lord_after),
  ];
  const to = typeof answer.to === "number" ? names.fief(answer.to) : "";
  const sentences = [
    t(to ? "news.orderTo" : "news.order", {
      fief: by ? t(`news.by.${by}`, { fief: names.fief(fief) }) : names.fief(fief),
      order: [orderName(answer), answer.rate && `${answer.rate}%`].filter(Boolean).join(" "),
      to,
    }),
    result === "done" || hasOwnLine ? "" : t("sentence", { text: t(`result.${result}`) }),
    changes.length > 0 ? t("sentence", { text: changes.join(t("comma")) }) : "",
  ];
  const tone = hasOwnLine || ["done", "seen", "killed"].includes(result) ? "mine" : "bad";
  return { icon: commandOf(order), text: sentences.filter(Boolean).join(" "), tone };
}

/** The last war in these events, if it has not ended. */
export function warInProgress(events: Event[]): (Event & { kind: "war_began" }) | undefined {
  const last = events.findLast(({ kind }) => kind === "war_began" || kind === "war_ended");
  return last?.kind === "war_began" ? last : undefined;
}

/** The army of a War order, and the odds that its player could know. */
function armyText({ answer: { men = 0, rice = 0, lead }, odds }: Ordered): string {
  const army = t(lead ? "news.armyLed" : "news.army", { men, rice });
  return odds
    ? `${army} ${t("news.odds", { steward: winChance(odds.win_steward), plain: winChance(odds.win) })}`
    : army;
}

function describeWarInProgress(war: WarBegan, names: Names): LineContent {
  return newsLine("war", war.kind === "invasion" ? "news.invading" : "news.fighting", warParties(war, names), "mine");
}

function describeWar(war: WarEnded, names: Names): LineContent {
  const [winner, loser] = war.winner === "attacker" ? [war.attacker, war.defender] : [war.defender, war.attacker];
  const people = { ...warParties(war, names), loser: names.person(loser) };
  const tone = names.isMe(winner) ? "good" : names.isMe(loser) ? "bad" : undefined;
  const sentences = [
    t(`news.${war.kind === "invasion" ? "invasion" : "rising"}.${war.winner}`, people),
    tone || war.ending !== "offscreen" ? t(`ending.${war.ending}`, people) : "",
    war.escaped ? t("news.escaped", people) : "",
  ];
  return { icon: "war", text: sentences.filter(Boolean).join(" "), tone };
}

function describeSeasonEvent(event: Event, names: Names, fief: string): LineContent | undefined {
  const { kind, data } = event;
  const own = (person: number, tone: NewsLine["tone"]) => (names.isMe(person) ? tone : undefined);
  switch (kind) {
    case "auction_won":
      return newsLine("flag", "news.auctionWon", { fief, lord: names.person(data.person) }, own(data.person, "good"));
    case "auction_paid":
      return newsLine("gold", "news.auctionPaid", { fief, gold: data.gold }, "mine");
    case "spring_wear":
      return newsLine("spring", "news.springWear", { fief, loss: data.loss }, "mine");
    case "harvest": {
      const debt = data.repaid > 0 ? ` ${t("news.repaid", { gold: data.repaid })}` : "";
      const lost = data.deserted > 0 ? ` ${t("news.deserted", { men: data.deserted })}` : "";
      return { icon: "rice", text: t("news.harvest", { ...data, fief }) + debt + lost, tone: lost ? "bad" : "good" };
    }
    case "disaster":
      return data.kind === "typhoon" || data.kind === "plague"
        ? newsLine(data.kind, `news.disaster.${data.kind}`, {})
        : undefined;
    case "struck": {
      const changes = changesText(valueNames, data.before, data.after).join(t("comma"));
      return newsLine(data.kind, `news.struck.${data.kind}`, { fief, changes }, "bad");
    }
    case "unrest":
      return newsLine("riot", `news.unrest.${data.why}`, { fief }, "bad");
    case "rising":
      return { icon: "riot", text: risingText(data, names) };
    case "appeased":
      return newsLine(
        "give",
        data.calmed ? "news.calmed" : "news.notCalmed",
        { fief, gold: data.gold },
        data.calmed ? "good" : "bad",
      );
    case "raided":
      return newsLine("raid", "news.raided", { fief }, "bad");
    case "fell_sick":
      return newsLine("plague", "news.sick", { lord: names.person(data.person) }, "bad");
    case "treachery":
      return { icon: "raid", text: treacheryText(data, names), tone: "mine" };
    case "lord_died": {
      const parameters = { fief, lord: names.person(data.person), cause: t(`cause.${data.cause}`) };
      return newsLine("death", "news.died", parameters, own(data.person, "bad"));
    }
    case "lord_rose":
      return newsLine("flag", "news.rose", { fief, lord: names.person(data.person) });
    default:
      return undefined;
  }
}

function describeEvent(event: Event, names: Names, fief: string): LineContent | undefined {
  const { kind, data } = event;
  switch (kind) {
    case "ordered":
      return describeOrder(data, names);
    case "war_ended":
      return describeWar(data, names);
    case "war_began":
      return names.isMe(data.defender) && data.kind === "invasion"
        ? newsLine("war", "news.invaded", warParties(data, names), "bad")
        : undefined;
    case "watch_switched":
      return newsLine("view", data.on ? "news.watchOn" : "news.watchOff", { lord: names.person(data.person) }, "mine");
    case "targeted":
      return newsLine("view", `news.motive.${data.why}`, { fief }, "mine");
    case "fief_taken":
      return newsLine(
        "flag",
        "news.taken",
        { fief, lord: names.person(data.to) },
        names.isMe(data.to) ? "good" : undefined,
      );
    case "vacated":
      return newsLine("flag", "news.vacated", { fief });
    case "sabotaged":
      return newsLine("raid", "news.sabotaged", { fief, loss: data.loss, figure: figureName(data.value) }, "good");
    case "tie_made": {
      const tie = {
        fief,
        other: names.fief(data.other),
        payer: names.person(data.payer),
        paid: names.person(data.paid),
      };
      return data.tie === "pact"
        ? newsLine("pact", "news.pact", { ...tie, gold: data.gold }, "good")
        : newsLine("marry", "news.marriage", { ...tie, gold: data.gold }, "good");
    }
    case "rested":
      return newsLine("rest", "news.rested", { health: data.health, left: data.left }, "mine");
    case "resigned":
      return newsLine("flag", "news.resigned", { lord: names.person(data.person) });
    case "standing_stopped":
      return newsLine("repeat", `news.stopped.${data.why}`, { fief }, "bad");
    case "plan_dropped":
      return newsLine("repeat", `news.dropped.${data.why}`, { fief }, "bad");
    case "step_restarted":
      return newsLine("undo", "news.restarted", {}, "mine");
    case "game_ended":
      return data.winner < 0 ? undefined : newsLine("flag", "news.united", { lord: names.person(data.winner) }, "mine");
    default:
      return describeSeasonEvent(event, names, fief);
  }
}

/** Whether two events in a row share one sentence about several fiefs. */
function shareSentence(a: Event | undefined, b: Event | undefined): boolean {
  if (a?.kind === "fief_taken" && b?.kind === "fief_taken") return a.data.to === b.data.to;
  if (a?.kind === "auction_won" && b?.kind === "auction_won") return a.data.person === b.data.person;
  return a?.kind === "vacated" && b?.kind === "vacated";
}

/** Turns events into the lines of the chronicle. */
export function newsOf(events: Event[], names: Names): NewsLine[] {
  const lines: NewsLine[] = [];
  let fiefs: number[] = [];
  let battle: number | undefined;
  let foughtOver: number | undefined;
  let march: Ordered | undefined;
  const currentWar = warInProgress(events);
  for (const [i, event] of events.entries()) {
    if (event.kind === "battle_opened") battle = event.id;
    // The event names the fief that a lord set out from, and he fell in the one that he invaded.
    const diedIn = event.kind === "lord_died" && event.data.cause === "invading" ? foughtOver : undefined;
    if ("fief" in event.data) fiefs.push(diedIn ?? Number(event.data.fief));
    if (shareSentence(event, events[i + 1])) continue;
    // The fief that was fought over is named in the war's own line.
    const namedByWar = event.kind === "fief_taken" && fiefs.length === 1 && fiefs[0] === foughtOver;
    let content = namedByWar ? undefined : describeEvent(event, names, list(fiefs.map((fief) => names.fief(fief))));
    if (event === currentWar) content ??= describeWarInProgress(currentWar.data, names);
    if (event.kind === "ordered" && event.data.result === "marched") march = event.data;
    if (content && march && (event === currentWar || event.kind === "war_ended")) content.text += ` ${armyText(march)}`;
    fiefs = [];
    if (content) lines.push({ ...content, event, battle: event.kind === "war_ended" ? battle : undefined });
    if (event.kind === "war_ended") [battle, march, foughtOver] = [undefined, undefined, event.data.target];
  }
  return lines;
}
