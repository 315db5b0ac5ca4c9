import { type ReadonlySignal, signal } from "@preact/signals";
import type { GameApi } from "../../api/game";
import type { BriefPosition, MatchSteward, Move, Position } from "../../api/types";

/** What the steward needs of a session. */
interface Game {
  api: GameApi;
  position: ReadonlySignal<Position | undefined>;
  move(move: Omit<Move, "revision">): Promise<boolean>;
  configure(request: (known: Position) => Promise<BriefPosition>): Promise<boolean>;
}

/** The steward's settings for the seat being shown, and the loop in which he plays the whole realm. */
export class Steward {
  readonly running = signal(false);

  constructor(private readonly game: Game) {}

  get settings(): MatchSteward {
    return this.game.position.value?.steward ?? { fiefs: [] };
  }

  runs(fief: number): boolean {
    const { all, fiefs, interior, kept } = this.settings;
    if (all || fiefs.includes(fief)) return true;
    return interior === true && !kept?.includes(fief) && this.game.position.value?.interior.includes(fief) === true;
  }

  fights({ source, target }: { source: number; target: number }): boolean {
    return this.running.value || this.runs(source) || this.runs(target);
  }

  configure(change: Partial<MatchSteward>): Promise<boolean> {
    return this.update(() => change);
  }

  setRuns(fief: number, on: boolean): Promise<boolean> {
    const withFief = (fiefs: number[], has: boolean) => [...fiefs.filter((i) => i !== fief), ...(has ? [fief] : [])];
    return this.update(({ steward: { fiefs, interior, kept = [] }, interior: inside }) =>
      interior && inside.includes(fief)
        ? { fiefs: withFief(fiefs, false), kept: withFief(kept, !on) }
        : { fiefs: withFief(fiefs, on) },
    );
  }

  /** Interior fiefs that were handed over one by one come under this choice too, and so return when the front reaches them. */
  setInterior(on: boolean): Promise<boolean> {
    return this.update(({ steward, interior }) => ({
      interior: on,
      kept: [],
      fiefs: steward.fiefs.filter((fief) => !interior.includes(fief)),
    }));
  }

  /** Only the steward's fiefs rally by themselves, so a steward who has none is given the interior. */
  setRally(rally: number | undefined): Promise<boolean> {
    return this.update(({ steward: { all, fiefs } }) =>
      rally !== undefined && !all && fiefs.length === 0 ? { rally, interior: true } : { rally },
    );
  }

  takeAllBack(): Promise<boolean> {
    return this.configure({ all: false, fiefs: [], interior: undefined, kept: undefined, rally: undefined });
  }

  /** Lets him give the order that the game waits for, if its fief is now his. */
  async takeTurn(): Promise<void> {
    const prompt = this.game.position.value?.prompt;
    if (prompt?.kind === "order" && this.runs(prompt.fief)) await this.game.move({ auto: "steward-asks" });
  }

  /**
   * Lets him play on, a season or two at a time, until he is stopped, has a question, or the game ends.
   * With consent, his first answer may be the war or the assassination that he asked about.
   */
  async run(hasConsent = false): Promise<void> {
    if (this.running.value) return;
    const { game } = this;
    this.running.value = true;
    for (let first = true; this.running.value && game.position.value?.prompt; first = false) {
      const { revision } = game.position.value;
      const moved = await game.move({ auto: first && hasConsent ? "steward" : "steward-asks" });
      if (!moved || game.position.value.revision === revision || !this.settings.all) break;
    }
    this.running.value = false;
  }

  /** The change is worked out when the request is sent, so that quick changes build on one another. */
  private update(change: (known: Position) => Partial<MatchSteward>): Promise<boolean> {
    const { game } = this;
    return game.configure((known) => game.api.setSteward(known, { ...known.steward, ...change(known) }));
  }
}
