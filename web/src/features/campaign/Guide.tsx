import { guided } from "../../model/app/settings";
import type { Command } from "../../model/game/commands";
import { draftCommand } from "../../model/game/orderDraft";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";

const lessons = [
  ["spring", "give"],
  ["summer", "tax"],
  ["fall", "hire"],
  ["winter", "view"],
] as const satisfies [string, Command][];

/** One lesson for each season of the first year, each with a command to try. */
export function Guide() {
  const { screen, position } = useGame();
  const { view, scenario, prompt } = position;
  const lesson = lessons[view.season];
  if (!guided.value || view.year !== scenario.year || !lesson || !view.fiefs[prompt?.fief ?? -1]?.capital) return null;
  const [season, command] = lesson;
  return (
    <aside class="guide small" aria-label={t("guide.label")}>
      <p data-question>
        <strong>{t("guide.step", { step: view.season + 1 })}</strong> {t(`guide.${season}`)}
      </p>
      <div class="row" data-actions>
        <Button
          classes="primary"
          icon={command}
          onClick={() => (screen.draft.value = draftCommand(command, prompt?.menu ?? []))}
        >
          {t("guide.try", { command: t(`command.${command}`) })}
        </Button>
        <Button classes="quiet" onClick={() => (guided.value = false)}>
          {t("guide.stop")}
        </Button>
      </div>
    </aside>
  );
}
