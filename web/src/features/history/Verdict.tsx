import type { Position } from "../../api/types";
import { modelLink } from "../../model/app/analysisLinks";
import { isHosted } from "../../model/app/server";
import { Names } from "../../model/game/names";
import { goalOf, parLine, resultLine } from "../../model/game/verdict";
import { t } from "../../model/i18n";
import { dayText, helpText } from "../../model/setup/challenges";
import { Icon } from "../../ui/art/Icon";
import { Notice } from "../../ui/controls/notices";

/** A finished game's goal, and how its result compares with par. */
export function Verdict({ names, hero }: { names: Names; hero: number }) {
  const { position } = names;
  const { goal, daily, shared } = position.summary;
  if (!goal && !shared) return null;
  return (
    <section class="ending-verdict" aria-label={t("share.result")}>
      <div>
        {goal && (
          <p class="small muted">
            {daily && `${t("goal.daily", { date: dayText(daily.date) })} · `}
            {goalOf(names)}
          </p>
        )}
        <p>
          <strong>{resultLine(names, hero)}</strong> {parLine(position)}
        </p>
        {shared && <p class="small muted">{t("verdict.shared")}</p>}
      </div>
      {daily && !isHosted() && (
        <div class="row">
          <a class="button" href={modelLink(position.id)}>
            <Icon name="play" />
            {t("verdict.watch")}
          </a>
          <a class="button quiet" href="#/records/daily">
            {t("verdict.calendar")}
          </a>
        </div>
      )}
    </section>
  );
}

/** Says what came of a game that was opened from a link. */
export function SharedGameNote({ position }: { position: Position }) {
  const names = new Names(position);
  const help = t("share.help", { help: helpText(position.result?.help) });
  return (
    <Notice tone="good">
      {t("code.checked")} <strong>{[names.person(names.me), resultLine(names, names.me), help].join(" · ")}</strong>
    </Notice>
  );
}
