import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Event, Position } from "../../api/types";
import { gameMemory } from "../app/gameMemory";
import { pace, showsScenes } from "../app/settings";
import { backdropAt } from "../game/backdrop";
import { firstId, type Happening, happeningsOf, isUndecided, lastId, partiesOf } from "../game/happenings";
import { greatest, importanceOf, maxScenes, ownImportance } from "../game/importance";
import { Names } from "../game/names";
import type { ScreenState } from "./screenState";

/** How long a scene stays, if it does not wait for the player. */
const sceneTimes = { slow: 7000, normal: 4500, fast: 2800, off: 2800 };

/** For each seat of a game, the first event whose scene it has not been through. */
const firstUnseen = gameMemory(
  "scenesSeen.1",
  (value): value is Record<number, number> => value instanceof Object && Object.values(value).every(Number.isInteger),
);

const isOver = ({ result, view }: Position) => result !== undefined || view.players[view.seat]?.out === true;

/** What the scenes need of a session. */
interface Game {
  position: ReadonlySignal<Position | undefined>;
  screen: ScreenState;
  steward: { running: ReadonlySignal<boolean> };
  log: { news: ReadonlySignal<Event[]> };
  playsMoves: boolean;
  connection?: unknown;
  holds(seat: number): boolean;
}

export interface Cutscene {
  happening: Happening;
  /** The milliseconds after which it ends by itself. */
  time?: number;
  /** It takes the place of the prompt or the battle. Otherwise the game can be played beside it. */
  comesFirst: boolean;
  /** How many more are waiting. */
  more: number;
}

/** The scenes of great events. One that leads to a battle or an ending holds up the animation; the rest wait in a queue. */
export class Cutscenes {
  private readonly queue = signal<Happening[]>([]);
  private readonly interlude = signal<(Cutscene & { backdrop: Position; end: () => void }) | undefined>(undefined);
  /** The event up to which this move's interludes have told the story. */
  private toldUpTo = -1;
  /** The first event of the last war that was shown on the field. */
  private lastShownWar?: number;

  /** The position to draw in place of the game's, during an interlude. */
  readonly backdrop = computed(() => this.interlude.value?.backdrop);
  readonly current = computed((): Cutscene | undefined => this.interlude.value ?? this.firstInQueue());

  constructor(private readonly game: Game) {}

  private get enabled(): boolean {
    return showsScenes.value && this.game.playsMoves;
  }

  private firstInQueue(): Cutscene | undefined {
    const [happening, ...rest] = this.queue.value;
    if (!happening || !this.enabled) return undefined;
    const { position, screen, steward } = this.game;
    if (steward.running.value) return { happening, more: rest.length, comesFirst: false, time: sceneTimes[pace.value] };
    if (screen.draft.value || screen.planPrompt.value || screen.selected.value !== undefined) return undefined;
    // A question or a hand-over would compete with the scene for Enter.
    const { view, prompt, awaited = -1 } = position.value ?? {};
    const comesFirst = view?.battle !== undefined || (prompt ? prompt.kind !== "order" : this.game.holds(awaited));
    return { happening, more: rest.length, comesFirst };
  }

  /** Ends the scene on the screen. */
  next(): void {
    if (this.interlude.value) this.endInterlude();
    else this.setQueue(this.queue.value.slice(1));
  }

  skipAll(): void {
    this.endInterlude();
    this.setQueue([]);
  }

  endInterlude(): void {
    this.interlude.value?.end();
  }

  /** A player who has moved on has no more use for the scenes that he left waiting. */
  beginMove(before: Position, after: Position): void {
    const movedOn = before.prompt && after.revision !== before.revision && !this.game.steward.running.value;
    if (movedOn && this.queue.value.length > 0) this.queue.value = [];
    [this.toldUpTo, this.lastShownWar] = [-1, undefined];
  }

  /** Whether a battle gets a scene first. The player knows why it is fought if he has just given the order. */
  explains(opening: Event, before: Position, after: Position): boolean {
    const war = this.canHoldUp() ? this.newIn(after, opening.id).at(-1) : undefined;
    if (!war || !isUndecided(war)) return false;
    const { order } = war;
    return !order || Boolean(order.by) || before.prompt?.fief !== order.fief || firstId(war) !== after.events[0]?.id;
  }

  /** Shows what the seat has won or lost since the last battle, and then why this one is fought. */
  async beforeBattle(opening: Event, before: Position, after: Position, isCutShort: () => boolean): Promise<void> {
    const happenings = this.newIn(after, opening.id);
    const war = happenings.pop();
    if (!war || isCutShort() || !this.explains(opening, before, after)) return;
    const names = new Names(after);
    const own = happenings.filter(
      (other) => lastId(other) > this.toldUpTo && importanceOf(other, names) > ownImportance,
    );
    [this.toldUpTo, this.lastShownWar] = [opening.id, firstId(war)];

    const time = sceneTimes[pace.value];
    for (const happening of greatest(own, names, maxScenes - 1))
      if (!isCutShort()) await this.holdUp(happening, before, after, time);
    const isAttacked = names.isMe(partiesOf(war).loser);
    if (!isCutShort()) await this.holdUp(war, before, after, isAttacked ? undefined : time / 2);
  }

