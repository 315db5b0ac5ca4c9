import { type Command, orderText } from "../../model/game/commands";
import { seenText, today } from "../../model/game/figures";
import { draftCommand, openTargets } from "../../model/game/orderDraft";
import { percent, span, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button, IconButton } from "../../ui/controls/Button";
import { CancelPlan, PlanButton, planOf } from "../advice/Plan";
import { RallyButton } from "../advice/Rally";
import { StewardBox } from "../advice/Steward";
import { FiefHead, FiefValues } from "./FiefFacts";
import { Forecast } from "./Forecast";

const targetedCommands: Command[] = ["war", "view", "move", "send", "grant", "pact"];

/** What the seat knows of the fief that was picked on the map. */
export function FiefCard() {
  const { session, screen, position, names } = useGame();
  const { prompt, view } = position;
  const draft = screen.draft.value;
  const fief = draft ? draft.to : (screen.selected.value ?? (prompt?.kind === "bid" ? prompt.other : undefined));
  const known = view.fiefs[fief ?? -1];
  if (fief === undefined || !known || session.battle.value) return null;

  const outlook = session.forecaster.outlook.value;
  const likely = outlook?.men[fief];
  const latest = Math.max(...known.dates);
  const pact = view.pacts.find(([a, b]) => (a === fief && b === prompt?.fief) || (b === fief && a === prompt?.fief));
  const marriage = view.marriages.find(([, other]) => other === known.person);
  const threat = outlook?.threats.filter(({ from, player }) => from === fief && !player) ?? [];
  const drafts = targetedCommands
    .flatMap((command) => draftCommand(command, prompt?.menu ?? [], fief) ?? [])
    .filter(({ option }) => openTargets(option).some(({ to }) => to === fief));
  const picked = screen.selected.value !== undefined && !draft;
  const plan = planOf(position, fief);
  const canArrange = known.mine && session.playsMoves && !position.result;

  return (
    <section
      class={`fief-card panel${draft ? " targeted" : picked ? " picked" : ""}`}
      aria-label={t("fief.report")}
      data-figures={!draft && !picked ? true : undefined}
    >
      {picked && (
        <IconButton
          icon="close"
          label={t("close")}
          shortcut={session.steward.running.value ? undefined : "Escape"}
          onClick={() => (screen.selected.value = undefined)}
        />
      )}
      <FiefHead fief={fief} />
      <FiefValues fief={fief} />
      <Forecast fief={fief} />
      {!known.mine && (
        <p class="small">
          {!known.live && `${seenText(latest)} `}
          {!known.live && likely && latest !== today(view) && `${t("fief.likelyMen", { men: span(likely.range) })} `}
          {threat.length > 0 &&
            `${t("fief.threat", { chance: percent(threat.reduce((sum, { chance }) => sum + chance, 0)) })} `}
          {pact && `${t("fief.pact", { strength: pact[2] })} `}
          {marriage && t("fief.marriage", { strength: marriage[2] })}
        </p>
      )}
      {picked && plan && (
        <p class="standing small">
          {t("plan.is", { order: orderText(plan, names) })}
          <CancelPlan fief={fief} />
        </p>
      )}
      {picked && (canArrange || drafts.length > 0) && (
        <div class="row">
          {canArrange && <Arrangements fief={fief} />}
          {drafts.map((next) => (
            <Button key={next.command} icon={next.command} onClick={() => (screen.draft.value = next)}>
              {t(`command.${next.command}`)}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

/** What the player can arrange for one of his fiefs before its turn. */
function Arrangements({ fief }: { fief: number }) {
  const { screen, position } = useGame();
  const isAlone = position.view.fiefs.filter(({ mine }) => mine).length < 2;
  return (
    <>
      {screen.planPrompt.value?.fief !== fief && <PlanButton fief={fief} />}
      {!isAlone && <RallyButton fief={fief} />}
      {!isAlone && position.view.fiefs[fief]?.own?.policy === "direct" && (
        // biome-ignore lint/a11y/noLabelWithoutControl: StewardBox is its checkbox
        <label class="switch small">
          <StewardBox fief={fief} />
          {t("steward.column")}
        </label>
      )}
    </>
  );
}
