import { t } from "../i18n";
import { Confirm } from "../ui/Confirm";

interface ConfirmDeletionProps {
  title: string;
  about: string;
  onClose: () => void;
  onDelete: () => Promise<void>;
}

export function ConfirmDeletion({ onDelete, ...dialog }: ConfirmDeletionProps) {
  return <Confirm {...dialog} yes={t("saved.delete")} no={t("saved.keep")} onConfirm={onDelete} />;
}
