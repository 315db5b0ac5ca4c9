import { useGame } from "../game/session";
import { t } from "../i18n";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import "./counsel.css";
import { answerText, reasonText } from "./words";

export function AdviserButton() {
  const { session } = useGame();
  return (
    <Button icon="book" shortcut="," hint={t("advice.hint")} onClick={() => (session.dialog.value = "adviser")}>
      <span>{t("advice.ask")}</span>
    </Button>
  );
}

export function AdviserDialog({ onClose }: { onClose: () => void }) {
  const { session, position, names } = useGame();
  return (
    <Dialog title={t("advice.title")} onClose={onClose}>
      <Awaited version={position.revision} load={(signal) => session.steward.advice(signal)}>
        {(advice) => (
          <ol class="advice">
            {advice.map((one, i) => (
              <li key={i}>
                <div>
                  <strong>{answerText(one.answer, names)}</strong>
                  <p class="small">{reasonText(one, names)}</p>
                </div>
                <Button
                  look={i === 0 ? "primary" : ""}
                  focused={i === 0}
                  shortcut={String(i + 1)}
                  onClick={() => {
                    onClose();
                    void session.answer(one.answer);
                  }}
                >
                  {t("advice.follow")}
                </Button>
              </li>
            ))}
          </ol>
        )}
      </Awaited>
      <p class="small muted">{t("advice.hint")}</p>
    </Dialog>
  );
}
