import type { Result } from "../api/client";
import { t } from "../i18n";
import { isHosted } from "../online/keyring";
import { begin } from "../start/games";
import { Button } from "../ui/Button";
import { useAction } from "../ui/useAction";

/** Starts a finished game's set-up afresh. */
export function TryAgain({ result }: { result: Result }) {
  const act = useAction();
  if (!result.again.players?.length || isHosted()) return null;
  return (
    <Button look="danger" icon="repeat" onClick={() => act(() => begin(result.again))}>
      {t("ending.again")}
    </Button>
  );
}
