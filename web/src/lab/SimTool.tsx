import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type AnalysisSimResult, api, type SimSeat } from "../api/client";
import { nameOf, t } from "../i18n";
import { type Holding, isCapital, type Layer, paint } from "../start/land";
import { toggled } from "../start/SettingFields";
import { within } from "../ui/Amount";
import { Button, IconButton } from "../ui/Button";
import { Check, NumberField, Select } from "../ui/fields";
import { amend, Bench, grouped, settingRequest, type ToolProps } from "./Bench";
import { LastResult, useSelectedFief } from "./results";
import { finePercent, SimFindings } from "./SimFindings";

/** The fief goes by name, which holds from one scenario to the other. */
type Seat = { name: string; bot: SimSeat["bot"] };

const bots = ["caretaker", "random", "pass"] as const;
const form = signal({ games: 1000, years: 25, watch: false, house: [] as string[], seats: [] as Seat[] });
const last = new LastResult<AnalysisSimResult>();

export function SimTool(props: ToolProps) {
  const { scenario, holdings, limits } = props;
  const { games, years, watch, house } = form.value;
  const [shown, setShown] = useState<"survival" | "unification">("survival");
  const [selected, setSelected] = useSelectedFief(scenario);
  const result = last.on(scenario);
  const fiefOf = (name: string) => holdings.findIndex((holding) => holding.name === name);
  const capitals = holdings.filter(isCapital);
  const seats = form.value.seats.filter(({ name }) => capitals.some((capital) => capital.name === name));
  const mostGames = Math.min(
    limits.games[1],
    Math.floor(limits.seasons / (4 * (within(years, limits.years) ? years : 1))),
  );

  function simulate() {
    const seated = seats.map(({ name, bot }) => ({ fief: fiefOf(name), bot }));
    const body = {
      ...settingRequest(scenario),
      games,
      years,
      watch,
      house: seats.length > 0 ? house : [],
      seats: seated,
    };
    return last.measure(scenario, (options) => api.POST("/api/v1/lab/sim", { body, ...options }));
  }

  const layer = (figure: typeof shown, ramp: Layer["ramp"], most: number): Layer => ({
    title: t(`sim.column.${figure}`),
    ramp,
    most,
    value: (fief) => result?.clans.find(({ index }) => index === holdings[fief]?.owner)?.[figure].value,
    text: finePercent,
  });
  const mostUnifying = Math.max(0.01, ...(result?.clans.map(({ unification }) => unification.value) ?? []));
  const all = { survival: layer("survival", "pine", 1), unification: layer("unification", "gold", mostUnifying) };

  const fields = (
    <>
      <div class="lab-pair">
        <NumberField
          label={t("sim.games")}
          range={[1, mostGames]}
          value={games}
          onChange={(games) => amend(form, { games })}
        />
        <NumberField
          label={t("sim.years")}
          range={limits.years}
          value={years}
          onChange={(years) => amend(form, { years })}
        />
      </div>
      <p class="small muted">
        {t("sim.limits", { years: limits.years[1], seasons: grouped(limits.seasons), games: grouped(mostGames) })}
      </p>
      <Check
        label={t("sim.watch")}
        about={t("sim.watch.about")}
        value={watch}
        onChange={(watch) => amend(form, { watch })}
      />
      <Seats seats={seats} holdings={capitals} most={limits.seats} suggested={holdings[selected ?? -1]} />
      {seats.length > 0 &&
        (["truce", "no-assassins"] as const).map((rule) => (
          <Check
            key={rule}
            label={t(`house.${rule}`)}
            value={house.includes(rule)}
            onChange={(on) => amend(form, { house: toggled(house, rule, on) })}
          />
        ))}
    </>
  );
  const fiefs = paint(holdings, result && all[shown]).map((fief) => ({
    ...fief,
    mine: seats.some(({ name }) => name === fief.name),
  }));
  const map = { fiefs, selected, onPick: (fief: number) => setSelected(holdings[fief]?.owner) };
  return (
    <Bench
      {...props}
      {...{ fields, map, result }}
      tool="sim"
      onRun={simulate}
      layers={{ all, shown, onShow: setShown }}
    >
      {result && <SimFindings result={result} holdings={holdings} selected={selected} />}
    </Bench>
  );
}

interface SeatsProps {
  seats: Seat[];
  holdings: Holding[];
  most: number;
  /** The fief that a new seat takes, if it is free. */
  suggested?: Holding;
}

function Seats({ seats, holdings, most, suggested }: SeatsProps) {
  const free = holdings.filter(({ name }) => !seats.some((seat) => seat.name === name));
  const next = free.find(({ name }) => name === suggested?.name) ?? free[0];
  const set = (changed: Seat[]) => amend(form, { seats: changed });
  return (
    <>
      <h2 class="heading">{t("sim.seats")}</h2>
      <p class="small muted">{t("sim.seats.about")}</p>
      {seats.map((seat, i) => (
        <fieldset key={i} class="lab-seat" aria-label={t("sim.seat", { number: i + 1 })}>
          <Select
            label={t("column.fief")}
            options={holdings
              .filter((holding) => holding.name === seat.name || free.includes(holding))
              .map((holding) => [holding.name, nameOf(holding)] as const)}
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
        closed={seats.length >= most && t("lab.upTo", { most })}
        onClick={() => next && set([...seats, { name: next.name, bot: "caretaker" }])}
      >
        {t("sim.addSeat")}
      </Button>
    </>
  );
}
