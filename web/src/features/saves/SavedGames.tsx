import { useRef, useState } from "preact/hooks";
import type { MatchSummary, SavedGame, Scenario } from "../../api/types";
import { dateOf, language, nameOf, t } from "../../model/i18n";
import { dayText } from "../../model/setup/challenges";
import { describeSettings, titleOf } from "../../model/setup/descriptions";
import { resumeGame } from "../../model/setup/games";
import { Icon } from "../../ui/art/Icon";
import { Button, IconButton } from "../../ui/controls/Button";
import { useAction } from "../../ui/controls/useAction";
import { ManageGame } from "./ManageGame";
import { MiniMap } from "./MiniMap";
import "./saved-games.css";

/** So many of each list are shown at first. */
const shownAtFirst = 4;

interface SavedGamesProps {
  games: SavedGame[];
  /** For the small maps, once they have arrived. */
  scenarios?: Scenario[];
  onChange: () => void;
}

/** The games in play and the named saves. */
export function SavedGames({ games, scenarios, onChange }: SavedGamesProps) {
  const [managed, setManaged] = useState<SavedGame>();
  const lists = useRef<HTMLDivElement>(null);

  function changed(deleted: boolean) {
    setManaged(undefined);
    onChange();
    // The button that had the focus was removed with its game.
    if (deleted) requestAnimationFrame(() => lists.current?.focus());
  }

  const shared = { scenarios, onManage: setManaged };
  const [saves, inPlay] = [games.filter((game) => game.is_save), games.filter((game) => !game.is_save)];
  return (
    <div ref={lists} class="stack start-games" tabindex={-1}>
      <Group {...shared} title={t("saved.games")} games={inPlay} />
      <Group {...shared} title={t("saved.saves")} games={saves} about={t("saved.saves.about")} />
      {managed && <ManageGame game={managed} onClose={() => setManaged(undefined)} onChange={changed} />}
    </div>
  );
}

interface GroupProps extends Omit<SavedGamesProps, "onChange"> {
  title: string;
  about?: string;
  onManage: (game: SavedGame) => void;
}

function Group({ title, about, games, scenarios, onManage }: GroupProps) {
  const [showsAll, setShowsAll] = useState(false);
  const act = useAction();
  if (games.length === 0) return null;
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });

  const line = (game: SavedGame) => (
    <li key={game.id}>
      <button type="button" onClick={() => (game.damaged ? onManage(game) : act(() => resumeGame(game)))}>
        {game.damaged ? <Icon name="warning" size={44} /> : <MiniMap summary={game.summary} scenarios={scenarios} />}
        <strong>{titleOf(game)}</strong>
        <time dateTime={new Date(game.updated_at).toISOString()}>{when.format(game.updated_at)}</time>
        {game.damaged ? <span class="loss">{t("saved.damaged")}</span> : <span>{progressOf(game)}</span>}
        {!game.damaged && <span class="muted">{originOf(game.summary).join(" · ")}</span>}
      </button>
      <IconButton icon="other" label={t("saved.manage", { name: titleOf(game) })} onClick={() => onManage(game)} />
    </li>
  );
  return (
    <section class="panel saved" aria-label={title}>
      <h2 class="heading">{title}</h2>
      {about && <p class="small muted">{about}</p>}
      <ul>{(showsAll ? games : games.slice(0, shownAtFirst)).map(line)}</ul>
      {games.length > shownAtFirst && (
        <Button classes="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("saved.fewer") : t("saved.all", { count: games.length })}
        </Button>
      )}
    </section>
  );
}

export function progressOf({ summary }: SavedGame): string {
  const { year, season, finished, winner, players, goal, outcome } = summary;
  const count = players.reduce((sum, player) => sum + player.fiefs, 0);
  const held = count > 0 || !finished ? [t("fiefCount", { count })] : [];
  const verdict = outcome === "won" && goal ? "saved.goalMet" : outcome === "lost" ? "saved.lost" : "saved.over";
  const end = winner ? t("saved.united", { lord: nameOf(winner) }) : t(verdict);
  return [dateOf(year, season), ...held, ...(finished ? [end] : [])].join(" · ");
}

/** What kind of game it is. A daily challenge's settings were nobody's choice. */
function originOf(summary: MatchSummary): string[] {
  const { daily, shared } = summary;
  const settings = daily ? [t("saved.daily", { date: dayText(daily.date) })] : describeSettings(summary);
  return shared ? [t("saved.shared"), ...settings] : settings;
}
