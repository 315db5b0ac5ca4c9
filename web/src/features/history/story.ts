import type { Event } from "../../api/types";
import type { Names } from "../../model/game/names";
import { dateOf, language, list, type Parameters, t } from "../../model/i18n";
import { fiefCountsOf, greatestLords } from "./loadHistory";
import type { Outcome } from "./outcome";
import { type Dated, type Season, sameSeason } from "./seasons";

/** The events that a story is made from, beside those that move fiefs. */
export const storyKinds: Event["kind"][] = ["lord_died", "war_ended", "resigned"];

const when = ({ year, season }: Dated) => dateOf(year, season);
const isAfter = (a: Dated, b: Dated) => 4 * a.year + a.season > 4 * b.year + b.season;

/** The sentences that speak of a whole life, and so have another wording where its beginning is unknown. */
type LifeSentence = "firstConquest" | "noConquest" | "height" | "army" | "setback" | "noSetback";

/** Tells one lord's campaign from what happened in it. */
export class Story {
  readonly hero: number;
  /** When he died or resigned, or else the present. */
  readonly end: Dated;
  private readonly lord: string;
  /** The seasons up to his end. */
  private readonly life: Season[];
  /** Whether the game was imported from a save of the original, which holds no history. */
  private readonly resumed: boolean;

  constructor(
    private readonly names: Names,
    private readonly outcome: Outcome,
    private readonly seasons: Season[],
    private readonly events: Event[],
  ) {
    const { scenario, view } = names.position;
    this.hero = outcome.hero >= 0 ? outcome.hero : (greatestLords(seasons.slice(-1))[0] ?? -1);
    this.lord = names.person(this.hero);
    this.end = this.exitOf(this.hero) ?? view;
    this.life = seasons.filter((season) => !isAfter(season, this.end));
    this.resumed = !sameSeason({ year: scenario.year, season: 0 }, seasons[0]);
  }

  paragraphs(): string[] {
    return [
      [this.opening(), this.firstConquest()],
      [this.rivals(), this.height(), this.army(), this.setback()],
      [...this.otherPlayers(), this.close(), this.aftermath()],
    ]
      .map((sentences) => sentences.filter(Boolean).join(language.value === "ja" ? "" : " "))
      .filter(Boolean);
  }

  private lifeSentence(sentence: LifeSentence, parameters?: Parameters): string {
    return t(this.resumed ? `story.resumed.${sentence}` : `story.${sentence}`, parameters);
  }

