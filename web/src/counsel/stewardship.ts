import { signal } from "@preact/signals";
import { api, type BriefPosition, got, type MatchSteward, type StrategistAdvice } from "../api/client";
import type { Session } from "../game/session";
import { isHostile } from "./words";

/** What the open seat has handed to its steward, and the run in which he plays the whole realm. */
export class Stewardship {
  readonly terms = signal<MatchSteward>({ fiefs: [] });
  readonly running = signal(false);

  constructor(private readonly session: Session) {}

  runs(fief: number): boolean {
    return this.terms.value.all === true || this.terms.value.fiefs.includes(fief);
  }

  async read(seat: number): Promise<void> {
    const request = api.GET("/api/v1/games/{id}/steward", { params: this.session.params(seat) });
    this.terms.value = seat < 0 ? { fiefs: [] } : await got(request);
  }

  advice(signal?: AbortSignal): Promise<StrategistAdvice[]> {
    const params = this.session.params(this.session.position.value?.view.seat);
    return got(api.GET("/api/v1/games/{id}/advice", { params, signal }));
  }

  appoint(change: Partial<MatchSteward>): Promise<boolean> {
    const body = { ...this.terms.value, ...change };
    return this.session.arrange(async (params) => {
      const position = await got<BriefPosition>(api.PUT("/api/v1/games/{id}/steward", { params, body }));
      this.terms.value = body;
      return position;
    });
  }

  /** Lets him play on, a season or two at a time, until he is stopped, has a question, or the game ends. */
  async run(): Promise<void> {
    this.running.value = true;
    while (
      this.running.value &&
      (await this.session.move({ auto: "steward" })) &&
      this.session.position.value?.prompt
    ) {
      const [next] = this.terms.value.asks_first ? await this.advice().catch(() => []) : [];
      if (!this.terms.value.all || (next && isHostile(next.answer))) break;
    }
    this.running.value = false;
  }
}
