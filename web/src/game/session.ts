import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  type AnswerForm,
  api,
  type Event,
  got,
  type Move,
  type Position,
  type Problem,
  problemOf,
  type ViewOutlook,
} from "../api/client";
import { fieldEvents, liveScene, type Scene } from "../battle/scene";
import { Stage } from "../battle/stage";
import { play } from "../sound";
import { announce, complain, dismiss } from "../ui/notices";
import type { Draft } from "./draft";
import type { Layer } from "./layers";
import { Names } from "./names";
import { newsOf } from "./news";
import { Spectacle } from "./spectacle";

export type DialogName = "realm" | "land" | "chronicle" | "timeline" | "rules" | "menu" | "ending";

const newsOnOpening = 80;
const longestBattle = 1000;

/** One open game: what the server last said of it, and what the player is doing with it. */
export class Session {
  readonly position = signal<Position | undefined>(undefined);
  /** Why the game could not be opened. */
  readonly problem = signal<Problem | undefined>(undefined);
  readonly outlook = signal<ViewOutlook | undefined>(undefined);
  /** This season's events, from the last move of the season before. */
  readonly news = signal<Event[]>([]);
  /** Hides the screen while it passes from one player to the next. */
  readonly curtain = signal(false);
  readonly busy = signal(false);

  readonly draft = signal<Draft | undefined>(undefined);
  readonly selected = signal<number | undefined>(undefined);
  readonly layer = signal<Layer>("lords");
  readonly dialog = signal<DialogName | undefined>(undefined);

  readonly stage = new Stage();
  readonly spectacle = new Spectacle();
  readonly battle = computed(() => {
    const live = this.position.value?.view.battle;
    return this.stage.scene.value ?? (live && liveScene(live));
  });

  /** For each seat, the next event that it has not been sent. */
  private readonly unread = new Map<number, number>();
  /** Events that this screen has already played out, for whichever seat. */
  private readonly staged = new Set<number>();
  private outlookRequest?: AbortController;

  constructor(readonly id: string) {}

  /** Opens the game at a seat, by default the awaited one. */
  async open(seat?: number, curtained = true): Promise<void> {
    const from = seat === undefined ? undefined : this.unread.get(seat);
    this.curtain.value = curtained && seat !== undefined;
    try {
      const position = await got<Position>(api.GET("/api/v1/games/{id}", { params: this.params(seat, from) }));
      const news = from === undefined ? await this.recentNews(position) : position.events;
      batch(() => {
        this.news.value = [];
        this.accept(position, news);
        this.curtain.value = curtained && position.view.players.length > 1 && !position.result;
        this.problem.value = undefined;
      });
    } catch (error) {
      this.curtain.value = false;
      if (this.position.value) complain(error);
      else this.problem.value = problemOf(error);
    }
  }

  answer(answer: AnswerForm, standing = false): Promise<boolean> {
    return this.move({ answer, standing });
  }

  /** Makes a move and plays out what follows. If it fails, all is as it was, the order in the form too. */
  move(move: Omit<Move, "revision">): Promise<boolean> {
    return this.change(async (before) => {
      const params = this.params(before.view.seat, before.event_count);
      const after = await got<Position>(
        api.POST("/api/v1/games/{id}/moves", { params, body: { ...move, revision: before.revision } }),
      );
      play("order");
      await this.playOut(before, after, move.auto === "battle");
      const sharesField = after.view.battle?.armies.some(({ person }) => new Names(after).isMe(person));
      // Nothing is hidden in a battle, so two players fight it without a curtain.
      if (sharesField && after.awaited !== after.view.seat) await this.open(after.awaited, false);
    });
  }

  undo(): Promise<boolean> {
    return this.change(async ({ revision }) => {
      const after = await got<Position>(
        api.POST("/api/v1/games/{id}/undo", { params: this.params(), body: { revision } }),
      );
      const news = await this.recentNews(after);
      this.staged.clear();
      batch(() => {
        this.news.value = this.stage.shown.value = [];
        this.dialog.value = this.stage.clash.value = undefined;
        this.accept(after, news);
      });
    });
  }

  cancelStanding(fief: number): Promise<boolean> {
    return this.change(async ({ view }) => {
      const params = { path: { id: this.id, fief }, query: { seat: view.seat } };
      this.accept(await got<Position>(api.DELETE("/api/v1/games/{id}/standing/{fief}", { params })), []);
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
      this.stage.scene.value = undefined;
    });
  }

  params(seat?: number, from?: number) {
    return { path: { id: this.id }, query: { seat, from } };
  }

  private async change(work: (position: Position) => Promise<void>): Promise<boolean> {
    const position = this.position.value;
    if (!position || this.busy.value) return false;
    this.busy.value = true;
    dismiss();
    try {
      await work(position);
      return true;
    } catch (error) {
      complain(error);
      if (problemOf(error).code === "stale") await this.open();
      return false;
    } finally {
      this.busy.value = false;
    }
  }

  private async playOut(before: Position, after: Position, skipFirst: boolean) {
    const fresh = after.events.filter(({ id }) => !this.staged.has(id));
    for (const { id } of fresh) this.staged.add(id);
    const names = new Names(after);
    const holds = (scene: Scene) => names.isMe(scene.attacker.person) || names.isMe(scene.defender.person);
    const opening = fresh.find((event) => event.kind === "battle_opened");
    if (opening && !before.view.battle) await this.stage.pause(this.spectacle.march(opening.data));
    await this.stage.show(fresh, { from: this.battle.value, skipFirst, holds });
    batch(() => {
      this.accept(after, after.events);
      this.stage.scene.value = undefined;
      this.spectacle.show(fresh, names);
    });
  }

  private async recentNews({ view }: Position): Promise<Event[]> {
    const events = await this.events({ seat: view.seat, limit: newsOnOpening, except: fieldEvents });
    return events.slice(
      Math.max(
        0,
        events.findLastIndex(({ kind }) => kind === "season"),
      ),
    );
  }

  private accept(position: Position, events: Event[]) {
    const news = events.filter(({ kind }) => !fieldEvents.includes(kind));
    const previous = this.position.value;
    batch(() => {
      this.news.value = news.some(({ kind }) => kind === "season") ? news : [...this.news.value, ...news];
      if (previous?.view.seat !== position.view.seat) this.outlook.value = undefined;
      this.position.value = position;
      this.draft.value = undefined;
      this.selected.value = news.findLast((event) => event.kind === "viewed")?.data.fief;
      if (position.result) this.dialog.value = "ending";
    });
    this.unread.set(position.view.seat, position.event_count);
    announce(
      newsOf(news, new Names(position))
        .map(({ text }) => text)
        .join(" "),
    );
    if (!position.view.battle) void this.fetchOutlook(position);
  }

  private async fetchOutlook({ view }: Position) {
    this.outlookRequest?.abort();
    this.outlookRequest = new AbortController();
    const { signal } = this.outlookRequest;
    const request = api.GET("/api/v1/games/{id}/outlook", { params: this.params(view.seat), signal });
    // The game plays without its forecasts, so a failure only leaves them out.
    const outlook = await got<ViewOutlook>(request).catch(() => undefined);
    if (!signal.aborted) this.outlook.value = outlook;
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

/** The open game, for any part of the game screen. */
export function useGame(): { session: Session; position: Position; names: Names } {
  const session = useContext(SessionContext);
  const position = session?.position.value;
  if (!session || !position) throw new Error("useGame needs an open game");
  return { session, position, names: new Names(position) };
}
