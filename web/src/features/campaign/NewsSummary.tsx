import { stored } from "../../model/app/stored";
import { dateOf, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { digestOf } from "./digest";
import { NewsList } from "./NewsList";

const isOpen = stored("digest", true);

export function NewsSummary() {
  const { session, screen, position, names } = useGame();
  const { year, season, players, seat } = position.view;
  const { lines, leftOut } = digestOf(session.log.news.value, names);
  return (
    <details
      class="news-summary panel"
      open={isOpen.value}
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>{t("newsSummary.title", { date: dateOf(year, season) })}</summary>
      {players[seat]?.truce && <p class="small">{t("newsSummary.truce")}</p>}
      {lines.length === 0 && !players[seat]?.truce && <p class="small muted">{t("newsSummary.quiet")}</p>}
      <NewsList lines={lines} />
      {leftOut > 0 && (
        <button type="button" class="link small" onClick={() => (screen.dialog.value = "chronicle")}>
          {t("newsSummary.more", { count: leftOut })}
        </button>
      )}
    </details>
  );
}
