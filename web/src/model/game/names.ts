import type { Position, ViewLord } from "../../api/types";
import { nameOf, t, tryT } from "../i18n";
import { landOf, looksIn } from "../looks/gameLooks";
import { type Look, type Looks, ownLook, settleLooks } from "../looks/looks";
import type { Cell } from "./battleScene";

/** Turns a game's numbers into names. */
export class Names {
  private looks?: Looks;

  constructor(readonly position: Position) {}

  /** For drawing the land as it once was, when other houses were neighbours. */
  withOwners(owners: number[]): Names {
    const names = new Names(this.position);
    names.looks = settleLooks(landOf(this.position, owners), looksIn(this.position));
    return names;
  }

  fief(fief: number): string {
    const place = this.position.scenario.fiefs[fief];
    return place ? nameOf(place) : "";
  }

  /** A lord's name; rebels have none. */
  person(person: number): string {
    const name = this.position.people[person];
    return name ? nameOf(name) : t("rebels");
  }

  /** What a crest, a portrait and a colour are drawn from. */
  house(person: number): { clan: string; lord: number; name: string } & Look {
    const { clan = "Rebels", name = "" } = this.position.people[person] ?? {};
    this.looks ??= looksIn(this.position);
    return { clan, lord: Math.max(0, person), name, ...(this.looks[person] ?? ownLook(this.position, person)) };
  }

  portrait(person: number) {
    return { ...this.house(person), age: this.age(person) ?? 30 };
  }

  /** A lord's age in a year, counted from the last report or from the scenario. A new lord's is unknown until he is seen. */
  age(person: number, year = this.position.view.year): number | undefined {
    const { scenario, view } = this.position;
    const [report, founder] = [this.lord(person)?.report, scenario.lords[person]];
    if (report) return report.age + year - (report.date > 0 ? Math.floor(report.date / 4) : view.year);
    return founder?.name ? founder.age + Math.max(0, year - scenario.year) : undefined;
  }

  /** The name of a seat's lord. */
  seatLord(seat: number): string {
    return this.person(this.position.view.players[seat]?.person ?? -1);
  }

  lord(person: number): ViewLord | undefined {
    return this.position.view.lords.find((lord) => lord.person === person);
  }

  ownerOf(fief: number): number {
    return this.position.view.fiefs[fief]?.person ?? -1;
  }

  /** The lord of the seat being shown, or -1 for a spectator. */
  get me(): number {
    const { players, seat } = this.position.view;
    return players[seat]?.person ?? -1;
  }

  /** Whether a person is the seat's lord. Unlike a comparison with `me`, it is false of rebels. */
  isMe(person: number): boolean {
    return person >= 0 && person === this.me;
  }
}

/** "C4": the column from the west, and the row from the north. */
export const cellName = ([x, y]: Cell): string => `${String.fromCharCode("A".charCodeAt(0) + x)}${y + 1}`;

export const unitKind = (unit: number): string => tryT(`unit.${unit}`) ?? "";

export const unitName = (unit: number): string => `${unitKind(unit)} ${unit + 1}`;
