import { orderText } from "../../model/game/commands";
import { t } from "../../model/i18n";
import type { TableConnection } from "../../model/online/tableConnection";
import { useGame } from "../../model/session/context";
import { CancelPlan, PlanButton, planOf } from "../advice/Plan";
import { HandOver } from "./HandOver";
import { NotifyOffer } from "./NotifyControl";

/** While another player moves: the seat's fiefs, each with its plan. */
export function Planner({ connection }: { connection: TableConnection }) {
  const { session, position, names } = useGame();
  const { view, standing } = position;
  const name = connection.table.value?.seats[position.awaited]?.name ?? "";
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
      <h2>{connection.table.value?.paused ? t("online.paused") : t("online.awaiting", { name })}</h2>
      <p class="small muted">{t(fiefs.length > 0 ? "plan.about" : "online.watching")}</p>
      <ul class="seats" aria-label={t("plan.title")}>
        {fiefs.map((fief) => {
          const plan = planOf(position, fief);
          return (
            <li key={fief}>
              <strong>{names.fief(fief)}</strong>
              <span class={plan ? "small" : "small muted"}>{plan ? orderText(plan, names) : otherwise(fief)}</span>
              <PlanButton fief={fief} inList />
              <CancelPlan fief={fief} />
            </li>
          );
        })}
      </ul>
      <HandOver connection={connection} />
      {fiefs.length > 0 && <NotifyOffer connection={connection} />}
    </div>
  );
}
