import { batch, computed, signal } from "@preact/signals";
import { fightAgain } from "../../api/battle";
import type { GameApi } from "../../api/game";
import { problemOf } from "../../api/problems";
import type { AnswerForm, BriefPosition, Move, Position, Problem } from "../../api/types";
import { liveScene, type Scene } from "../game/battleScene";
import { Names } from "../game/names";
import type { TableConnection } from "../online/tableConnection";
import { Animator } from "./animator";
import { BattlePlayback } from "./battlePlayback";
import { Cutscenes } from "./cutscenes";
import { EventLog, type RecentEvents } from "./eventLog";
import type { Feedback } from "./feedback";
import { Forecaster } from "./forecaster";
import { HotSeat } from "./hotSeat";
import { MapEffects } from "./mapEffects";
import { RequestQueue } from "./requestQueue";
import { ScreenState } from "./screenState";
import { Steward } from "./steward";

const retryDelay = 3000;
/** After these errors the page is behind the server, or may be. */
const outOfDateCodes = ["stale", "unconfirmed", "not_yours", "finished"];

/** One open game. It holds the position, and takes each request through the queue, the animation and the screen. */
export class Session {
  readonly position = signal<Position | undefined>(undefined);
  /** Why the game could not be opened. */
  readonly problem = signal<Problem | undefined>(undefined);
  /** The battle on the screen: one that is being played back, or else the one that waits for an answer. */
  readonly battle = computed((): Scene | undefined => {
    if (this.cutscenes.backdrop.value) return undefined;
    const live = this.cutscenes.current.value ? undefined : this.position.value?.view.battle;
    return this.playback.scene.value ?? (live && liveScene(live));
  });

  /** False if answers are only tried out, so that nothing can be left to the game. */
  readonly playsMoves: boolean = true;
  readonly screen = new ScreenState();
  readonly hotSeat = new HotSeat((seat) => this.holds(seat));
  readonly steward = new Steward(this);
  readonly cutscenes: Cutscenes = new Cutscenes(this);
  readonly log: EventLog;
  readonly forecaster: Forecaster;
  readonly playback: BattlePlayback;
  readonly mapEffects: MapEffects;
  private readonly animator: Animator;
  private readonly queue = new RequestQueue();
  readonly busy = this.queue.busy;
  private closed = false;

  constructor(
    readonly api: GameApi,
    private readonly feedback: Feedback,
    /** Only an online game has one. */
    readonly connection?: TableConnection,
  ) {
    this.log = new EventLog(api);
    this.forecaster = new Forecaster(api);
    this.playback = new BattlePlayback(feedback.playSound);
    this.mapEffects = new MapEffects(feedback.playSound);
    this.animator = new Animator(this.playback, this.mapEffects, this.cutscenes, (war) => this.steward.fights(war));
  }

  /** Whether a seat is played at this screen. */
  holds(seat: number): boolean {
    return this.connection?.holds(seat) ?? seat >= 0;
  }

  /** Opens the game at a seat, by default the awaited one. A shared screen is hidden first, unless `hide` is false. */
  async open(seat?: number, { hide = true } = {}): Promise<void> {
    const from = seat === undefined ? undefined : this.log.firstUnread.get(seat);
    this.hotSeat.hidden.value = hide && seat !== undefined;
    try {
      const position = await this.api.position(seat, from);
      const joinsBattle = position.view.battle && !this.position.value?.view.battle;
      const recent = from === undefined || joinsBattle ? await this.log.loadRecent(position) : undefined;
      batch(() => {
        this.log.news.value = [];
        this.hotSeat.hidden.value = hide && this.hotSeat.isShared(position);
        this.setPosition(position, recent);
        this.cutscenes.open(recent?.news ?? position.events, !hide && this.hotSeat.isShared(position));
        this.problem.value = undefined;
      });
    } catch (error) {
      this.hotSeat.hidden.value = false;
      if (this.position.value) this.feedback.showError(error);
      else this.problem.value = problemOf(error);
    }
  }

  /** Passes the screen to another of its players, who can then plan, chat or take back his seat. */
  handOver(seat: number): Promise<void> {
    this.screen.dialog.value = undefined;
    this.hotSeat.handedTo.value = seat;
    return this.queue.add(() => this.open(seat));
  }

  close(): void {
    this.closed = true;
    this.steward.running.value = false;
    this.playback.suspend();
    this.cutscenes.endInterlude();
    this.forecaster.stop();
  }

  /** Answers the prompt or, while the player is planning, stores the answer as a plan. */
  async answer(answer: AnswerForm, standing = false): Promise<boolean> {
    const planning = this.screen.planPrompt.value;
    if (!planning) return this.move({ answer, standing });
    const planned = await this.configure((known) => this.api.setPlan(known, planning.fief, answer));
    if (planned) this.screen.stopPlanning();
    return planned;
  }

  /** Whether an order can be left for a fief's next turn. The fief that is asked now takes its order directly. */
  canPlan(fief: number): boolean {
    const { view, result } = this.position.value ?? {};
    return this.playsMoves && !result && !this.awaitsOrderOf(fief) && view?.fiefs[fief]?.own?.policy === "direct";
  }

  private awaitsOrderOf(fief: number): boolean {
    const prompt = this.position.value?.prompt;
    return prompt?.kind === "order" && prompt.fief === fief;
  }

