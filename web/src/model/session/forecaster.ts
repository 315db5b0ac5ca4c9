import { signal } from "@preact/signals";
import type { GameApi } from "../../api/game";
import { problemOf } from "../../api/problems";
import type { Position, ViewOutlook } from "../../api/types";

const retryDelay = 3000;

/** Keeps a seat's forecasts up to date. They cost the server more than a move, so a waiting seat requests few. */
export class Forecaster {
  readonly outlook = signal<ViewOutlook | undefined>(undefined);

  private seat?: number;
  /** What the latest request depended on. It is sent again only when this changes. */
  private inputs?: string;
  private request?: AbortController;

  constructor(private readonly api: GameApi) {}

  update({ view, prompt, revision }: Position): void {
    if (view.seat !== this.seat) {
      this.stop();
      this.seat = view.seat;
      this.outlook.value = undefined;
    }
    const inputs = JSON.stringify([prompt && revision, view.year, view.season, view.at_auction, view.fiefs]);
    if (view.battle || inputs === this.inputs) return;
    this.stop();
    this.inputs = inputs;
    this.request = new AbortController();
    void this.fetch(view.seat, this.request.signal);
  }

  stop(): void {
    this.request?.abort();
    this.inputs = undefined;
  }

  private async fetch(seat: number, signal: AbortSignal) {
    try {
      this.outlook.value = await this.api.outlook(seat, signal);
    } catch (error) {
      if (signal.aborted) return;
      // The game plays without its forecasts, so a failure only leaves them out.
      this.outlook.value = this.inputs = undefined;
      if (problemOf(error).status !== 429) return;
      setTimeout(() => signal.aborted || this.fetch(seat, signal), retryDelay * (1 + Math.random()));
    }
  }
}
