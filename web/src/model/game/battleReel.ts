import type { Event } from "../../api/types";
import { advance, openingScene, type Scene } from "./battleScene";

/** One battle's events, and the scene after any number of them. Scenes are worked out when they are first wanted. */
export class Reel {
  private readonly scenes: Scene[] = [];
  /** The fewest events after which a scene is known. */
  readonly first: number;

  /** `known` is the scene after so many of the events. It is needed unless they begin with the opening. */
  constructor(
    readonly events: Event[],
    known?: { after: number; scene: Scene },
  ) {
    const [opening] = events;
    if (opening?.kind === "battle_opened") this.scenes[1] = openingScene(opening.data);
    if (known) this.scenes[known.after] = known.scene;
    this.first = opening?.kind === "battle_opened" ? 1 : (known?.after ?? 0);
  }

  sceneAfter(count: number): Scene {
    const [scene, event] = [this.scenes[count], this.events[count - 1]];
    if (scene) return scene;
    if (!event) throw new Error("a battle has no opening");
    this.scenes[count] = advance(this.sceneAfter(count - 1), event);
    return this.scenes[count];
  }

  /** The next place in a direction at which something happens on the field. */
  stepFrom(count: number, direction: 1 | -1): number {
    let next = count + direction;
    while (this.events[next - 1]?.kind === "day_ended") next += direction;
    return Math.min(this.events.length, Math.max(this.first, next));
  }
}
