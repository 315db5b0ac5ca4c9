import { useGame } from "../game/session";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import { useControl } from "../ui/useControl";
import { useFetch } from "../ui/useFetch";
import "./counsel.css";
import { answerText, isHostile, reasonText } from "./words";

/** At a prompt that is the steward's: what he would do, and whether he may. */
export function StewardProposal() {
  const { session, position, names } = useGame();
  const { steward } = session;
  const { data, loading } = useFetch(String(position.revision), (signal) => steward.advice(signal));
  const proposal = loading ? undefined : data?.[0];
  const asksLeave = proposal !== undefined && isHostile(proposal.answer);
  return (
    <aside class="guide small" aria-label={t("steward.title")}>
      <p role="status">
        <strong>{t("steward.proposes")}</strong>{" "}
        {proposal
          ? `${t("sentence", { text: answerText(proposal.answer, names) })} ${reasonText(proposal, names)}`
          : "…"}
      </p>
      <div class="row">
        <Button look="primary" shortcut="Enter" onClick={() => steward.run(asksLeave)}>
          {t("steward.allow")}
        </Button>
        {asksLeave && (
          <Button onClick={() => session.move({ auto: "steward-peace" })}>
            {t(proposal.answer.order === "war" ? "steward.forbid" : "steward.forbidAssassin")}
          </Button>
        )}
        <Button look="quiet" onClick={() => (session.dialog.value = "realm")}>
          {t("steward.change")}
        </Button>
      </div>
    </aside>
  );
}

export function StewardAtWork() {
  const { steward } = useGame().session;
  return (
    <div class="stack interval">
      <h2>{t("steward.atWork")}</h2>
      <Button look="primary large" focused shortcut="Escape" onClick={() => (steward.running.value = false)}>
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
      disabled={steward.terms.all}
      aria-label={t("steward.runs", { fief: names.fief(fief) })}
      onChange={(event) => setRuns(event.currentTarget.checked)}
    />
  );
}

export function StewardTerms({ online, onStart }: { online: boolean; onStart: () => void }) {
  const { steward } = useGame().session;
  const { all = false, asks_first = false, stands_in = false } = steward.terms;

  async function handOverAll() {
    if (!(await steward.appoint({ all: true }))) return;
    onStart();
    await steward.run();
  }

  return (
    <section class="steward-terms" aria-label={t("steward.title")}>
      <h3 class="heading">{t("steward.title")}</h3>
      <p class="small muted">{t("steward.about")}</p>
      <div class="row">
        <Check
          label={t("steward.asksFirst")}
          value={asks_first}
          onChange={(on) => steward.appoint({ asks_first: on })}
        />
        {online && (
          <Check
            label={t("steward.standsIn")}
            value={stands_in}
            onChange={(on) => steward.appoint({ stands_in: on })}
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
