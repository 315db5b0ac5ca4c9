import { signal } from "@preact/signals";
import type { Position } from "../../api/types";

/** Tracks the players who share this screen. */
export class HotSeat {
  /** Hides the game while the screen passes from one player to the next. */
  readonly hidden = signal(false);
  /** The seat that the screen was handed to out of turn, until its player says that he is there. */
  readonly handedTo = signal<number | undefined>(undefined);
  /** The seats at this screen that went out of the game while another was being shown. */
  readonly unseenEndings = signal<number[]>([]);

  constructor(private readonly holds: (seat: number) => boolean) {}

  /** Whether several people at this screen have secrets to keep from one another. */
  isShared({ summary, result }: Position): boolean {
    return !result && summary.players.filter(({ bot }, seat) => !bot && this.holds(seat)).length > 1;
  }

  /** Returns whether to show the ending now. Each player sees it once: when the game ends, or when he is out. */
  updateEndings(previous: Position | undefined, { view, result, bots }: Position): boolean {
    const wentOut = (seat: number) => view.players[seat]?.out && !previous?.view.players[seat]?.out;
    const fallen = bots.flatMap((bot, seat) => (!bot && this.holds(seat) && wentOut(seat) ? [seat] : []));
    // When a game is opened, those who are out have had their endings. Only the seat being shown gets its own again.
    const unseen = [...this.unseenEndings.value, ...fallen.filter((seat) => previous || seat === view.seat)];
    this.unseenEndings.value = unseen.filter((seat) => seat !== view.seat);
    return result ? !previous?.result : unseen.includes(view.seat);
  }
}
