import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  type AnswerForm,
  api,
  type BriefPosition,
  type Event,
  got,
  type Move,
  type Position,
  type Problem,
  problemOf,
} from "../api/client";
import { fieldEvents, liveScene, type Scene } from "../battle/scene";
import { Stage } from "../battle/stage";
import { Stewardship } from "../counsel/stewardship";
import { Plans } from "../online/plans";
import type { Room } from "../online/room";
import { play } from "../sound";
import { announce, complain, dismiss, withdraw } from "../ui/notices";
import { orderName } from "./commands";
import type { Draft } from "./draft";
import { Forecaster } from "./forecaster";
import type { Layer } from "./layers";
import { Names } from "./names";
import { newsOf } from "./news";
import { newsStart, withNews } from "./recent";
import { Spectacle } from "./spectacle";

export type DialogName =
  "realm" | "land" | "chronicle" | "timeline" | "rules" | "menu" | "adviser" | "table" | "ending";

const newsOnOpening = 300;
const longestBattle = 5000;
const retryDelay = 3000;

/** One open game: what the server last said of it, and what the player is doing with it. */
export class Session {
  readonly position = signal<Position | undefined>(undefined);
  /** Why the game could not be opened. */
  readonly problem = signal<Problem | undefined>(undefined);
  private readonly forecaster = new Forecaster();
  readonly outlook = this.forecaster.outlook;
  /** This season's events, from the last move of the season before. */
  readonly news = signal<Event[]>([]);
  /** Hides the screen while it passes from one player to the next. */
  readonly curtain = signal(false);
  /** The seat that the screen was handed to out of turn, until its player lifts the curtain. */
  readonly handedTo = signal<number | undefined>(undefined);
  /** The seats at this screen that have gone out of the game while another was looking. */
  readonly unseenEndings = signal<number[]>([]);
  readonly busy = signal(false);

  readonly draft = signal<Draft | undefined>(undefined);
  readonly selected = signal<number | undefined>(undefined);
  readonly layer = signal<Layer>("lords");
  readonly dialog = signal<DialogName | undefined>(undefined);

  readonly stage = new Stage();
  readonly spectacle = new Spectacle();
  readonly steward = new Stewardship(this);
  readonly plans = new Plans(this);
  readonly battle = computed(() => {
    const live = this.position.value?.view.battle;
    return this.stage.scene.value ?? (live && liveScene(live));
  });

  /** For each seat, the next event that it has not been sent. */
  private readonly unread = new Map<number, number>();
  /** Events that this screen has already played out, for whichever seat. */
  private readonly staged = new Set<number>();

  /** Requests run one after another, so that each starts from the position that the last one left. */
  private queue: Promise<unknown> = Promise.resolve();

  private closed = false;

  /** An online game has a room. */
  constructor(
    readonly id: string,
    readonly room?: Room,
  ) {}

  /** Whether a seat is played at this screen. */
  holds(seat: number): boolean {
    return this.room?.holds(seat) ?? seat >= 0;
  }

  /** Opens the game at a seat, by default the awaited one. */
  async open(seat?: number, curtained = true): Promise<void> {
    const from = seat === undefined ? undefined : this.unread.get(seat);
    this.curtain.value = curtained && seat !== undefined;
    try {
      const position = await got<Position>(api.GET("/api/v1/games/{id}", { params: this.params(seat, from) }));
      const joinsBattle = position.view.battle && !this.position.value?.view.battle;
      const { news, battle } =
        from === undefined || joinsBattle
          ? await this.recall(position)
          : { news: position.events, battle: position.events };
      batch(() => {
        this.news.value = [];
        const here = position.summary.players.filter(({ bot }, i) => !bot && this.holds(i));
        this.curtain.value = curtained && here.length > 1 && !position.result;
        this.accept(position, news, battle);
        this.problem.value = undefined;
      });
    } catch (error) {
      this.curtain.value = false;
      if (this.position.value) complain(error);
      else this.problem.value = problemOf(error);
    }
  }

  /** Passes the screen to another of its players, who can then plan, chat or take back his seat. */
  handOver(seat: number): Promise<void> {
    this.dialog.value = undefined;
    this.handedTo.value = seat;
    return this.enqueue(() => this.open(seat));
  }

  close(): void {
    this.closed = true;
    this.steward.running.value = false;
    this.stage.hurry();
    this.forecaster.stop();
  }

  answer(answer: AnswerForm, standing = false): Promise<boolean> {
    const planning = this.plans.prompt.value;
    return planning ? this.plans.make(planning.fief, answer) : this.move({ answer, standing });
  }

