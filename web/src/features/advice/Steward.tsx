import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/fields";
import { useControl } from "../../ui/controls/useControl";
import { useFetch } from "../../ui/controls/useFetch";
import { answerText, isHostile, reasonText } from "./adviceText";
import { RallySelect } from "./Rally";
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
      <p role="status" data-question>
        <strong>{t("steward.proposes")}</strong>{" "}
        {proposal
          ? `${t("sentence", { text: answerText(proposal.answer, names) })} ${reasonText(proposal, names)}`
          : "…"}
      </p>
      <div class="row" data-actions>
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

/** With fewer interior fiefs than this, the offer would be more of a bother than they are. */
const minInteriorToOffer = 3;

/** In an interior fief of a large realm: one click hands over all such fiefs, and plays on to the front. */
export function InteriorOffer() {
  const { session, position } = useGame();
  const { steward } = session;
  const { interior, prompt } = position;
  if (steward.settings.interior || interior.length < minInteriorToOffer || !interior.includes(prompt?.fief ?? -1))
    return null;
  const handOver = async () => (await steward.setInterior(true)) && steward.takeTurn();
  return (
    <Button classes="suggestion" icon="grant" hint={t("interior.about")} onClick={handOver}>
      <span>{t("interior.offer", { count: interior.length })}</span>
    </Button>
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

/** The two choices that run a large realm. */
export function StewardDuties() {
  const { steward } = useGame().session;
  const { all = false, interior = false } = steward.settings;
  return (
    <div class="steward-duties">
      <Check
        label={t("interior.label")}
        about={t("interior.about")}
        value={interior || all}
        disabled={all}
        onChange={(on) => steward.setInterior(on)}
      />
      <RallySelect />
    </div>
  );
}

export function StewardSettings({ online, onStart }: { online: boolean; onStart: () => void }) {
  const { steward } = useGame().session;
  const { fiefs, interior, all = false, asks_first = false, stands_in = false } = steward.settings;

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
        {!all && (
          <Button icon="grant" onClick={handOverAll}>
            {t("steward.handAll")}
          </Button>
        )}
        {(all || interior || fiefs.length > 0) && (
          <Button onClick={() => steward.takeAllBack()}>{t("steward.takeBack")}</Button>
        )}
      </div>
    </section>
  );
}
