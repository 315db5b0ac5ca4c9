import { signal } from "@preact/signals";
import type { BattleOpened, Event } from "../../api/types";
import { pace, prefersReducedMotion } from "../app/settings";
import type { Happening } from "../game/happenings";
import type { MapArrow, MapEffect } from "../game/mapOverlays";
import type { Names } from "../game/names";
import type { Feedback, GameSound } from "./feedback";

const effectTime = 2400;
const marchTime = 700;
/** More at once would be unreadable. */
const maxEffects = 12;

function effectOf(event: Event, previous: Event | undefined): Omit<MapEffect, "id"> | undefined {
  switch (event.kind) {
    case "fief_taken":
    case "auction_won":
      return { fief: event.data.fief, kind: "conquest" };
    case "war_ended":
      return event.data.winner === "defender" ? { fief: event.data.target, kind: "repulse" } : undefined;
    case "struck":
      return event.data;
    case "rising":
      return { fief: event.data.fief, kind: event.data.kind === "riot" ? "riot" : "revolt" };
    case "lord_died":
      // An invader falls in the fief that he attacked.
      return {
        fief:
          event.data.cause === "invading" && previous?.kind === "war_ended" ? previous.data.target : event.data.fief,
        kind: "death",
      };
    case "raided":
    case "sabotaged":
      return { fief: event.data.fief, kind: "raid" };
    default:
      return undefined;
  }
}

function effectsOf(events: Event[]): MapEffect[] {
  return events
    .flatMap((event, i) => {
      const effect = effectOf(event, events[i - 1]);
      return effect ? [{ id: event.id, fief: effect.fief, kind: effect.kind }] : [];
    })
    .slice(-maxEffects);
}

function soundOf(events: Event[], names: Names): GameSound | undefined {
  const any = (kind: Event["kind"]) => events.some((event) => event.kind === kind);
  if (any("game_ended")) return undefined;
  if (events.some((event) => event.kind === "fief_taken" && names.isMe(event.data.to))) return "conquest";
  const isMurder = events.some((event) => event.kind === "ordered" && event.data.result === "killed");
  if (any("struck") || any("raided") || isMurder) return "disaster";
  return any("season") ? "season" : undefined;
}

/** The marches and effects that play over the map. The player need not wait for them. */
export class MapEffects {
  readonly effects = signal<MapEffect[]>([]);
  readonly marches = signal<MapArrow[]>([]);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly playSound: Feedback["playSound"]) {}

  /** Shows an army setting out, and returns how many milliseconds to wait for it. */
  march({ source, target }: BattleOpened): number {
    this.playSound("war");
    if (source < 0 || prefersReducedMotion()) return 0;
    this.marches.value = [{ from: source, to: target, kind: "attack" }];
    return marchTime;
  }

  /** Marks the place of a scene, for as long as it shows. */
  mark(happening: Happening): void {
    this.clear();
    const { war, events } = happening;
    if (war && war.source >= 0) this.marches.value = [{ from: war.source, to: war.target, kind: "attack" }];
    this.effects.value = effectsOf(events);
  }

  show(events: Event[], names: Names): void {
    this.clear();
    const sound = soundOf(events, names);
    if (sound) this.playSound(sound);
    if (pace.value === "off") return;
    this.effects.value = effectsOf(events);
    const marches = new Map<string, MapArrow>();
    for (const { kind, data } of events) {
      if (kind === "war_began" && data.source >= 0) {
        marches.set(`${data.source} ${data.target}`, { from: data.source, to: data.target, kind: "attack" });
      } else if (kind === "ordered" && (data.answer.order === "move" || data.answer.order === "send")) {
        marches.set(`${data.fief} ${data.answer.to}`, { from: data.fief, to: Number(data.answer.to), kind: "march" });
      }
    }
    this.marches.value = [...marches.values()].slice(-maxEffects);
    this.timer = setTimeout(() => this.clear(), effectTime);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.effects.value = [];
    this.marches.value = [];
  }
}