  /** Makes a move and plays out what follows. If it fails, all is as it was, the order in the form too. */
  move(move: Omit<Move, "revision">): Promise<boolean> {
    const revision = this.position.value?.revision ?? 0;
    return this.change(async (before) => {
      const params = this.since(before);
      const after = await got<BriefPosition>(
        api.POST("/api/v1/games/{id}/moves", { params, body: { ...move, revision } }),
      );
      play("order");
      await this.playOut(before, after, move.auto === "battle");
    });
  }

  /** Fetches what others have done, if the table says that there is more. A failure is made good at the next word from it. */
  catchUp(): void {
    if (this.room?.table.value?.paused === false) withdraw("paused");
    void this.enqueue(async () => {
      const [before, table] = [this.position.value, this.room?.table.value];
      if (this.closed || !before || !table || before.version >= table.version) return;
      // A tab that nobody looks at spares the server until its turn comes.
      if (document.hidden && !this.holds(table.awaited)) return;
      await this.playOut(before, await got(api.GET("/api/v1/games/{id}", { params: this.since(before) })));
    }).catch((error) => {
      const { status } = problemOf(error);
      const mayPass = status === 0 || status === 429 || status >= 500;
      if (mayPass) setTimeout(() => this.room?.connected.value && this.catchUp(), retryDelay);
    });
  }

  /** Leaves the seat to a stand-in, or takes it back. */
  standIn(on: boolean): Promise<boolean> {
    const path = "/api/v1/games/{id}/stand-in";
    return this.arrange((params) => got(on ? api.POST(path, { params }) : api.DELETE(path, { params })));
  }

  undo(): Promise<boolean> {
    return this.change(async ({ revision }) => {
      const after = await got<Position>(
        api.POST("/api/v1/games/{id}/undo", { params: this.params(), body: { revision } }),
      );
      const { news, battle } = await this.recall(after);
      this.staged.clear();
      batch(() => {
        this.news.value = [];
        this.stage.follow();
        this.dialog.value = this.stage.clash.value = undefined;
        this.accept(after, news, battle);
      });
    });
  }

  cancelStanding(fief: number): Promise<boolean> {
    return this.arrange(({ path, query }) =>
      got(api.DELETE("/api/v1/games/{id}/standing/{fief}", { params: { path: { ...path, fief }, query } })),
    );
  }

  /** Makes a change that is no answer to the prompt. It does not wait for the player to look at a battle. */
  arrange(request: (params: ReturnType<Session["params"]>) => Promise<BriefPosition>): Promise<boolean> {
    const endHurry = this.stage.hurry();
    const seat = this.position.value?.view.seat;
    return this.attempt(async (before) => {
      endHurry();
      // The screen may have passed to another player meanwhile.
      if (before.view.seat === seat) await this.playOut(before, await request(this.since(before)));
    });
  }

  events(query: { seat: number; from?: number; before?: number; limit: number; except?: string[] }): Promise<Event[]> {
    const params = { path: { id: this.id }, query };
    const querySerializer = { array: { style: "form", explode: false } } as const;
    return got(api.GET("/api/v1/games/{id}/events", { params, querySerializer }));
  }

  /** Shows again the battle that an event opened. */
  playBack(opening: number): Promise<boolean> {
    return this.change(async ({ view }) => {
      const events = await this.events({ seat: view.seat, from: opening, limit: longestBattle });
      const end = events.findIndex(({ kind }) => kind === "battle_closed");
      this.dialog.value = undefined;
      await this.stage.show(end < 0 ? events : events.slice(0, end + 1), { holds: () => true });
      this.stage.scene.value = this.stage.clash.value = undefined;
    });
  }

  params(seat?: number, from?: number) {
    return { path: { id: this.id }, query: { seat, from } };
  }

