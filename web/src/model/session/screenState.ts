import { batch, signal } from "@preact/signals";
import type { Event, Position, RulesOption, ViewPrompt } from "../../api/types";
import { orderName } from "../game/commands";
import type { Draft } from "../game/orderDraft";

export type DialogName =
  | "realm"
  | "rivals"
  | "land"
  | "chronicle"
  | "timeline"
  | "review"
  | "rules"
  | "menu"
  | "adviser"
  | "table"
  | "ending"
  | "share";

export const layers = ["lords", "armies", "wealth", "ties", "threats"] as const;
export type Layer = (typeof layers)[number];

/** What the player has opened, picked or half filled in. */
export class ScreenState {
  readonly draft = signal<Draft | undefined>(undefined);
  /** While an order is planned ahead, a made-up prompt that lets the usual menu and forms fill it in. */
  readonly planPrompt = signal<ViewPrompt | undefined>(undefined);
  /** The fief that is picked on the map. */
  readonly selected = signal<number | undefined>(undefined);
  /** While this is set, the map shows these fiefs, wherever the player had left it. */
  readonly spotlight = signal<number[] | undefined>(undefined);
  readonly layer = signal<Layer>("lords");
  readonly dialog = signal<DialogName | undefined>(undefined);

  startPlanning(fief: number, menu: RulesOption[]): void {
    batch(() => {
      this.draft.value = this.selected.value = this.dialog.value = undefined;
      this.planPrompt.value = { kind: "order", fief, other: -1, gold: 0, menu };
    });
  }

  stopPlanning(): void {
    this.planPrompt.value = this.draft.value = undefined;
  }

  /** Drops what a new position has made obsolete, and selects a fief that was just spied on. */
  update(previous: Position | undefined, position: Position, news: Event[]): void {
    this.updateDraft(previous, position);
    const spied = news.findLast((event) => event.kind === "viewed")?.data.fief;
    if (spied !== undefined || (position.prompt && position.revision !== previous?.revision))
      this.selected.value = spied;
  }

  /** What others do must not take a half-filled form away. A plan whose turn has come becomes the order itself. */
  private updateDraft(previous: Position | undefined, { prompt, revision, view }: Position) {
    const [draft, planning] = [this.draft.value, this.planPrompt.value];
    const sameSeat = previous?.view.seat === view.seat;
    const hasNewPrompt = prompt && revision !== previous?.revision;
    if (sameSeat && planning && !hasNewPrompt && view.fiefs[planning.fief]?.mine) return;
    const stillApplies = sameSeat && (planning ? planning.fief === prompt?.fief : previous.revision === revision);
    const option = draft && prompt?.menu?.find((other) => orderName(other) === orderName(draft.option));
    this.planPrompt.value = undefined;
    this.draft.value = stillApplies && option ? { ...draft, option } : undefined;
  }
}
