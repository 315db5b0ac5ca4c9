import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/useAction";

interface ConfirmDeletionProps {
  title: string;
  about: string;
  onClose: () => void;
  onDelete: () => Promise<void>;
}

/** Asks before something is deleted. The focus starts on keeping it. */
export function ConfirmDeletion({ title, about, onClose, onDelete }: ConfirmDeletionProps) {
  const act = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{about}</p>
      <div class="row spread">
        <Button focused onClick={onClose}>
          {t("saved.keep")}
        </Button>
        <Button look="danger" onClick={() => act(onDelete)}>
          {t("saved.delete")}
        </Button>
      </div>
    </Dialog>
  );
}
