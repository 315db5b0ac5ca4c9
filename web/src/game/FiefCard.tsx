import { percent, span, t } from "../i18n";
import { Button, IconButton } from "../ui/Button";
import type { Command } from "./commands";
import { draftCommand, openTargets } from "./draft";
import { FiefHead, FiefValues } from "./FiefFacts";
import { Forecast } from "./Forecast";
import { seenText, today } from "./figures";
import { useGame } from "./session";

const aimedCommands: Command[] = ["war", "view", "move", "send", "grant", "pact"];

/** What the seat knows of the fief that was picked on the map. */
export function FiefCard() {
  const { session, position } = useGame();
  const { prompt, view } = position;
  const draft = session.draft.value;
  const fief = draft ? draft.to : (session.selected.value ?? (prompt?.kind === "bid" ? prompt.other : undefined));
  const known = view.fiefs[fief ?? -1];
  if (fief === undefined || !known || session.battle.value) return null;

  const outlook = session.outlook.value;
  const likely = outlook?.men[fief];
  const latest = Math.max(...known.dates);
  const pact = view.pacts.find(([a, b]) => (a === fief && b === prompt?.fief) || (b === fief && a === prompt?.fief));
  const marriage = view.marriages.find(([, other]) => other === known.person);
  const threat = outlook?.threats.filter(({ from, player }) => from === fief && !player) ?? [];
  const drafts = aimedCommands
    .flatMap((command) => draftCommand(command, prompt?.menu ?? [], fief) ?? [])
    .filter(({ option }) => openTargets(option).some(({ to }) => to === fief));
  const picked = session.selected.value !== undefined && !draft;

  return (
    <section class={draft ? "fief-card panel aimed" : "fief-card panel"} aria-label={t("fief.report")}>
      {picked && (
        <IconButton
          icon="close"
          label={t("close")}
          shortcut={session.steward.running.value ? undefined : "Escape"}
          onClick={() => (session.selected.value = undefined)}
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
      {picked && drafts.length > 0 && (
        <div class="row">
          {drafts.map((next) => (
            <Button key={next.command} icon={next.command} onClick={() => (session.draft.value = next)}>
              {t(`command.${next.command}`)}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
