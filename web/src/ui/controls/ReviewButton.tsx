import type { Position } from "../../api/types";
import { t } from "../../model/i18n";
import { Button } from "./Button";

interface ReviewButtonProps {
  position: Position;
  classes?: string;
  onClick: () => void;
}

/** Opens a game's review, or says why it must wait. A game that only the computer played has none. */
export function ReviewButton({ position, classes, onClick }: ReviewButtonProps) {
  if (position.view.players.length === 0) return null;
  const disabledReason = !position.can_analyse && t("problem.no_review");
  return (
    <Button icon="chart" {...{ classes, disabledReason, onClick }}>
      {t("review.open")}
    </Button>
  );
}
