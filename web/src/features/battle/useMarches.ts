import { useEffect, useState } from "preact/hooks";
import type { AnswerForm, ViewUnitPrompt } from "../../api/types";
import { pace } from "../../model/app/settings";
import type { Scene } from "../../model/game/battleScene";
import { continueMarch, isDue, type March } from "../../model/game/marches";
import { paceFactors } from "../../model/session/battlePlayback";
import { useGame } from "../../model/session/context";
import { openDialogs } from "../../ui/controls/notices";

/** Long enough to follow each step, and to halt. */
const stepDelay = 160;

/** Keeps the units' marches for as long as the battle is on the screen, and plays each step as it falls due. */
export function useMarches(scene: Scene, unitPrompt: ViewUnitPrompt | undefined) {
  const { session, position, names } = useGame();
  const { forecast, revision } = position;
  const [all, setAll] = useState<March[]>([]);
  const [steppedFrom, setSteppedFrom] = useState<number>();
  /** At a shared screen, each player sees and halts only his own. */
  const isOurs = ({ side }: March) => names.isMe(scene[side].person);
  const isAsked = ({ side, unit }: March) => side === unitPrompt?.side && unit === unitPrompt.unit;
  const due = all.find((march) => isAsked(march) && isDue(march, scene));
  const next = due && forecast && continueMarch(due, scene, forecast);
  const step = typeof next === "object" ? next : undefined;

  /** Plays the asked unit's move. Its earlier order ends, unless `tomorrow` carries it on. */
  async function play(answer: AnswerForm, tomorrow?: March) {
    if (session.busy.value) return;
    setAll((marches) => [...marches.filter((march) => !isAsked(march)), ...(tomorrow ? [tomorrow] : [])]);
    if (!(await session.answer(answer))) setAll([]);
  }

  const ready = step && !session.busy.value && openDialogs.value === 0;
  useEffect(() => {
    if (!ready) return undefined;
    const timer = setTimeout(() => {
      setSteppedFrom(revision);
      void play(step.answer, step.tomorrow);
    }, stepDelay * paceFactors[pace.value]);
    return () => clearTimeout(timer);
  }, [ready && revision]);

  const isOutside = scene.day === 0 || scene.result !== undefined;
  useEffect(() => {
    if (isOutside && session.playback.showsLive.value) setAll([]);
  }, [isOutside]);

  return {
    /** Those that are still in force. An undo leaves others behind, which are dropped as their units are asked. */
    marches: all.filter((march) => {
      const alive = (scene[march.side].units[march.unit]?.men ?? 0) > 0;
      return alive && isOurs(march) && !isOutside && (!isAsked(march) || step !== undefined || session.busy.value);
    }),
    /** The asked unit takes its step by itself. */
    marching: step !== undefined || (steppedFrom === revision && session.busy.value),
    /** Why the asked unit's march has just ended. */
    stopped: typeof next === "string" ? next : undefined,
    play,
    halt: () => setAll(all.filter((march) => !isOurs(march))),
  };
}
