import { goalOf } from "../../model/game/verdict";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { parText } from "../../model/setup/challenges";
import { Icon } from "../../ui/art/Icon";
import { Hinted } from "../../ui/controls/Tooltip";
import "./challenge.css";

/** What a game with a goal asks, and how much of its time is gone. */
export function GoalBar() {
  const { screen, position, names } = useGame();
  const { goal, daily, seasons: season = 0, finished } = position.summary;
  if (!goal) return null;
  const target = goal.kind === "take" ? (goal.fief ?? 0) : undefined;
  const isLast = season >= goal.seasons && !finished;
  return (
    <section class="goal-bar" aria-label={t("goal.label")}>
      <Icon name="flag" size={16} />
      {target === undefined ? (
        <strong>{goalOf(names)}</strong>
      ) : (
        <button
          type="button"
          class="goal-target"
          data-hint={t("goal.show", { target: names.fief(target) })}
          onClick={() => (screen.selected.value = target)}
        >
          {goalOf(names)}
        </button>
      )}
      <span class={isLast ? "goal-season last" : "goal-season"}>
        {isLast ? t("goal.lastSeason") : t("goal.season", { season, seasons: goal.seasons })}
      </span>
      {daily && (
        <Hinted classes="muted" hint={t("goal.par.about")}>
          {parText(goal, daily.par)}
        </Hinted>
      )}
    </section>
  );
}
