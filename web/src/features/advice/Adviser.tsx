import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Loader } from "../../ui/controls/Loader";
import { AnalyseLink } from "./AnalyseLink";
import { answerText, reasonText } from "./adviceText";
import "./advice.css";

export function AdviserButton() {
  const { session, screen } = useGame();
  if (!session.playsMoves) return null;
  return (
    <Button icon="book" shortcut="," hint={t("advice.hint")} onClick={() => (screen.dialog.value = "adviser")}>
      <span>{t("advice.ask")}</span>
    </Button>
  );
}

export function AdviserDialog({ onClose }: { onClose: () => void }) {
  const { session, position, names } = useGame();
  return (
    <Dialog title={t("advice.title")} onClose={onClose}>
      <Loader version={position.revision} load={(signal) => session.api.advice(position.view.seat, signal)}>
        {(advice) => (
          <ol class="advice">
            {advice.map((one, i) => (
              <li key={i}>
                <div>
                  <strong>{answerText(one.answer, names)}</strong>
                  <p class="small">{reasonText(one, names)}</p>
                </div>
                <Button
                  classes={i === 0 ? "primary" : ""}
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
      </Loader>
      <div class="row spread">
        <p class="small muted">{t("advice.hint")}</p>
        <AnalyseLink position={position} />
      </div>
    </Dialog>
  );
}
