import type { Result } from "../../api/types";
import { isHosted } from "../../model/app/server";
import { t } from "../../model/i18n";
import { startGame } from "../../model/setup/games";
import { Button } from "../../ui/controls/Button";
import { useAction } from "../../ui/controls/useAction";

/** Starts a new game with a finished game's set-up. */
export function TryAgain({ result }: { result: Result }) {
  const act = useAction();
  if (!result.again.players?.length || isHosted()) return null;
  return (
    <Button classes="danger" icon="repeat" onClick={() => act(() => startGame(result.again))}>
      {t("ending.again")}
    </Button>
  );
}
