import type { AnswerForm, Position } from "../../api/types";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button, IconButton } from "../../ui/controls/Button";

export const planOf = ({ plans }: Position, fief: number): AnswerForm | undefined =>
  plans.find((plan) => plan.fief === fief)?.answer;

/** Opens the usual commands for a fief's next turn. In a list it is brief, and names its fief to a screen reader. */
export function PlanButton({ fief, inList = false }: { fief: number; inList?: boolean }) {
  const { session, position, names } = useGame();
  if (!session.canPlan(fief)) return null;
  const start = () => session.startPlanning(fief);
  return inList ? (
    <Button label={t("plan.for", { fief: names.fief(fief) })} onClick={start}>
      {t("plan.make")}
    </Button>
  ) : (
    <Button classes="primary" hint={t("plan.hint")} onClick={start}>
      {t(planOf(position, fief) ? "plan.change" : "plan.order")}
    </Button>
  );
}

export function CancelPlan({ fief }: { fief: number }) {
  const { session, position, names } = useGame();
  if (!planOf(position, fief)) return null;
  return (
    <IconButton
      icon="close"
      label={t("plan.cancel", { fief: names.fief(fief) })}
      onClick={() => session.configure((known) => session.api.setPlan(known, fief))}
    />
  );
}
