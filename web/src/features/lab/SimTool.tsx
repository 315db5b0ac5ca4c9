import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { simJob } from "../../api/lab";
import type { AnalysisSimResult, SimSeat } from "../../api/types";
import { within } from "../../model/game/range";
import { nameOf, t } from "../../model/i18n";
import { isCapital, type StartFief } from "../../model/setup/scenarios";
import { Button, IconButton } from "../../ui/controls/Button";
import { Check, NumberField, Select } from "../../ui/controls/fields";
import { type MapLayer, paintStartFiefs } from "../setup/mapLayers";
import { HouseRuleFields } from "../setup/SettingFields";
import { LastResult, useSelectedFief } from "./results";
import { savedGame } from "./SavedGameField";
import { precisePercent, SimResults } from "./SimResults";
import { formatNumber, settingRequest, ToolLayout, type ToolProps, updateForm } from "./ToolLayout";

/** The fief is stored by name, since its number differs between scenarios. */
type Seat = { name: string; bot: SimSeat["bot"] };

/** The bots that think, and so take far longer. */
const slowBots: Seat["bot"][] = ["strategist", "strategist:quick", "rush"];
const bots: Seat["bot"][] = ["caretaker", ...slowBots, "random", "pass"];
/** Seating one lowers the number of games to this, which takes seconds and not minutes. */
const slowGames = 50;
const form = signal<{ games: number; years: number; watch: boolean; house: string[]; seats: Seat[] }>({
  games: 1000,
  years: 25,
  watch: false,
  house: [],
  seats: [],
});
const lastResult = new LastResult<AnalysisSimResult>();

export function SimTool(props: ToolProps) {
  const { scenario, startFiefs, limits } = props;
  const { games, years, watch, house } = form.value;
  const [shown, setShown] = useState<"survival" | "unification">("survival");
  const [selected, setSelected] = useSelectedFief(scenario);
  const result = lastResult.on(scenario);
  const fiefOf = (name: string) => startFiefs.findIndex((startFief) => startFief.name === name);
  const saved = savedGame.value?.view;
  const capitals = startFiefs.filter((fief) => {
    const known = saved?.fiefs[fief.index];
    return known ? known.capital && saved?.players.some(({ person }) => person === known.person) : isCapital(fief);
  });
  const seats = form.value.seats.filter(({ name }) => capitals.some((capital) => capital.name === name));
  const maxSeasons = (seated: Seat[]) => {
    const slow = seated.filter(({ bot }) => slowBots.includes(bot)).length;
    return slow > 0 ? Math.floor(limits.thinking_seasons / slow) : limits.seasons;
  };
  const maxGames = (seated: Seat[]) =>
    Math.min(limits.games[1], Math.floor(maxSeasons(seated) / (4 * (within(years, limits.years) ? years : 1))));

  function setSeats(seated: Seat[]) {
    const isSlower = maxSeasons(seated) < maxSeasons(seats);
    updateForm(form, { seats: seated, games: isSlower ? Math.min(games, slowGames, maxGames(seated)) : games });
  }

  function simulate() {
    const seated = seats.map(({ name, bot }) => ({ fief: fiefOf(name), bot }));
    const body = {
      ...settingRequest(scenario),
      games,
      years,
      watch,
      house,
      seats: seated,
    };
    return lastResult.measure(scenario, simJob(body));
  }

  const layer = (figure: typeof shown, ramp: MapLayer["ramp"], max: number): MapLayer => ({
    title: t(`sim.column.${figure}`),
    ramp,
    max,
    value: (fief) => result?.clans.find(({ index }) => index === startFiefs[fief]?.owner)?.[figure].value,
    text: precisePercent,
  });
  const maxUnification = Math.max(0.01, ...(result?.clans.map(({ unification }) => unification.value) ?? []));
  const all = { survival: layer("survival", "pine", 1), unification: layer("unification", "gold", maxUnification) };

  const fields = (
    <>
      <div class="lab-pair">
        <NumberField
          label={t("sim.games")}
          range={[1, maxGames(seats)]}
          value={games}
          onChange={(games) => updateForm(form, { games })}
        />
        <NumberField
          label={t("sim.years")}
          range={limits.years}
          value={years}
          onChange={(years) => updateForm(form, { years })}
        />
      </div>
      <p class="small muted">
        {t("sim.limits", {
          years: limits.years[1],
          seasons: formatNumber(maxSeasons(seats)),
          games: formatNumber(maxGames(seats)),
        })}
      </p>
      <Check
        label={t("sim.watch")}
        about={t("sim.watch.about")}
        value={watch}
        onChange={(watch) => updateForm(form, { watch })}
      />
      <Seats
        seats={seats}
        startFiefs={capitals}
        max={Math.min(limits.seats, capitals.length)}
        onChange={setSeats}
        suggested={startFiefs[selected ?? -1]}
      />
      {!saved && <HouseRuleFields value={house} onChange={(house) => updateForm(form, { house })} />}
    </>
  );
  const fiefs = paintStartFiefs(startFiefs, result && all[shown]).map((fief) => ({
    ...fief,
    mine: seats.some(({ name }) => name === fief.name),
  }));
  const map = { fiefs, selected, onPick: (fief: number) => setSelected(startFiefs[fief]?.owner) };
  return (
    <ToolLayout
      {...props}
      {...{ fields, map, result }}
      tool="sim"
      onRun={simulate}
      layers={{ all, shown, onShow: setShown }}
    >
      {result && <SimResults result={result} startFiefs={startFiefs} selected={selected} />}
    </ToolLayout>
  );
}

interface SeatsProps {
  seats: Seat[];
  startFiefs: StartFief[];
  max: number;
  /** The fief that a new seat takes, if it is free. */
  suggested?: StartFief;
  onChange: (seats: Seat[]) => void;
}

function Seats({ seats, startFiefs, max, suggested, onChange: set }: SeatsProps) {
  const free = startFiefs.filter(({ name }) => !seats.some((seat) => seat.name === name));
  const next = free.find(({ name }) => name === suggested?.name) ?? free[0];
  return (
    <>
      <h2 class="heading">{t("sim.seats")}</h2>
      <p class="small muted">{t("sim.seats.about")}</p>
      {seats.map((seat, i) => (
        <fieldset key={i} class="lab-seat" aria-label={t("sim.seat", { number: i + 1 })}>
          <Select
            label={t("column.fief")}
            options={startFiefs
              .filter((startFief) => startFief.name === seat.name || free.includes(startFief))
              .map((startFief) => [startFief.name, nameOf(startFief)] as const)}
            value={seat.name}
            onChange={(name) => set(seats.with(i, { ...seat, name }))}
          />
          <Select
            label={t("sim.bot")}
            options={bots.map((bot) => [bot, t(`bot.${bot}`)] as const)}
            value={seat.bot}
            onChange={(bot) => set(seats.with(i, { ...seat, bot }))}
          />
          <IconButton
            icon="close"
            label={t("sim.unseat", { number: i + 1 })}
            onClick={() => set(seats.toSpliced(i, 1))}
          />
        </fieldset>
      ))}
      <Button
        icon="plus"
        disabledReason={seats.length >= max && t("lab.upTo", { max })}
        onClick={() => next && set([...seats, { name: next.name, bot: "caretaker" }])}
      >
        {t("sim.addSeat")}
      </Button>
    </>
  );
}
