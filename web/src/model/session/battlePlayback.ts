import { computed, signal } from "@preact/signals";
import type { Event } from "../../api/types";
import { pace } from "../app/settings";
import { advance, type BattleClash, battleEventKinds, openingScene, type Scene } from "../game/battleScene";
import type { Feedback } from "./feedback";

const milliseconds: Partial<Record<Event["kind"], number>> = {
  battle_opened: 400,
  deployed: 110,
  unit_moved: 190,
  clashed: 560,
  bribed: 800,
  castle_held: 700,
};
const paceFactors = { slow: 2, normal: 1, fast: 0.4, off: 0 };
const spectatorPause = 1800;

const isOpening = ({ kind }: Event) => kind === "battle_opened";
const isStep = (event: Event) => isOpening(event) || battleEventKinds.includes(event.kind);

interface ShowOptions {
  /** The battle that the first events belong to, if it was already on the screen. */
  from?: Scene;
  /** Skips to the result of that battle. */
  skipFirst?: boolean;
  /** Whether a battle that opens is shown at all. */
  shows?: (scene: Scene) => boolean;
  /** Whether a battle's result waits to be dismissed. */
  waitsAtResult: (scene: Scene) => boolean;
}

/** Shows battles move by move, until the player skips them. */
export class BattlePlayback {
  /** Set while events are being shown. */
  readonly scene = signal<Scene | undefined>(undefined);
  /** The events of the battle that is being shown, up to the current move. */
  private readonly shown = signal<Event[]>([]);
  /** The events of the battle that waits for an answer, from its opening on. */
  private readonly live = signal<Event[]>([]);
  /** The events of the battle on the screen. */
  readonly log = computed(() => (this.scene.value ? this.shown.value : this.live.value));
  /** Whether the battle on the screen is the one that waits for an answer. */
  readonly showsLive = computed(() => this.log.value[0]?.id === this.live.value[0]?.id);
  readonly clash = signal<BattleClash | undefined>(undefined);
  /** More battles follow the one on the screen. */
  readonly hasMore = signal(false);

  private skipping: "nothing" | "battle" | "all" = "nothing";
  private wake?: () => void;
  /** Calls of `suspend` that are still in force. While there are any, nothing is shown or waited for. */
  private suspensions = 0;

  constructor(private readonly playSound: Feedback["playSound"]) {}

  /** Ends what is being shown, results too, and shows nothing more until the returned function is called. */
  suspend(): () => void {
    this.suspensions++;
    this.wake?.();
    return () => this.suspensions--;
  }

  /** Adds to the log of the battle that waits for an answer. Without any events, it empties it. */
  updateLiveLog(events?: Event[]): void {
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
    return this.wait(time * paceFactors[pace.value]);
  }

  private wait(time: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      if (time === 0 || this.suspensions > 0) resolve();
      else if (Number.isFinite(time)) setTimeout(resolve, time);
    });
  }

  /** The caller clears `scene` afterwards, together with showing what follows. */
  async show(events: Event[], { from, skipFirst, shows, waitsAtResult }: ShowOptions): Promise<void> {
    let scene = from;
    this.skipping = skipFirst ? "battle" : "nothing";
    const steps = events.filter(isStep);
    this.shown.value = this.live.value;
    for (const [i, event] of steps.entries()) {
      if (event.kind === "battle_opened") {
        scene = openingScene(event.data);
        if (shows && !shows(scene)) scene = undefined;
        this.shown.value = [];
        this.hasMore.value = steps.slice(i + 1).some(isOpening);
      } else if (scene) {
        scene = advance(scene, event);
      }
      if (!scene) continue;
      this.shown.value = [...this.shown.value, event];
      if (scene.result) await this.showResult(scene, waitsAtResult(scene));
      else await this.showStep(scene, event, i === steps.length - 1);
    }
  }

  private isWatched(): boolean {
    return this.skipping === "nothing" && this.suspensions === 0 && pace.value !== "off";
  }

  private async showStep(scene: Scene, event: Event, last: boolean) {
    const watching = this.isWatched();
    this.clash.value = watching ? scene.clash : undefined;
    if (!watching) return;
    if (event.kind === "clashed") this.playSound("clash");
    this.scene.value = scene;
    if (!last) await this.pause(milliseconds[event.kind] ?? 0);
  }

  private async showResult(scene: Scene, waits: boolean) {
    if (waits || this.isWatched()) {
      this.scene.value = scene;
      const skipsAll = this.skipping === "all";
      await (waits ? this.wait(Number.POSITIVE_INFINITY) : this.pause(spectatorPause));
      if (skipsAll) this.skipping = "all";
    }
    this.clash.value = undefined;
    if (this.skipping === "battle") this.skipping = "nothing";
  }
}