  async startPlanning(fief: number): Promise<void> {
    const seat = this.position.value?.view.seat;
    try {
      const menu = await this.api.planMenu(seat, fief);
      if (this.position.value?.view.seat === seat && !this.awaitsOrderOf(fief)) this.screen.startPlanning(fief, menu);
    } catch (error) {
      this.feedback.showError(error);
    }
  }

  /** Makes a move and shows what follows. If it fails, nothing changes, and the order stays in its form. */
  move(move: Omit<Move, "revision">): Promise<boolean> {
    // The move is for the position that the player saw, even if another arrives while it waits in the queue.
    const revision = this.position.value?.revision ?? 0;
    return this.runExclusive(async (before) => {
      const after = await this.api.move(before, { ...move, revision });
      this.feedback.playSound("order");
      await this.advance(before, after, move.auto === "battle");
    });
  }

  undo(): Promise<boolean> {
    return this.runExclusive(async ({ revision }) => this.jumpTo(await this.api.undo(revision)));
  }

  /** Goes back to the deployment of a battle. It cuts short the result that is being shown. */
  fightAgain(opening: number): Promise<boolean> {
    const resumePlayback = this.playback.suspend();
    return this.run(async (position) => {
      resumePlayback();
      await this.jumpTo(await fightAgain(position, opening));
    });
  }

  /** Sends a change that does not answer the prompt, such as a plan. It cuts short a battle that is being shown. */
  configure(request: (known: Position) => Promise<BriefPosition>): Promise<boolean> {
    const resumePlayback = this.playback.suspend();
    this.cutscenes.endInterlude();
    const seat = this.position.value?.view.seat;
    return this.run(async (before) => {
      resumePlayback();
      // The screen may have passed to another player meanwhile.
      if (before.view.seat === seat) await this.advance(before, await request(before));
    });
  }

  /** Shows again the battle that an event opened. */
  playBack(opening: number): Promise<boolean> {
    return this.runExclusive(async ({ view }) => {
      const events = await this.log.loadBattle(view.seat, opening);
      this.screen.dialog.value = undefined;
      await this.animator.replay(events);
    });
  }

  /** Fetches what other players have done, if the table is ahead of the position. It retries after a passing failure. */
  async catchUp(): Promise<void> {
    if (this.connection?.table.value?.paused === false) this.feedback.dismiss("paused");
    try {
      await this.queue.add(async () => {
        const [before, table] = [this.position.value, this.connection?.table.value];
        if (this.closed || !before || !table || before.version >= table.version) return;
        // A background tab saves the server work by waiting for its own turn.
        if (document.hidden && !this.holds(table.awaited)) return;
        await this.advance(before, await this.api.refresh(before));
      });
    } catch (error) {
      const { status } = problemOf(error);
      const isTemporary = status === 0 || status === 429 || status >= 500;
      if (isTemporary) setTimeout(() => this.connection?.connected.value && this.catchUp(), retryDelay);
    }
  }

  protected runExclusive(task: (position: Position) => Promise<void>): Promise<boolean> {
    return this.queue.exclusive(() => this.run(task));
  }

  /** Queues a task, shows its error if it fails, and returns whether it succeeded. */
  protected async run(task: (position: Position) => Promise<void>): Promise<boolean> {
    const position = this.position.value;
    if (!position) return false;
    this.feedback.dismiss();
    try {
      await this.queue.add(() => task(this.position.value ?? position));
      return true;
    } catch (error) {
      if (this.closed) return false;
      this.feedback.showError(error);
      if (outOfDateCodes.includes(problemOf(error).code)) await this.open();
      return false;
    }
  }

  /** Shows a position that does not follow from the one on the screen. */
  protected async jumpTo(position: Position): Promise<void> {
    const recent = await this.log.loadRecent(position);
    batch(() => {
      this.log.news.value = [];
      this.animator.reset();
      this.screen.dialog.value = undefined;
      this.setPosition(position, recent);
      this.cutscenes.setQueue([]);
    });
  }

  /** Animates the way to a new position, and then shows it. */
  protected async advance(before: Position, brief: BriefPosition, skipFirstBattle = false) {
    if (this.closed) return;
    const after = { ...brief, scenario: before.scenario };
    const endAnimation = await this.animator.play(before, after, skipFirstBattle);
    if (this.closed) return;
    batch(() => {
      this.setPosition(after);
      endAnimation();
    });
    // A battle has no secrets, so two players at one screen take turns in it without hiding the game.
    const names = new Names(after);
    const isFighting = after.view.battle?.armies.some(({ person }) => names.isMe(person));
    if (isFighting && after.awaited !== after.view.seat && this.holds(after.awaited))
      await this.open(after.awaited, { hide: false });
  }

  /** Callers batch this, so that the page is drawn once. */
  private setPosition(position: Position, recent: RecentEvents = { news: position.events, battle: position.events }) {
    const previous = this.position.value;
    const news = this.log.add(position, recent.news);
    this.playback.updateLiveLog(position.view.battle && recent.battle);
    if (!this.closed) this.forecaster.update(position);
    this.position.value = position;
    this.screen.update(previous, position, news);
    const showsEnding = this.hotSeat.updateEndings(previous, position);
    if (showsEnding) this.screen.dialog.value = !previous && position.summary.shared ? "timeline" : "ending";
    if (!this.hotSeat.hidden.value) this.feedback.announce(news, new Names(position));
  }
}