  /** Shows how the seat's game has ended, if it just has. */
  async beforeEnding(before: Position, after: Position): Promise<void> {
    if (isOver(before) || !isOver(after) || !this.canHoldUp()) return;
    const names = new Names(after);
    const last = this.newIn(after).findLast((happening) => importanceOf(happening, names) > ownImportance);
    if (last) await this.holdUp(last, before, after);
  }

  /** The queue for a position that follows from the last. Call it before the log has that position's events. */
  scenesAfter(after: Position): Happening[] {
    if (!this.enabled || isOver(after)) return [];
    const names = new Names(after);
    const added = this.newIn(after).filter((happening) => {
      // The steward wins fiefs faster than they could be read about.
      if (this.game.steward.running.value && !happening.death && !happening.treachery) return false;
      const isTold = lastId(happening) <= this.toldUpTo && importanceOf(happening, names) > ownImportance;
      const wasWatched = firstId(happening) === this.lastShownWar || firstId(happening) < (after.events[0]?.id ?? 0);
      return !isTold && needsScene(happening, names, wasWatched);
    });
    const waiting = this.queue.value.filter((happening) => !isUndecided(happening) || after.view.battle);
    // The scene on the screen is not snatched away for a greater one.
    const kept = waiting.splice(0, 1);
    return [...kept, ...greatest([...waiting, ...added], names, maxScenes - kept.length)];
  }

  /** Queues what a seat has yet to see, once its game is opened. A browser that is new to the game only explains a battle. */
  open(events: Event[], isUnhidden: boolean): void {
    const position = this.game.position.value;
    if (!position) return;
    const names = new Names(position);
    const from = firstUnseen.get(position.id)?.[position.view.seat];
    // Two players at one screen fight with both looking on, and neither may learn of the other's orders.
    const told = isUnhidden && position.view.battle ? events.filter(({ kind }) => kind !== "ordered") : events;
    const unseen = happeningsOf(this.enabled && !isOver(position) ? told : []).filter(
      (happening) =>
        (from === undefined ? isUndecided(happening) : lastId(happening) >= from) &&
        needsScene(happening, names, from !== undefined && firstId(happening) < from && !isUndecided(happening)),
    );
    this.setQueue(greatest(unseen, names));
  }

  /** Replaces the queue, once the game has the position that it belongs to. */
  setQueue(queue: Happening[]): void {
    if (queue.length > 0 || this.queue.value.length > 0) this.queue.value = queue;
    const position = this.game.position.value;
    if (!position || !this.game.playsMoves) return;
    const unseen = queue[0] ? firstId(queue[0]) : position.event_count;
    firstUnseen.set(position.id, { ...firstUnseen.get(position.id), [position.view.seat]: unseen });
  }

  /** The happenings that a position's events began or added to, as they stood at an event. */
  private newIn({ events }: Position, upTo = Number.POSITIVE_INFINITY): Happening[] {
    const from = events[0]?.id ?? Number.POSITIVE_INFINITY;
    const known = [...this.game.log.news.value.filter(({ id }) => id < from), ...events];
    return happeningsOf(known.filter(({ id }) => id <= upTo)).filter((happening) => lastId(happening) >= from);
  }

  /** A tab that is out of sight keeps its scenes in the queue, for when the player is back. */
  private canHoldUp(): boolean {
    return this.enabled && !(this.game.connection && document.hidden);
  }

  /** Without a time, it waits for the player. Online it never does, since others wait for him and his clock runs. */
  private holdUp(happening: Happening, before: Position, after: Position, time?: number): Promise<void> {
    const limit = time ?? (this.game.connection ? sceneTimes[pace.value] : undefined);
    const backdrop = backdropAt(happening.events.at(-1) ?? happening.events[0], before, after);
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        this.interlude.value = undefined;
        resolve();
      };
      const timer = limit === undefined ? undefined : setTimeout(end, limit);
      this.interlude.value = { happening, backdrop, end, time: limit, comesFirst: true, more: 0 };
    });
  }
}

/** Of the seat's affairs that changed nothing, only an invasion of its land that it has not watched needs a scene. */
function needsScene(happening: Happening, names: Names, wasWatched: boolean): boolean {
  const { war } = happening;
  const isAttacked = war !== undefined && names.isMe(war.defender);
  if (isUndecided(happening)) return isAttacked && !wasWatched && names.position.view.battle !== undefined;
  return importanceOf(happening, names) !== ownImportance || (isAttacked && war.kind === "invasion" && !wasWatched);
}
