import type { Event, Position } from "../../api/types";
import { liveScene, type Scene } from "../game/battleScene";
import { Names } from "../game/names";
import type { BattlePlayback } from "./battlePlayback";
import type { MapEffects } from "./mapEffects";

type War = Pick<Scene, "source" | "target">;

/** Decides what to animate between one position and the next: marches and battles first, then effects on the map. */
export class Animator {
  /** The ids of events that were already shown at this screen, to whichever seat. */
  private readonly shown = new Set<number>();

  constructor(
    private readonly playback: BattlePlayback,
    private readonly mapEffects: MapEffects,
    /** The steward's battles are not shown. They can be played back from the news. */
    private readonly isStewards: (war: War) => boolean,
  ) {}

  /**
   * Shows the battles that led to a position. It returns a function that ends the animation, which the caller runs as
   * it shows that position, so that the old one never flashes up between them.
   */
  async play(before: Position, after: Position, skipFirstBattle = false): Promise<() => void> {
    const events = after.events.filter(({ id }) => !this.shown.has(id));
    for (const { id } of events) this.shown.add(id);
    const names = new Names(after);
    const opening = events.find((event) => event.kind === "battle_opened");
    if (opening && !before.view.battle && !this.isStewards(opening.data))
      await this.playback.pause(this.mapEffects.march(opening.data));
    await this.playback.show(events, {
      from: before.view.battle && liveScene(before.view.battle),
      skipFirst: skipFirstBattle,
      shows: (scene) => !this.isStewards(scene),
      waitsAtResult: (scene) => names.isMe(scene.attacker.person) || names.isMe(scene.defender.person),
    });
    return () => {
      this.playback.scene.value = undefined;
      if (events.length > 0) this.mapEffects.show(events, names);
    };
  }

  /** Shows a past battle again. */
  async replay(events: Event[]): Promise<void> {
    await this.playback.show(events, { waitsAtResult: () => true });
    this.playback.scene.value = this.playback.clash.value = undefined;
  }

  /** Forgets what was shown. After an undo, new events reuse the ids of the old ones. */
  reset(): void {
    this.shown.clear();
    this.playback.updateLiveLog();
    this.playback.clash.value = undefined;
  }
}
