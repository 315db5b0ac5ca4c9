import type { Position, Result } from "../../api/types";
import { go } from "../../model/app/route";
import { isHosted } from "../../model/app/server";
import { t } from "../../model/i18n";
import { openCode } from "../../model/setup/challenges";
import { startGame } from "../../model/setup/games";
import { Button } from "../../ui/controls/Button";
import { useAction } from "../../ui/controls/useAction";

/** Starts a new game with a finished game's set-up, and its dice or new ones. */
export function TryAgain({ position: { code, summary }, result }: { position: Position; result: Result }) {
  const act = useAction();
  const { again, seed } = result;
  if (!again.players?.length || isHosted()) return null;
  // A game on the user's own scenario has no code, but a solo one takes a seed. One from an NES save has no first dice.
  const hasDice = code || summary.start;
  const sameDice = async () => (code ? go("game", (await openCode(code, true)).id) : startGame({ ...again, seed }));
  const title = t(summary.shared ? "again.shared" : "again.title");
  return (
    <fieldset class="row ending-again" aria-label={title}>
      <strong aria-hidden="true">{title}</strong>
      {hasDice && (
        <Button classes="danger" icon="repeat" hint={t("again.same.about")} onClick={() => act(sameDice)}>
          {t("again.same")}
        </Button>
      )}
      <Button
        classes="danger"
        icon="dice"
        hint={t("again.new.about")}
        onClick={() => act(() => startGame({ ...again, seed: undefined }))}
      >
        {t("again.new")}
      </Button>
    </fieldset>
  );
}
