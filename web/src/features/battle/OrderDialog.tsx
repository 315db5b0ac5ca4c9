import type { AnswerForm, ViewUnitPrompt } from "../../api/types";
import type { Scene } from "../../model/game/battleScene";
import type { March } from "../../model/game/marches";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Confirm } from "../../ui/controls/Confirm";
import { answerText } from "../advice/adviceText";
import { BribeDialog, FleeDialog } from "./CommanderDialogs";
import { hasSaferOption } from "./choices";
import { type Asked, riskText } from "./choiceText";
import type { Order } from "./UnitOrders";

/** Flight and an unpriced bribe need more to be said. A move that can lose the battle is confirmed, if there is a way out. */
export function needsDialog({ answer, option }: Order, { scene, side, unit, forecast }: Asked): boolean {
  if (answer.action === "flee" || (answer.action === "bribe" && !answer.gold)) return true;
  if (!option || !forecast || option.risk === "none") return false;
  return hasSaferOption(forecast, option) || (unit === 0 && scene[side].led && forecast.can_flee);
}

interface OrderDialogProps {
  scene: Scene;
  unitPrompt: ViewUnitPrompt;
  order: Order;
  play: (answer: AnswerForm, tomorrow?: March) => Promise<void>;
  onClose: () => void;
}

export function OrderDialog({ order: { answer, option, tomorrow }, play, ...props }: OrderDialogProps) {
  const { position, names } = useGame();
  const { scene, unitPrompt, onClose } = props;
  if (answer.action === "flee") return <FleeDialog {...props} advised={Number(answer.to)} />;
  if (!option) return <BribeDialog {...props} />;
  return (
    <Confirm
      title={t(scene[unitPrompt.side].led ? "risk.title.led" : "risk.title.unled")}
      about={riskText(option, { ...unitPrompt, scene, forecast: position.forecast }) ?? ""}
      yes={t("risk.anyway", { move: answerText(answer, names) })}
      onConfirm={async () => void play(answer, tomorrow)}
      onClose={onClose}
    />
  );
}
