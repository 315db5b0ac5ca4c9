import { computed, signal } from "@preact/signals";
import type { Event } from "../api/client";
import { pace } from "../settings";
import { play } from "../sound";
import type { BattleClash } from "./HexField";
import { advance, fieldEvents, openingScene, type Scene } from "./scene";

const milliseconds: Partial<Record<Event["kind"], number>> = {
  battle_opened: 400,
  deployed: 110,
  unit_moved: 190,
  clashed: 560,
  bribed: 800,
  castle_held: 700,
};
const slowness = { slow: 2, normal: 1, fast: 0.4, off: 0 };
const onlookersPause = 1800;

const isOpening = ({ kind }: Event) => kind === "battle_opened";
const isStep = (event: Event) => isOpening(event) || fieldEvents.includes(event.kind);

interface Showing {
  /** The battle that the first events belong to, if it was already on the screen. */
  from?: Scene;
  /** Goes straight to the result of that battle. */
  skipFirst?: boolean;
  /** Whether a battle that opens is shown at all. */
  shows?: (scene: Scene) => boolean;
  /** Whether a battle's result waits to be dismissed. */
  holds: (scene: Scene) => boolean;
}

/** Shows battles move by move, for as long as the player cares to watch. */
export class Stage {
  /** Set while events are being shown. */
  readonly scene = signal<Scene | undefined>(undefined);
  /** The events of the battle that is being shown, as far as they have been. */
  private readonly shown = signal<Event[]>([]);
  /** The events of the battle that waits for an answer, from its opening on. */
  private readonly live = signal<Event[]>([]);
  /** The events of the battle on the screen. */
  readonly log = computed(() => (this.scene.value ? this.shown.value : this.live.value));
  /** Whether that is the one that waits for an answer, and not an earlier or a later one. */
  readonly showsLive = computed(() => this.log.value[0]?.id === this.live.value[0]?.id);
  readonly clash = signal<BattleClash | undefined>(undefined);
  /** More battles follow the one on the screen. */
  readonly more = signal(false);

  private skipping: "nothing" | "battle" | "all" = "nothing";
  private wake?: () => void;
  /** While this is above 0, nothing is shown or waited for. */
  private hurries = 0;

  /** Ends what is being shown, results too, and shows nothing more until the returned function is called. */
  hurry(): () => void {
    this.hurries++;
    this.wake?.();
    return () => this.hurries--;
  }

  /** Adds to the log of the battle that waits for an answer. Without any events, it empties it. */
  follow(events?: Event[]): void {
    const known = events ? this.live.value : [];
    const added = events?.filter((event) => isStep(event) && event.id > (known.at(-1)?.id ?? -1)) ?? [];
    const all = [...known, ...added];
    this.live.value = all.slice(Math.max(0, all.findLastIndex(isOpening)));
  }

  skip(what: "battle" | "all" = "battle"): void {
    this.skipping = what;
    this.wake?.();
  }

  /** Waits, at the player's pace, unless skipped. */
  pause(time: number): Promise<void> {
    return this.wait(time * slowness[pace.value]);
  }

  private wait(time: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      if (time === 0 || this.hurries > 0) resolve();
      else if (Number.isFinite(time)) setTimeout(resolve, time);
    });
  }

  /** The caller clears `scene` afterwards, together with showing what follows. */
  async show(events: Event[], { from, skipFirst, shows, holds }: Showing): Promise<void> {
    let scene = from;
    this.skipping = skipFirst ? "battle" : "nothing";
    const steps = events.filter(isStep);
    this.shown.value = this.live.value;
    for (const [i, event] of steps.entries()) {
      if (event.kind === "battle_opened") {
        scene = openingScene(event.data);
        if (shows && !shows(scene)) scene = undefined;
        this.shown.value = [];
        this.more.value = steps.slice(i + 1).some(isOpening);
      } else if (scene) {
        scene = advance(scene, event);
      }
      if (!scene) continue;
      this.shown.value = [...this.shown.value, event];
      if (scene.result) await this.showResult(scene, holds(scene));
      else await this.showStep(scene, event, i === steps.length - 1);
    }
  }

  private isWatched(): boolean {
    return this.skipping === "nothing" && this.hurries === 0 && pace.value !== "off";
  }

  private async showStep(scene: Scene, event: Event, last: boolean) {
    const watching = this.isWatched();
    this.clash.value = watching ? scene.clash : undefined;
    if (!watching) return;
    if (event.kind === "clashed") play("clash");
    this.scene.value = scene;
    if (!last) await this.pause(milliseconds[event.kind] ?? 0);
  }

  private async showResult(scene: Scene, held: boolean) {
    if (held || this.isWatched()) {
      this.scene.value = scene;
      const skipsAll = this.skipping === "all";
      await (held ? this.wait(Number.POSITIVE_INFINITY) : this.pause(onlookersPause));
      if (skipsAll) this.skipping = "all";
    }
    this.clash.value = undefined;
    if (this.skipping === "battle") this.skipping = "nothing";
  }
}
