import { loadOrReload } from "../../model/app/reload";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Dialog } from "../../ui/controls/Dialog";
import { Loader } from "../../ui/controls/Loader";

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const { result } = useGame().position;
  return (
    <Dialog title={t(result ? "share.open" : "share.challenge")} onClose={onClose}>
      <Loader load={() => loadOrReload(() => import("./Share"))}>{({ Share }) => <Share />}</Loader>
    </Dialog>
  );
}
