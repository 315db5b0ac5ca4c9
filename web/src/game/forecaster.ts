import { signal } from "@preact/signals";
import { api, got, type Position, problemOf, type ViewOutlook } from "../api/client";

const retryDelay = 3000;

/** Keeps a seat's outlook fresh. An outlook costs the server more than a move, so a waiting seat asks for few. */
export class Forecaster {
  readonly outlook = signal<ViewOutlook | undefined>(undefined);

  private seat?: number;
  /** What the latest request was made from. */
  private basis?: string;
  private request?: AbortController;

  follow({ id, view, prompt, revision }: Position): void {
    if (view.seat !== this.seat) {
      this.stop();
      this.seat = view.seat;
      this.outlook.value = undefined;
    }
    const basis = JSON.stringify([prompt && revision, view.year, view.season, view.at_auction, view.fiefs]);
    if (view.battle || basis === this.basis) return;
    this.stop();
    this.basis = basis;
    this.request = new AbortController();
    void this.fetch(id, view.seat, this.request.signal);
  }

  stop(): void {
    this.request?.abort();
    this.basis = undefined;
  }

  private async fetch(id: string, seat: number, signal: AbortSignal) {
    try {
      const params = { path: { id }, query: { seat } };
      this.outlook.value = await got<ViewOutlook>(api.GET("/api/v1/games/{id}/outlook", { params, signal }));
    } catch (error) {
      if (signal.aborted) return;
      // The game plays without its forecasts, so a failure only leaves them out.
      this.outlook.value = this.basis = undefined;
      if (problemOf(error).status !== 429) return;
      setTimeout(() => signal.aborted || this.fetch(id, seat, signal), retryDelay * (1 + Math.random()));
    }
  }
}
