import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/fields";
import { useControl } from "../../ui/controls/useControl";
import { useFetch } from "../../ui/controls/useFetch";
import { answerText, isHostile, reasonText } from "./adviceText";
import "./advice.css";

/** At a prompt that is the steward's: what he would do, and whether he may. */
export function StewardProposal() {
  const { session, screen, position, names } = useGame();
  const { steward } = session;
  const { data, loading } = useFetch(String(position.revision), (signal) =>
    session.api.advice(position.view.seat, signal),
  );
  const proposal = loading ? undefined : data?.[0];
  const needsConsent = proposal !== undefined && isHostile(proposal.answer);
  return (
    <aside class="guide small" aria-label={t("steward.title")}>
      <p role="status">
        <strong>{t("steward.proposes")}</strong>{" "}
        {proposal
          ? `${t("sentence", { text: answerText(proposal.answer, names) })} ${reasonText(proposal, names)}`
          : "…"}
      </p>
      <div class="row">
        <Button classes="primary" shortcut="Enter" onClick={() => steward.run(needsConsent)}>
          {t("steward.allow")}
        </Button>
        {needsConsent && (
          <Button onClick={() => session.move({ auto: "steward-peace" })}>
            {t(proposal.answer.order === "war" ? "steward.forbid" : "steward.forbidAssassin")}
          </Button>
        )}
        <Button classes="quiet" onClick={() => (screen.dialog.value = "realm")}>
          {t("steward.change")}
        </Button>
      </div>
    </aside>
  );
}

export function StewardAtWork() {
  const { steward } = useGame().session;
  return (
    <div class="stack between-turns">
      <h2>{t("steward.atWork")}</h2>
      <Button classes="primary large" focused shortcut="Escape" onClick={() => (steward.running.value = false)}>
        {t("steward.stop")}
      </Button>
    </div>
  );
}

/** Hands one fief to the steward. */
export function StewardBox({ fief }: { fief: number }) {
  const { session, position, names } = useGame();
  const { steward } = session;
  const setRuns = useControl((on: boolean) => steward.setRuns(fief, on));
  if (position.view.fiefs[fief]?.own?.policy !== "direct") return null;
  return (
    <input
      type="checkbox"
      checked={steward.runs(fief)}
      disabled={steward.settings.all}
      aria-label={t("steward.runs", { fief: names.fief(fief) })}
      onChange={(event) => setRuns(event.currentTarget.checked)}
    />
  );
}

export function StewardSettings({ online, onStart }: { online: boolean; onStart: () => void }) {
  const { steward } = useGame().session;
  const { all = false, asks_first = false, stands_in = false } = steward.settings;

  async function handOverAll() {
    if (!(await steward.configure({ all: true }))) return;
    onStart();
    await steward.run();
  }

  return (
    <section class="steward-settings" aria-label={t("steward.title")}>
      <h3 class="heading">{t("steward.title")}</h3>
      <p class="small muted">{t("steward.about")}</p>
      <div class="row">
        <Check
          label={t("steward.asksFirst")}
          value={asks_first}
          onChange={(on) => steward.configure({ asks_first: on })}
        />
        {online && (
          <Check
            label={t("steward.standsIn")}
            value={stands_in}
            onChange={(on) => steward.configure({ stands_in: on })}
          />
        )}
        {all ? (
          <Button onClick={() => steward.takeAllBack()}>{t("steward.takeBack")}</Button>
        ) : (
          <Button icon="grant" onClick={handOverAll}>
            {t("steward.handAll")}
          </Button>
        )}
      </div>
    </section>
  );
}
