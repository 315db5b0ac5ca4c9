import { useState } from "preact/hooks";
import { t } from "../../model/i18n";
import { Dialog } from "../../ui/controls/Dialog";
import { Loader } from "../../ui/controls/Loader";

/** The rule book over a game. */
export function RuleBookDialog({ onClose }: { onClose: () => void }) {
  const [place, setPlace] = useState("");
  return (
    <Dialog title={t("nav.rules")} wide onClose={onClose}>
      <Loader load={() => import("./Book")}>{({ Book }) => <Book place={place} onGo={setPlace} />}</Loader>
    </Dialog>
  );
}