  private all<Kind extends Event["kind"]>(kind: Kind) {
    return this.events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);
  }

  /** The computer plays on for a lord who has resigned, and that is no part of his story. */
  private beforeResigning(event: Event): boolean {
    const exit = this.exitOf(this.hero);
    return exit?.kind !== "resigned" || event.id < exit.id;
  }

  private get conquests() {
    return this.all("fief_taken").filter(
      (event) => event.data.to === this.hero && event.data.from !== this.hero && this.beforeResigning(event),
    );
  }

  private exitOf(person: number) {
    return this.all("resigned").find(({ data }) => data.person === person) ?? this.deathOf(person);
  }

  private deathOf(person: number) {
    return this.all("lord_died").find(({ data }) => data.person === person);
  }

  /** The war in which a lord died. */
  private lastWarOf(person: number) {
    const death = this.deathOf(person);
    if (death?.data.cause !== "invaded" && death?.data.cause !== "invading") return undefined;
    return this.all("war_ended")
      .filter((war) => sameSeason(war, death))
      .findLast(({ data }) => data[data.winner === "attacker" ? "defender" : "attacker"] === person);
  }

  private opening(): string {
    const first = this.seasons.find(({ owners }) => owners.includes(this.hero));
    if (!first) return "";
    const capital = first.capitals.find((fief) => first.owners[fief] === this.hero) ?? first.owners.indexOf(this.hero);
    const [fief, [held = 0]] = [this.names.fief(capital), fiefCountsOf([first], this.hero)];
    const land = held > 1 ? t("story.realm", { held, fief }) : fief;
    const facts = { lord: this.lord, land, count: first.capitals.length };
    return this.resumed && first === this.seasons[0]
      ? t("story.resumed.opening", { ...facts, date: when(first) })
      : t("story.opening", { ...facts, year: first.year });
  }

  private firstConquest(): string {
    const [first] = this.conquests;
    if (!first) return this.lifeSentence("noConquest");
    const [fief, rival] = [this.names.fief(first.data.fief), this.names.person(first.data.from)];
    return this.lifeSentence("firstConquest", { date: when(first), fief, rival });
  }

  private rivals(): string {
    const defeated = greatestLords(this.seasons).filter((person) => {
      const war = this.lastWarOf(person);
      return war?.data[war.data.winner] === this.hero && this.beforeResigning(war);
    });
    const greatest = defeated
      .slice(0, 3)
      .sort((a, b) => (this.deathOf(a)?.id ?? 0) - (this.deathOf(b)?.id ?? 0))
      .map((person) => t("story.rival", { rival: this.names.person(person), year: this.deathOf(person)?.year ?? 0 }));
    if (defeated.length === 0) return "";
    return t(defeated.length > 3 ? "story.manyRivals" : "story.rivals", {
      count: defeated.length,
      rivals: list(greatest),
    });
  }

  private height(): string {
    const counts = fiefCountsOf(this.life, this.hero);
    const count = Math.max(...counts);
    const all = this.names.position.scenario.fiefs.length;
    if (count === all) {
      const half = this.life[counts.findIndex((held) => 2 * held >= all)];
      return half && half !== this.life[0] ? t("story.half", { date: when(half) }) : "";
    }
    const peak = this.life[counts.indexOf(count)];
    // The opening has told what he began with.
    if (!peak || peak === this.life[0] || count <= 1) return "";
    return this.lifeSentence("height", { date: when(peak), count, all });
  }

  private army(): string {
    const men = this.life.map(({ realms }) => realms.find(({ person }) => person === this.hero)?.men ?? 0);
    const count = Math.max(...men);
    const peak = this.life[men.indexOf(count)];
    if (!peak || count === men[0]) return "";
    return this.lifeSentence("army", { men: count.toLocaleString("en"), count, year: peak.year });
  }

  /** The season in which he lost most fiefs, short of the one that killed him. */
  private setback(): string {
    const death = this.deathOf(this.hero);
    const losses = this.all("fief_taken").filter(
      (loss) => loss.data.from === this.hero && !sameSeason(loss, death) && this.beforeResigning(loss),
    );
    const seasons = losses.map((loss) => losses.filter((other) => sameSeason(loss, other)));
    const [worst] = seasons.sort((a, b) => b.length - a.length);
    if (!worst?.[0]) return death || this.conquests.length === 0 ? "" : this.lifeSentence("noSetback");
    const fiefs = list([...new Set(worst.map(({ data }) => this.names.fief(data.fief)))]);
    const rivals = list([...new Set(worst.map(({ data }) => this.names.person(data.to)))]);
    return this.lifeSentence("setback", { date: when(worst[0]), fiefs, rivals });
  }

  /** How a lord left the game, if he has. */
  private fateOf(person: number): string {
    const exit = this.exitOf(person);
    if (!exit) return "";
    const facts = { lord: this.names.person(person), date: when(exit) };
    if (exit.kind === "resigned") return t("story.resigned", facts);
    if (exit.data.cause === "living") return "";
    // The death names the fief that he marched from, and the war the one where he fell.
    const war = this.lastWarOf(person)?.data;
    const [fief, rival] = [this.names.fief(war?.target ?? exit.data.fief), this.names.person(war?.[war.winner] ?? -1)];
    return t(`story.death.${exit.data.cause}`, { ...facts, fief, rival });
  }

  /** A spectator is told each player's fate, whoever won. */
  private otherPlayers(): string[] {
    if (!this.outcome.spectator) return [];
    return this.names.position.view.players
      .map(({ person }) => person)
      .filter((person) => person !== this.hero)
      .sort((a, b) => (this.exitOf(a)?.id ?? 0) - (this.exitOf(b)?.id ?? 0))
      .map((person) => this.fateOf(person));
  }

  private close(): string {
    const { result, view, scenario, summary } = this.names.position;
    const date = when(view);
    if (result?.winner !== this.hero || this.exitOf(this.hero)) {
      if (summary.goal) return this.fateOf(this.hero); // The verdict tells how it ended.
      return this.fateOf(this.hero) || t(result ? "story.unfinished" : "story.goesOn", { date });
    }
    const last = this.conquests.at(-1);
    const united = { lord: this.lord, date, count: scenario.fiefs.length };
    if (!last || !sameSeason(last, view)) return t("story.united", united);
    return t("story.conquered", { ...united, rival: this.names.person(last.data.from) });
  }

  /** Who was strongest when the game stopped, or is so now. */
  private aftermath(): string {
    const end = this.seasons.slice(-1);
    const [leader] = greatestLords(end);
    const { result } = this.names.position;
    if (leader === undefined || leader === this.hero) return "";
    const lord = this.names.person(leader);
    if (result?.winner === leader) return t("story.otherUnited", { lord });
    const [count = 0] = fiefCountsOf(end, leader);
    return count > 1 ? t(result ? "story.leader" : "story.leaderNow", { lord, count }) : "";
  }
}
