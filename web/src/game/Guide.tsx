import { t } from "../i18n";
import { guided } from "../settings";
import { Button } from "../ui/Button";
import type { Command } from "./commands";
import { useGame } from "./session";

const lessons = [
  ["spring", "give"],
  ["summer", "tax"],
  ["fall", "hire"],
  ["winter", "view"],
] as const satisfies [string, Command][];

/** One lesson for each season of the first year, each with a command to try. */
export function Guide({ choose }: { choose: (command: Command) => void }) {
  const { view, scenario, prompt } = useGame().position;
  const lesson = lessons[view.season];
  if (!guided.value || view.year !== scenario.year || !lesson || !view.fiefs[prompt?.fief ?? -1]?.capital) return null;
  const [season, command] = lesson;
  return (
    <aside class="guide small" aria-label={t("guide.label")}>
      <p>
        <strong>{t("guide.step", { step: view.season + 1 })}</strong> {t(`guide.${season}`)}
      </p>
      <div class="row">
        <Button look="primary" icon={command} onClick={() => choose(command)}>
          {t("guide.try", { command: t(`command.${command}`) })}
        </Button>
        <Button look="quiet" onClick={() => (guided.value = false)}>
          {t("guide.stop")}
        </Button>
      </div>
    </aside>
  );
}