  /** Asks for what has changed since a position. */
  private since({ view, event_count }: Position) {
    return { path: { id: this.id }, query: { seat: view.seat, from: event_count, brief: true } };
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Like attempt, but does nothing while an earlier change is under way, since it was meant for the same position. */
  private async change(work: (position: Position) => Promise<void>): Promise<boolean> {
    if (this.busy.value) return false;
    this.busy.value = true;
    try {
      return await this.attempt(work);
    } finally {
      this.busy.value = false;
    }
  }

  /** Does some work in its turn, and shows any failure. */
  private async attempt(work: (position: Position) => Promise<void>): Promise<boolean> {
    const position = this.position.value;
    if (!position) return false;
    dismiss();
    try {
      await this.enqueue(() => work(this.position.value ?? position));
      return true;
    } catch (error) {
      if (this.closed) return false;
      complain(error);
      // The page is then behind the server, or may be.
      if (["stale", "unconfirmed", "not_yours", "finished"].includes(problemOf(error).code)) await this.open();
      return false;
    }
  }

  private async playOut(before: Position, brief: BriefPosition, skipFirst = false) {
    if (this.closed) return;
    const after = { ...brief, scenario: before.scenario };
    const fresh = after.events.filter(({ id }) => !this.staged.has(id));
    for (const { id } of fresh) this.staged.add(id);
    const names = new Names(after);
    const holds = (scene: Scene) => names.isMe(scene.attacker.person) || names.isMe(scene.defender.person);
    // The steward's battles are told in the news, where they can be played back.
    const stewards = ({ source, target }: Pick<Scene, "source" | "target">) =>
      this.steward.running.value || this.steward.runs(source) || this.steward.runs(target);
    const opening = fresh.find((event) => event.kind === "battle_opened");
    if (opening && !before.view.battle && !stewards(opening.data))
      await this.stage.pause(this.spectacle.march(opening.data));
    await this.stage.show(fresh, { from: this.battle.value, skipFirst, holds, shows: (scene) => !stewards(scene) });
    if (this.closed) return;
    batch(() => {
      this.accept(after, after.events, after.events);
      this.stage.scene.value = undefined;
      if (fresh.length > 0) this.spectacle.show(fresh, names);
    });
    // Nothing is hidden in a battle, so two players at one screen fight it without a curtain.
    const sharesField = after.view.battle?.armies.some(({ person }) => names.isMe(person));
    if (sharesField && after.awaited !== after.view.seat && this.holds(after.awaited))
      await this.open(after.awaited, false);
  }

  /** Fetches what a page that had been open all along would hold: the news, and the log of a battle in progress. */
  private async recall({ view, event_count }: Position): Promise<{ news: Event[]; battle: Event[] }> {
    const query = { seat: view.seat, before: event_count };
    const events = await this.events({ ...query, limit: newsOnOpening, except: fieldEvents });
    const from = view.battle && events.findLast(({ kind }) => kind === "battle_opened")?.id;
    const battle = from === undefined ? [] : await this.events({ ...query, from, limit: longestBattle });
    return { news: events.slice(newsStart(events)), battle };
  }

  private accept(position: Position, events: Event[], battleEvents: Event[]) {
    const news = events.filter(({ kind }) => !fieldEvents.includes(kind));
    const previous = this.position.value;
    batch(() => {
      this.news.value = withNews(this.news.value, news);
      this.stage.follow(position.view.battle && battleEvents);
      if (!this.closed) this.forecaster.follow(position);
      this.position.value = position;
      this.keepOrDropDraft(previous, position);
      const spied = news.findLast((event) => event.kind === "viewed")?.data.fief;
      if (spied !== undefined || (position.prompt && position.revision !== previous?.revision))
        this.selected.value = spied;
      this.noteEndings(previous, position);
    });
    this.unread.set(position.view.seat, position.event_count);
    if (this.curtain.value) return;
    announce(
      newsOf(news, new Names(position))
        .map(({ text }) => text)
        .join(" "),
    );
  }

  /** Shows the ending once to each player at this screen: when the game ends, or when he is out of it. */
  private noteEndings(previous: Position | undefined, { view, result, bots }: Position) {
    const wentOut = (seat: number) => view.players[seat]?.out && !previous?.view.players[seat]?.out;
    const fallen = bots.flatMap((bot, seat) => (!bot && this.holds(seat) && wentOut(seat) ? [seat] : []));
    // On opening a game, those who are out have had their endings, but the seat that looks is shown its own again.
    const unseen = [...this.unseenEndings.value, ...fallen.filter((seat) => previous || seat === view.seat)];
    if (result ? !previous?.result : unseen.includes(view.seat)) this.dialog.value = "ending";
    this.unseenEndings.value = unseen.filter((seat) => seat !== view.seat);
  }

  /** What others do must not take a half-filled form away. A plan whose turn has come becomes the order itself. */
  private keepOrDropDraft(previous: Position | undefined, { prompt, revision, view }: Position) {
    const [draft, planning] = [this.draft.value, this.plans.prompt.value];
    const sameSeat = previous?.view.seat === view.seat;
    if (sameSeat && planning && !prompt && view.fiefs[planning.fief]?.mine) return;
    const goesOn = sameSeat && (planning ? planning.fief === prompt?.fief : previous.revision === revision);
    const option = draft && prompt?.menu?.find((other) => orderName(other) === orderName(draft.option));
    this.plans.prompt.value = undefined;
    this.draft.value = goesOn && option ? { ...draft, option } : undefined;
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

/** The open game, for any part of the game screen. */
export function useGame(): { session: Session; position: Position; names: Names } {
  const session = useContext(SessionContext);
  const real = session?.position.value;
  if (!session || !real) throw new Error("useGame needs an open game");
  const planning = session.plans.prompt.value;
  const position = planning ? { ...real, prompt: planning } : real;
  return { session, position, names: new Names(position) };
}
