import { t } from "../../model/i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { useAction } from "./useAction";

export interface Question {
  title: string;
  about: string;
  /** The words on the button that goes ahead, and on the one that does not. */
  yes: string;
  no?: string;
  onConfirm: () => Promise<unknown>;
}

/** Asks before something that cannot be undone. The focus starts on the button that cancels. */
export function Confirm({ title, about, yes, no, onConfirm, onClose }: Question & { onClose: () => void }) {
  const act = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{about}</p>
      <div class="row spread">
        <Button focused onClick={onClose}>
          {no ?? t("cancel")}
        </Button>
        <Button classes="danger" onClick={() => act(() => onConfirm().then(onClose))}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
