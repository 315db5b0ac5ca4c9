import type { Position, ViewLord } from "../api/client";
import { nameOf, t } from "../i18n";

/** Turns a game's numbers into names. */
export class Names {
  constructor(readonly position: Position) {}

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
  house(person: number): { clan: string; lord: number; name: string } {
    const { clan = "Rebels", name = "" } = this.position.people[person] ?? {};
    return { clan, lord: Math.max(0, person), name };
  }

  lord(person: number): ViewLord | undefined {
    return this.position.view.lords.find((lord) => lord.person === person);
  }

  ownerOf(fief: number): number {
    return this.position.view.fiefs[fief]?.person ?? -1;
  }

  /** The lord of the seat that looks, or -1 for an onlooker. */
  get me(): number {
    const { players, seat } = this.position.view;
    return players[seat]?.person ?? -1;
  }

  /** Whether a person is the seat's lord. Unlike a comparison with `me`, it is false of rebels. */
  isMe(person: number): boolean {
    return person >= 0 && person === this.me;
  }
}
