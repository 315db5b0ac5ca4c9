import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "../../model/game/battleScene";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { announce } from "../../ui/controls/notices";
import { describeBattleEvent } from "./battleText";

/** The last lines of the battle on the screen, oldest first. */
export function useLogLines(scene: Scene, count: number): { id: number; text: string }[] {
  const { session, names } = useGame();
  const lines = [];
  for (const event of session.playback.log.value.toReversed()) {
    const text = describeBattleEvent(event, scene, names);
    if (text) lines.unshift({ id: event.id, text });
    if (lines.length === count) break;
  }
  return lines;
}

const [shownLines, announcedLines] = [3, 12];

/** The latest moves. Those since the last prompt are also announced. */
export function BattleLog({ scene }: { scene: Scene }) {
  const { position } = useGame();
  const lines = useLogLines(scene, announcedLines);
  const lastAnnounced = useRef(-1);
  useEffect(() => {
    const fresh = lines.filter(({ id }) => id > lastAnnounced.current);
    lastAnnounced.current = lines.at(-1)?.id ?? -1;
    if (fresh.length > 0) announce(fresh.map(({ text }) => text).join(" "));
  }, [position.revision]);
  return (
    <ol class="battle-log" aria-label={t("battle.log")}>
      {lines.slice(-shownLines).map(({ id, text }) => (
        <li key={id}>{text}</li>
      ))}
    </ol>
  );
}
