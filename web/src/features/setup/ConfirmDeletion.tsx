import { t } from "../../model/i18n";
import { Confirm } from "../../ui/controls/Confirm";

interface ConfirmDeletionProps {
  title: string;
  about: string;
  onClose: () => void;
  onDelete: () => Promise<void>;
}

export function ConfirmDeletion({ onDelete, ...dialog }: ConfirmDeletionProps) {
  return <Confirm {...dialog} yes={t("saved.delete")} no={t("saved.keep")} onConfirm={onDelete} />;
}
