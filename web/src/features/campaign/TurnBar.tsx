import type { Position } from "../../api/types";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import type { Steward } from "../../model/session/steward";
import { Icon } from "../../ui/art/Icon";
import { planOf } from "../advice/Plan";

/** The seat's fiefs that the steward leaves to the player, with any that is asked or has a plan. */
function playersFiefs(position: Position, steward: Steward): number[] {
  const isPlayers = (i: number) => !steward.runs(i) || i === position.prompt?.fief || planOf(position, i);
  return position.view.fiefs.flatMap((fief, i) => (fief.mine && isPlayers(i) ? [i] : []));
}

/** Whether any of them is still to act after this one. */
export const hasMoreTurns = (position: Position, steward: Steward): boolean =>
  playersFiefs(position, steward).some((i) => i !== position.prompt?.fief && !position.view.acted.includes(i));

/** Which of the player's fiefs have acted this season. The order of those to come is secret, so they are listed by number. */
export function TurnBar() {
  const { session, screen, position, names } = useGame();
  const { view, prompt, standing } = position;
  const held = view.fiefs.filter(({ mine }) => mine).length;
  if (held < 2 || prompt?.kind !== "order") return null;
  const mine = playersFiefs(position, session.steward);
  const acted = view.acted.filter((i) => mine.includes(i));
  const fiefs = [...acted, prompt.fief, ...mine.filter((i) => i !== prompt.fief && !acted.includes(i))];
  const count = view.fiefs.filter(({ own }, i) => own?.policy === "direct" && session.steward.runs(i)).length;
  const { rally } = position.steward;
  return (
    <div class="turn-bar small">
      <span class="muted">{t("turn.count", { acted: acted.length, all: mine.length })}</span>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol tabIndex={0}>
        {fiefs.map((i) => {
          const state =
            i === prompt.fief ? "now" : planOf(position, i) ? "planned" : acted.includes(i) ? "acted" : "waiting";
          const automatic = view.fiefs[i]?.own?.policy !== "direct" || standing.some(({ fief }) => fief === i);
          const icon = state === "planned" ? "pact" : state === "acted" ? "check" : automatic && "repeat";
          return (
            <li key={i}>
              <button
                ref={state === "now" ? centreInRow : undefined}
                type="button"
                class={`chip ${state}`}
                tabIndex={-1}
                aria-label={t(`turn.${state}`, { fief: names.fief(i) })}
                onClick={() => (screen.selected.value = i)}
              >
                {icon && <Icon name={icon} size={13} />}
                {names.fief(i)}
              </button>
            </li>
          );
        })}
      </ol>
      {rally !== undefined && (
        <button
          type="button"
          class="chip rally"
          aria-label={t("rally.at", { fief: names.fief(rally) })}
          data-hint={t("rally.at", { fief: names.fief(rally) })}
          onClick={() => (screen.selected.value = rally)}
        >
          <Icon name="flag" size={13} />
          <span>{names.fief(rally)}</span>
        </button>
      )}
      {count > 0 && (
        <button
          type="button"
          class="chip"
          aria-description={t("interior.countLabel", { count })}
          onClick={() => (screen.dialog.value = "realm")}
        >
          {t("interior.count", { count })}
        </button>
      )}
    </div>
  );
}

function centreInRow(chip: HTMLButtonElement | null) {
  const row = chip?.closest("ol");
  if (chip && row) requestAnimationFrame(() => row.scrollTo({ left: chip.offsetLeft - row.clientWidth / 3 }));
}
