import type { Event, Position, ViewMoment } from "../api/client";
import type { Names } from "../game/names";
import { dateOf, language, list, t } from "../i18n";
import { extentOf, greatestLords } from "./past";

/** The events that a story is made from. */
export const storyKinds: Event["kind"][] = ["fief_taken", "lord_died", "war_ended", "resigned"];

export interface Outcome {
  /** A game is left open when a simulation runs out of seasons. */
  kind: "victory" | "defeat" | "open";
  /** Whose story it is, or -1 if it is nobody's. */
  hero: number;
}

/** Players share one screen, so a victory of any of them is the screen's. */
export function outcomeOf({ result, view: { players, seat } }: Position): Outcome {
  const winner = result?.winner ?? -1;
  const looking = players[seat] ?? players[0];
  if (winner >= 0 && (!looking || players.some(({ person }) => person === winner)))
    return { kind: "victory", hero: winner };
  return { kind: looking?.out || winner >= 0 ? "defeat" : "open", hero: looking?.person ?? -1 };
}

type Dated = { year: number; season: number };

const when = ({ year, season }: Dated) => dateOf(year, season);
const together = (a: Dated, b?: Dated) => a.year === b?.year && a.season === b.season;

/** Tells one lord's campaign from what happened in it. */
export class Story {
  private readonly hero: number;
  private readonly lord: string;

  constructor(
    private readonly names: Names,
    private readonly timeline: ViewMoment[],
    private readonly events: Event[],
  ) {
    const { hero } = outcomeOf(names.position);
    const standing = greatestLords(timeline.slice(-1))[0] ?? -1;
    this.hero = hero >= 0 ? hero : standing;
    this.lord = names.person(this.hero);
  }

  paragraphs(): string[] {
    return [
      [this.opening(), this.firstConquest()],
      [this.rivals(), this.height(), this.army(), this.setback()],
      [this.close(), this.aftermath()],
    ]
      .map((sentences) => sentences.filter(Boolean).join(language.value === "ja" ? "" : " "))
      .filter(Boolean);
  }

  private all<Kind extends Event["kind"]>(kind: Kind) {
    return this.events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);
  }

  private get conquests() {
    return this.all("fief_taken").filter(({ data }) => data.to === this.hero && data.from !== this.hero);
  }

  private deathOf(person: number) {
    return this.all("lord_died").find(({ data }) => data.person === person);
  }

  /** The lord who won the war in which another died. */
  private slayerOf(person: number): number | undefined {
    const death = this.deathOf(person);
    if (death?.data.cause !== "invaded" && death?.data.cause !== "invading") return undefined;
    const lost = this.all("war_ended")
      .filter((war) => together(war, death))
      .findLast(({ data }) => data[data.winner === "attacker" ? "defender" : "attacker"] === person);
    return lost?.data[lost.data.winner];
  }

  private opening(): string {
    const first = this.timeline.find(({ owners }) => owners.includes(this.hero));
    if (!first) return "";
    const fief = this.names.fief(first.capitals.find((capital) => first.owners[capital] === this.hero) ?? -1);
    // The timeline opens in the winter before the first year.
    const year = Math.max(first.year, this.names.position.scenario.year);
    return t("story.opening", { year, lord: this.lord, fief, count: first.capitals.length });
  }

  private firstConquest(): string {
    const [first] = this.conquests;
    if (!first) return t("story.noConquest");
    const { fief, from } = first.data;
    return t("story.firstConquest", { date: when(first), fief: this.names.fief(fief), rival: this.names.person(from) });
  }

  private rivals(): string {
    const slain = greatestLords(this.timeline).filter((person) => this.slayerOf(person) === this.hero);
    const greatest = slain
      .slice(0, 3)
      .sort((a, b) => (this.deathOf(a)?.id ?? 0) - (this.deathOf(b)?.id ?? 0))
      .map((person) => t("story.rival", { rival: this.names.person(person), year: this.deathOf(person)?.year ?? 0 }));
    if (slain.length === 0) return "";
    return t(slain.length > 3 ? "story.manyRivals" : "story.rivals", { count: slain.length, rivals: list(greatest) });
  }

  private height(): string {
    const extent = extentOf(this.timeline, this.hero);
    const count = Math.max(...extent);
    const all = this.names.position.scenario.fiefs.length;
    const peak = this.timeline[extent.indexOf(count)];
    if (count < all) return peak && count > 1 ? t("story.height", { date: when(peak), count, all }) : "";
    const half = this.timeline[extent.findIndex((held) => 2 * held >= all)];
    return half && half !== this.timeline[0] ? t("story.half", { date: when(half) }) : "";
  }

  private army(): string {
    const men = this.timeline.map(({ realms }) => realms.find(({ person }) => person === this.hero)?.men ?? 0);
    const count = Math.max(...men);
    const peak = this.timeline[men.indexOf(count)];
    if (!peak || count === men[0]) return "";
    return t("story.army", { count: count.toLocaleString("en"), year: peak.year });
  }

  /** The season in which he lost most fiefs, short of the one that killed him. */
  private setback(): string {
    const death = this.deathOf(this.hero);
    const losses = this.all("fief_taken").filter((loss) => loss.data.from === this.hero && !together(loss, death));
    const seasons = losses.map((loss) => losses.filter((other) => together(loss, other)));
    const [worst] = seasons.sort((a, b) => b.length - a.length);
    if (!worst?.[0]) return death || this.conquests.length === 0 ? "" : t("story.noSetback");
    const fiefs = list([...new Set(worst.map(({ data }) => this.names.fief(data.fief)))]);
    const rivals = list([...new Set(worst.map(({ data }) => this.names.person(data.to)))]);
    return t("story.setback", { date: when(worst[0]), fiefs, rivals });
  }

  private close(): string {
    const { result, view, scenario } = this.names.position;
    const { lord, hero } = this;
    const death = this.deathOf(hero);
    const resignation = this.all("resigned").find(({ data }) => data.person === hero);
    if (result?.winner === hero) {
      const last = this.conquests.at(-1);
      const united = { lord, date: when(view), count: scenario.fiefs.length };
      if (!last || !together(last, view)) return t("story.united", united);
      return t("story.conquered", { ...united, rival: this.names.person(last.data.from) });
    }
    if (resignation) return t("story.resigned", { lord, date: when(resignation) });
    if (!death || death.data.cause === "living") return t("story.unfinished", { date: when(view) });
    const rival = this.names.person(this.slayerOf(hero) ?? -1);
    return t(`story.death.${death.data.cause}`, {
      lord,
      rival,
      date: when(death),
      fief: this.names.fief(death.data.fief),
    });
  }

  /** Who was strongest when the story stopped. */
  private aftermath(): string {
    const end = this.timeline.slice(-1);
    const [leader] = greatestLords(end);
    const { result } = this.names.position;
    if (leader === undefined || leader === this.hero) return "";
    const lord = this.names.person(leader);
    if (result?.winner === leader) return t("story.otherUnited", { lord });
    const [count = 0] = extentOf(end, leader);
    return count > 1 ? t("story.leader", { lord, count }) : "";
  }
}
