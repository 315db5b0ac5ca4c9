import { loadOrReload } from "../../model/app/reload";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Dialog } from "../../ui/controls/Dialog";
import { Loader } from "../../ui/controls/Loader";
import { dealingKinds } from "./dealings";

const maxDealings = 5000;

export function RivalsDialog({ onClose }: { onClose: () => void }) {
  const { session, position } = useGame();
  const { seat, year, season, fiefs } = position.view;
  const load = (signal: AbortSignal) =>
    Promise.all([
      loadOrReload(() => import("./Ranking")),
      session.api.rivals(seat, signal),
      session.api.events({ seat, only: dealingKinds, limit: maxDealings }, signal),
    ]);
  // Online the game goes on meanwhile, but not every move is worth a new estimate.
  const version = [seat, year, season, ...fiefs.map(({ person }) => person)].join();
  return (
    <Dialog title={t("screen.rivals")} wide onClose={onClose}>
      <Loader version={version} load={load}>
        {([{ Ranking }, rivals, events]) => <Ranking {...{ rivals, events, onClose }} />}
      </Loader>
    </Dialog>
  );
}
