import { batch, computed, signal } from "@preact/signals";
import type { Event } from "../../api/types";
import { pace } from "../app/settings";
import { Reel } from "../game/battleReel";
import { type BattleClash, battleEventKinds, type Scene } from "../game/battleScene";
import type { Feedback } from "./feedback";

const milliseconds: Partial<Record<Event["kind"], number>> = {
  battle_opened: 400,
  deployed: 110,
  unit_moved: 190,
  clashed: 560,
  bribed: 800,
  castle_held: 700,
};
export const paceFactors = { slow: 2, normal: 1, fast: 0.4, off: 0 };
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
  /** Awaited before anything is drawn of a battle that opens. */
  beforeBattle?: (opening: Event) => Promise<void>;
}

/** What the player can do to a battle that is being shown. All but "play" and "restart" leave it paused. */
export type Control = "pause" | "play" | "back" | "on" | "restart";

/** Shows battles move by move, under the player's control. */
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
  readonly paused = signal(false);

  private skipping: "nothing" | "battle" | "all" = "nothing";
  /** The player has used a control in this battle, so it is shown even if he has chosen to skip battles. */
  private controlled = false;
  private wake?: (control?: Control) => void;
  /** Calls of `suspend` that are still in force. While there are any, nothing is shown or waited for. */
  private suspensions = 0;

  constructor(private readonly playSound: Feedback["playSound"]) {}

  get suspended(): boolean {
    return this.suspensions > 0;
  }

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
    if (this.skipping !== "all") this.skipping = what;
    this.controlled = false;
    this.wake?.();
  }

  control(control: Control): void {
    this.wake?.(control);
  }

  /** Waits, at the player's pace, unless skipped. */
  async pause(time: number): Promise<void> {
    await this.wait(time * paceFactors[pace.value]);
  }

  private wait(time: number): Promise<Control | undefined> {
    return new Promise((resolve) => {
      this.wake = resolve;
      if (time === 0 || this.suspended) resolve(undefined);
      else if (Number.isFinite(time)) setTimeout(() => resolve(undefined), time);
    });
  }

  /** The caller clears `scene` afterwards, together with showing what follows. */
  async show(events: Event[], { from, skipFirst, shows, waitsAtResult, beforeBattle }: ShowOptions): Promise<void> {
    this.skipping = skipFirst ? "battle" : "nothing";
    const battles: Event[][] = [[]];
    for (const event of events.filter(isStep)) {
      if (isOpening(event)) battles.push([]);
      battles.at(-1)?.push(event);
    }
    for (const [i, steps] of battles.entries()) {
      const [first] = steps;
      if (!first || (i === 0 && !from)) continue;
      const earlier = i === 0 ? this.live.value : [];
      const known = i === 0 && from ? { after: earlier.length, scene: from } : undefined;
      const reel = new Reel([...earlier, ...steps], known);
      if (i > 0 && shows && !shows(reel.sceneAfter(1))) continue;
      const waits = waitsAtResult(reel.sceneAfter(earlier.length + 1));
      if (i > 0 && (waits || this.isWatched())) await beforeBattle?.(first);
      this.hasMore.value = i < battles.length - 1;
      await this.showReel(reel, earlier.length + 1, waits);
    }
  }

  private isWatched(): boolean {
    return !this.suspended && (this.controlled || (this.skipping === "nothing" && pace.value !== "off"));
  }

  private async showReel(reel: Reel, start: number, waitsAtResult: boolean) {
    const end = reel.events.length;
    const ends = reel.events.at(-1)?.kind === "battle_closed";
    this.clash.value = undefined;
    for (let at = start, before = start - 1; at <= end; ) {
      if (!this.isWatched()) {
        at = end;
        this.clash.value = undefined;
        if (!(ends && waitsAtResult)) break;
      }
      const event = reel.events[at - 1];
      this.draw(reel, at, at > before && event?.kind === "clashed");
      const time = at < end ? ((event && milliseconds[event.kind]) ?? 0) : ends ? spectatorPause : 0;
      const waits = this.paused.value || (at === end && ends && waitsAtResult);
      const control = await this.wait(
        waits ? Number.POSITIVE_INFINITY : time * (paceFactors[pace.value] || paceFactors.fast),
      );
      before = at;
      at = this.follow(control, reel, at);
    }
    this.paused.value = this.controlled = false;
    if (ends) this.clash.value = undefined;
    if (ends && this.skipping === "battle") this.skipping = "nothing";
  }

  /** Returns the place to show next. Past the end, the battle is done with. */
  private follow(control: Control | undefined, reel: Reel, at: number): number {
    this.paused.value = control !== undefined && control !== "play" && control !== "restart";
    if (!control) return at + 1;
    this.controlled = true;
    if (control === "back") return reel.stepFrom(at, -1);
    if (control === "restart") return reel.first;
    if (control === "pause") return at;
    return at === reel.events.length ? at + 1 : reel.stepFrom(at, 1);
  }

  private draw(reel: Reel, at: number, strikes: boolean) {
    const scene = reel.sceneAfter(at);
    if (strikes) this.playSound("clash");
    batch(() => {
      this.shown.value = reel.events.slice(0, at);
      this.scene.value = scene;
      // A clash outlasts its step while the battle plays, so that its figures can be read.
      if (strikes || this.paused.value) this.clash.value = scene.clash;
    });
  }
}
