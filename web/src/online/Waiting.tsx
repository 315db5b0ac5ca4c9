import { orderText } from "../game/commands";
import { useGame } from "../game/session";
import { t } from "../i18n";
import { Button, IconButton } from "../ui/Button";
import { HandOver } from "./HandOver";
import type { Room } from "./room";
import { AskToNotify } from "./TableDialog";

/** While another player moves: the seat's fiefs, each with its plan. */
export function Waiting({ room }: { room: Room }) {
  const { session, position, names } = useGame();
  const { view, plans, standing } = position;
  const name = room.table.value?.seats[position.awaited]?.name ?? "";
  const fiefs = view.fiefs.flatMap((fief, i) => (fief.own?.policy === "direct" ? [i] : []));
  const otherwise = (fief: number) => {
    const order = standing.find((other) => other.fief === fief)?.answer;
    if (order) return orderText(order, names);
    return t(
      session.steward.runs(fief) ? "steward.column" : view.acted.includes(fief) ? "plan.nextSeason" : "plan.thisSeason",
    );
  };
  return (
    <div class="stack planner">
      <h2>{room.table.value?.paused ? t("online.paused") : t("online.awaiting", { name })}</h2>
      <p class="small muted">{t(fiefs.length > 0 ? "plan.about" : "online.watching")}</p>
      <ul class="seats" aria-label={t("plan.title")}>
        {fiefs.map((fief) => {
          const plan = plans.find((other) => other.fief === fief)?.answer;
          return (
            <li key={fief}>
              <strong>{names.fief(fief)}</strong>
              <span class={plan ? "small" : "small muted"}>{plan ? orderText(plan, names) : otherwise(fief)}</span>
              <Button label={t("plan.for", { fief: names.fief(fief) })} onClick={() => session.plans.begin(fief)}>
                {t("plan.make")}
              </Button>
              {plan && (
                <IconButton
                  icon="close"
                  label={t("plan.cancel", { fief: names.fief(fief) })}
                  onClick={() => session.plans.cancel(fief)}
                />
              )}
            </li>
          );
        })}
      </ul>
      <HandOver room={room} />
      {fiefs.length > 0 && <AskToNotify />}
    </div>
  );
}
