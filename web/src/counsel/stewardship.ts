import { signal } from "@preact/signals";
import { api, got, type MatchSteward, type StrategistAdvice } from "../api/client";
import type { Session } from "../game/session";

/** What the open seat has handed to its steward, and the run in which he plays the whole realm. */
export class Stewardship {
  readonly running = signal(false);

  constructor(private readonly session: Session) {}

  get terms(): MatchSteward {
    return this.session.position.value?.steward ?? { fiefs: [] };
  }

  runs(fief: number): boolean {
    return this.terms.all === true || this.terms.fiefs.includes(fief);
  }

  advice(signal?: AbortSignal): Promise<StrategistAdvice[]> {
    const params = this.session.params(this.session.position.value?.view.seat);
    return got(api.GET("/api/v1/games/{id}/advice", { params, signal }));
  }

  appoint(change: Partial<MatchSteward>): Promise<boolean> {
    return this.update(() => change);
  }

  setRuns(fief: number, on: boolean): Promise<boolean> {
    return this.update(({ fiefs }) => ({ fiefs: [...fiefs.filter((other) => other !== fief), ...(on ? [fief] : [])] }));
  }

  takeAllBack(): Promise<boolean> {
    return this.appoint({ all: false, fiefs: [] });
  }

  /**
   * Lets him play on, a season or two at a time, until he is stopped, has a question, or the game ends.
   * With leave, his first answer may be the war or the assassin that he has asked for.
   */
  async run(hasLeave = false): Promise<void> {
    if (this.running.value) return;
    const { session } = this;
    this.running.value = true;
    for (let first = true; this.running.value && session.position.value?.prompt; first = false) {
      const { revision } = session.position.value;
      const moved = await session.move({ auto: first && hasLeave ? "steward" : "steward-asks" });
      if (!moved || session.position.value.revision === revision || !this.terms.all) break;
    }
    this.running.value = false;
  }

  /** The change is worked out when its turn comes, so that quick ones build on one another. */
  private update(change: (terms: MatchSteward) => Partial<MatchSteward>): Promise<boolean> {
    return this.session.arrange((params) =>
      got(api.PUT("/api/v1/games/{id}/steward", { params, body: { ...this.terms, ...change(this.terms) } })),
    );
  }
}
