import type { Event, Position } from "../../api/types";
import { liveScene, type Scene } from "../game/battleScene";
import { Names } from "../game/names";
import type { BattlePlayback } from "./battlePlayback";
import type { Cutscenes } from "./cutscenes";
import type { MapEffects } from "./mapEffects";

type War = Pick<Scene, "source" | "target">;

/** Decides what to animate between two positions: battles and the scenes that explain them, then effects on the map. */
export class Animator {
  /** The ids of events that were already shown at this screen, to whichever seat. */
  private readonly shown = new Set<number>();

  constructor(
    private readonly playback: BattlePlayback,
    private readonly mapEffects: MapEffects,
    private readonly cutscenes: Cutscenes,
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
    // After Honno-ji, the seat has another lord than the one who fought.
    const isMine = (person: number) => names.isMe(person) || new Names(before).isMe(person);
    const { cutscenes, playback } = this;
    cutscenes.beginMove(before, after);
    const opening = events.find((event) => event.kind === "battle_opened");
    if (opening && !before.view.battle && !this.isStewards(opening.data)) {
      const time = this.mapEffects.march(opening.data);
      // A scene shows the march itself.
      if (!cutscenes.explains(opening, before, after)) await playback.pause(time);
    }
    await playback.show(events, {
      from: before.view.battle && liveScene(before.view.battle),
      skipFirst: skipFirstBattle,
      shows: (scene) => !this.isStewards(scene),
      waitsAtResult: (scene) => isMine(scene.attacker.person) || isMine(scene.defender.person),
      beforeBattle: (event) => cutscenes.beforeBattle(event, before, after, () => playback.suspended),
    });
    if (!playback.suspended) await cutscenes.beforeEnding(before, after);
    const queue = playback.suspended ? [] : cutscenes.scenesAfter(after);
    return () => {
      this.playback.scene.value = undefined;
      if (events.length > 0) this.mapEffects.show(events, names);
      cutscenes.setQueue(queue);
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
