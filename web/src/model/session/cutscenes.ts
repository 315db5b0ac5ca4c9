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

/** By seat: the first event whose scene it has not been through, and the first event of the last war that was introduced to it. */
type Progress = Record<number, [unseen: number, shownWar: number]>;

const progress = gameMemory(
  "scenesSeen.1",
  (value): value is Progress =>
    value instanceof Object && Object.values(value).every((ids) => Array.isArray(ids) && ids.every(Number.isInteger)),
);

const endsWar = ({ kind }: Event) => kind === "war_ended";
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
  private shownWar = -1;

  /** The position to draw in place of the game's, during an interlude. */
  readonly backdrop = computed(() => this.interlude.value?.backdrop);
  readonly current = computed((): Cutscene | undefined => this.interlude.value ?? this.firstInQueue());

  constructor(private readonly game: Game) {}

  private get enabled(): boolean {
    return showsScenes.value && this.game.playsMoves;
  }

  /** Online, others wait for the player and his clock runs. */
  private get time(): number {
    return sceneTimes[this.game.connection ? "fast" : pace.value];
  }

  /** During a battle, other scenes wait for its end. */
  private due(): Happening[] {
    const inBattle = this.game.position.value?.view.battle !== undefined;
    return this.enabled ? this.queue.value.filter((happening) => isUndecided(happening) === inBattle) : [];
  }

  private firstInQueue(): Cutscene | undefined {
    const [happening, ...rest] = this.queue.value.length > 0 ? this.due() : [];
    if (!happening) return undefined;
    const { position, screen, steward } = this.game;
    if (steward.running.value) return { happening, more: rest.length, comesFirst: false, time: this.time };
    if (isUndecided(happening)) return { happening, more: 0, comesFirst: true };
    if (screen.draft.value || screen.planPrompt.value || screen.selected.value !== undefined) return undefined;
    // A question or a hand-over would compete with the scene for Enter.
    const { prompt, awaited = -1 } = position.value ?? {};
    return { happening, more: rest.length, comesFirst: prompt ? prompt.kind !== "order" : this.game.holds(awaited) };
  }

  /** Ends the scene on the screen, or all that are due. */
  next(which: "one" | "all" = "one"): void {
    if (this.interlude.value) {
      this.endInterlude();
      return;
    }
    const ended = this.due().slice(0, which === "one" ? 1 : undefined);
    for (const war of ended.filter(isUndecided)) this.shownWar = firstId(war);
    this.setQueue(this.queue.value.filter((happening) => !ended.includes(happening)));
  }

  endInterlude(): void {
    this.interlude.value?.end();
  }

  /** A player who has moved on has no more use for the scenes that he left waiting. */
  beginMove(before: Position, after: Position): void {
    const movedOn = before.prompt && !before.view.battle && after.revision !== before.revision;
    if (movedOn && !this.game.steward.running.value && this.queue.value.length > 0) this.queue.value = [];
    this.toldUpTo = -1;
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
    [this.toldUpTo, this.shownWar] = [opening.id, firstId(war)];

    const { time } = this;
    for (const happening of greatest(own, names, maxScenes - 1))
      if (!isCutShort()) await this.holdUp(happening, before, after, time);
    const isAttacked = names.isMe(partiesOf(war).loser);
    if (!isCutShort())
      await this.holdUp(war, before, after, isAttacked ? undefined : Math.max(time / 2, sceneTimes.fast));
  }

  /** Shows how the seat's game has ended, if it just has. */
  async beforeEnding(before: Position, after: Position): Promise<void> {
    if (isOver(before) || !isOver(after) || !this.canHoldUp()) return;
    const names = new Names(after);
    const last = this.newIn(after).findLast((happening) => importanceOf(happening, names) > ownImportance);
    this.queue.value = [];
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
      const wasWatched = firstId(happening) === this.shownWar || firstId(happening) < (after.events[0]?.id ?? 0);
      return !isTold && needsScene(happening, names, wasWatched);
    });
    const isOutdated = (happening: Happening) => isUndecided(happening) && after.events.some(endsWar);
    const waiting = this.queue.value.filter((happening) => !isOutdated(happening));
    // The scene on the screen is not snatched away for a greater one.
    const kept = waiting.splice(0, 1);
    return [...kept, ...greatest([...waiting, ...added], names, maxScenes - kept.length)];
  }

  /** Queues what a seat has yet to see, once its game is opened. A browser that is new to the game only explains a battle. */
  open(events: Event[], isUnhidden: boolean): void {
    const position = this.game.position.value;
    if (!position) return;
    const names = new Names(position);
    const [from, shownWar = -1] = progress.get(position.id)?.[position.view.seat] ?? [];
    this.shownWar = shownWar;
    // Two players at one screen fight with both looking on, and neither may learn of the other's orders.
    const told = isUnhidden && position.view.battle ? events.filter(({ kind }) => kind !== "ordered") : events;
    const unseen = happeningsOf(this.enabled && !isOver(position) ? told : []).filter(
      (happening) =>
        (isUndecided(happening) || lastId(happening) >= (from ?? position.event_count)) &&
        needsScene(happening, names, firstId(happening) === shownWar),
    );
    this.setQueue(greatest(unseen, names));
  }

  /** Replaces the queue, once the game has the position that it belongs to. */
  setQueue(queue: Happening[]): void {
    if (queue.length > 0 || this.queue.value.length > 0) this.queue.value = queue;
    const position = this.game.position.value;
    if (!position || !this.game.playsMoves) return;
    const unseen = queue[0] ? firstId(queue[0]) : position.event_count;
    progress.set(position.id, { ...progress.get(position.id), [position.view.seat]: [unseen, this.shownWar] });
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

  /** Without a time, it waits for the player, unless the game is online. */
  private holdUp(happening: Happening, before: Position, after: Position, time?: number): Promise<void> {
    const limit = time ?? (this.game.connection ? this.time : undefined);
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
  if (isUndecided(happening)) return isAttacked && !wasWatched;
  return importanceOf(happening, names) !== ownImportance || (isAttacked && war.kind === "invasion" && !wasWatched);
}
