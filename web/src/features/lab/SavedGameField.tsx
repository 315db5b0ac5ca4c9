import { signal } from "@preact/signals";
import { PlaceApi } from "../../api/analysis";
import { api, unwrap } from "../../api/client";
import type { Position, Scenario } from "../../api/types";
import { isHosted } from "../../model/app/server";
import { dateOf, t } from "../../model/i18n";
import { describeSettings, titleOf } from "../../model/setup/descriptions";
import { type StartFief, startFiefsOf } from "../../model/setup/scenarios";
import { Select } from "../../ui/controls/fields";
import { useAction } from "../../ui/controls/useAction";
import { useFetch } from "../../ui/controls/useFetch";

/** The game that the tools start from, in place of a scenario. */
export const savedGame = signal<Position | undefined>(undefined);

export function forgetSavedGame(): void {
  savedGame.value = undefined;
}

/** The game's scenario, under a name of its own so that no other's results are shown with it. */
export const scenarioOf = ({ scenario, id, revision }: Position): Scenario => ({
  ...scenario,
  name: `${id} ${revision}`,
  own: false,
});

/** The game's fiefs with their present lords, and with the figures that its player knows. */
export function presentFiefsOf({ scenario, view, people }: Position): StartFief[] {
  return startFiefsOf([scenario], scenario.name).map((fief) => {
    const known = view.fiefs[fief.index];
    const lord = view.lords.find(({ person }) => person === known?.person);
    if (!known || !lord) return { ...fief, owner: fief.index };
    const figures = { ...fief.lord, ...lord.report, ...people[lord.person] };
    return { ...fief, values: known.values, owner: lord.capital, lord: figures };
  });
}

/** A hosted server has no list of games. */
const listGames = async (signal: AbortSignal) => (isHosted() ? [] : unwrap(api.GET("/api/v1/games", { signal })));

export function SavedGameField() {
  const act = useAction();
  const games = useFetch("games", listGames).data?.filter(({ damaged, summary }) => !damaged && !summary.finished);
  const chosen = savedGame.value;
  if (!games?.length) return null;
  const choose = (game: string) =>
    act(async () => {
      savedGame.value = game ? await new PlaceApi({ game }).position() : undefined;
    });
  const options = games.map(
    (game) => [game.id, `${titleOf(game)}${t("comma")}${dateOf(game.summary.year, game.summary.season)}`] as const,
  );
  return (
    <div class="field">
      <Select
        label={t("lab.from")}
        options={[["", t("lab.from.scenario")], ...options]}
        value={chosen?.id ?? ""}
        onChange={choose}
      />
      {chosen && (
        <p class="small muted">{t("lab.from.about", { settings: describeSettings(chosen.summary).join(" · ") })}</p>
      )}
    </div>
  );
}
