import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type AnalysisMatrixResult, type AnalysisMatrixRow, api, type Scenario } from "../api/client";
import { Icon } from "../art/Icon";
import { list, nameOf, percent, t } from "../i18n";
import type { MapArrow } from "../map/JapanMap";
import { type Holding, type Layer, paint } from "../start/land";
import { Chance, FiefName } from "../start/parts";
import { NumberField, Segments } from "../ui/fields";
import { type Column, SortedTable } from "../ui/SortedTable";
import { amend, Bench, grouped, settingRequest, type ToolProps } from "./Bench";
import { LastResult, useSelectedFief } from "./results";

const form = signal({ rolled: false, setups: 1000, games: 10_000 });
const last = new LastResult<AnalysisMatrixResult>();
const untouched = form.peek();

function compute(scenario: Scenario) {
  const { rolled, setups, games } = form.value;
  const body = { ...settingRequest(scenario), games, setups: rolled ? setups : 0 };
  return last.measure(scenario, (options) => api.POST("/api/v1/lab/matrix", { body, ...options }));
}

export function MatrixTool(props: ToolProps) {
  const { scenario, holdings, limits } = props;
  const { rolled, setups, games } = form.value;
  const [wanted, setWanted] = useState<"magnets" | "invaded">("invaded");
  const [selected, setSelected] = useSelectedFief(scenario);
  const result = last.on(scenario);
  const rows = result?.fiefs ?? [];
  // The base state takes no time, so the Lab opens on an answer.
  useEffect(() => void (!result && form.peek() === untouched && compute(scenario)), []);

  const magnets: Layer = {
    title: t("matrix.targetOf"),
    most: Math.ceil(result?.magnets[0]?.mean ?? 1),
    ramp: "gold",
    value: (fief) => result?.magnets.find(({ index }) => index === fief)?.mean,
    text: (count) => grouped(count, result?.setups ? 1 : 0),
  };
  const invaded: Layer = {
    title: t("matrix.invaded"),
    most: 1,
    ramp: "indigo",
    value: (fief) => rows.find(({ index }) => index === fief)?.invaded?.value,
    text: percent,
  };
  const all = (result?.games ? { invaded, magnets } : { magnets }) as Record<typeof wanted, Layer>;
  const shown = wanted in all ? wanted : "magnets";
  const arrows = rows
    .filter(({ index, target_index }) => selected === undefined || selected === index || selected === target_index)
    .map((row): MapArrow => ({ from: row.index, to: row.target_index, kind: row.favoured[0] ? "attack" : "threat" }));
  const onPick = (fief: number) => setSelected(fief === selected ? undefined : fief);

  const fields = (
    <>
      <Segments
        label={t("matrix.state")}
        about={t(rolled ? "matrix.rolled.about" : "matrix.base.about")}
        options={[
          [false, t("matrix.base")],
          [true, t("matrix.rolled")],
        ]}
        value={rolled}
        onChange={(rolled) => amend(form, { rolled })}
      />
      {rolled && (
        <NumberField
          label={t("matrix.setups")}
          about={t("lab.upTo", { most: grouped(limits.setups[1]) })}
          range={limits.setups}
          value={setups}
          onChange={(setups) => amend(form, { setups })}
        />
      )}
      <NumberField
        label={t("matrix.games")}
        about={t("matrix.games.about", { most: grouped(limits.firstSeasons[1]) })}
        range={limits.firstSeasons}
        value={games}
        onChange={(games) => amend(form, { games })}
      />
    </>
  );
  const map = { fiefs: paint(holdings, result && all[shown]), arrows, selected, onPick };
  return (
    <Bench
      {...props}
      {...{ fields, map, result }}
      tool="matrix"
      onRun={() => compute(scenario)}
      layers={{ all, shown, onShow: setWanted }}
    >
      {result && <Findings result={result} holdings={holdings} selected={selected} />}
    </Bench>
  );
}

interface FindingsProps {
  result: AnalysisMatrixResult;
  holdings: Holding[];
  selected?: number;
}

function Findings({ result, holdings, selected }: FindingsProps) {
  const rolled = result.setups > 0;
  const name = (fief: number) => nameOf(holdings[fief] as Holding);
  const [computer = "", ...players] = result.mean_favoured.map((count) => grouped(count, rolled ? 1 : 0));

  const flag = (level: number): Column<AnalysisMatrixRow> => ({
    title: level === 0 ? t("matrix.computer") : t("matrix.level", { level }),
    hint: level === 0 ? t("matrix.computer.about") : t("matrix.level.about", { level }),
    value: (row) => row.favoured_shares[level] ?? 0,
    show: ({ favoured, favoured_shares }) =>
      rolled ? (
        percent(favoured_shares[level] ?? 0)
      ) : (
        <span class={favoured[level] ? "gain" : "muted"}>
          <Icon
            name={favoured[level] ? "check" : "minus"}
            size={15}
            label={t(favoured[level] ? "matrix.yes" : "matrix.no")}
          />
        </span>
      ),
  });
  const invaded: Column<AnalysisMatrixRow> = {
    title: t("matrix.invaded"),
    hint: t("matrix.invaded.about", { games: grouped(result.games), count: result.games }),
    value: (row) => row.invaded?.value ?? 0,
    show: (row) => <Chance estimate={row.invaded} />,
  };
  const columns: Column<AnalysisMatrixRow>[] = [
    {
      title: t("column.fief"),
      value: (row) => name(row.index),
      show: (row) => <FiefName holding={holdings[row.index]} />,
    },
    {
      title: t("matrix.target"),
      hint: t("matrix.target.about"),
      value: (row) => name(row.target_index),
      show: (row) =>
        rolled
          ? `${name(row.target_index)} ${percent(row.targets.find(({ index }) => index === row.target_index)?.share ?? 0)}`
          : name(row.target_index),
    },
    ...(["standing", "target_standing"] as const).map((figure) => ({
      title: t(`matrix.column.${figure}`),
      hint: t("matrix.standing.about"),
      value: (row: AnalysisMatrixRow) => row[figure],
      show: (row: AnalysisMatrixRow) => grouped(row[figure], 1),
    })),
    ...result.favoured.map((_, level) => flag(level)),
    ...(result.games > 0 ? [invaded] : []),
  ];

  return (
    <>
      <h2>{t("matrix.favoured", { computer, players: list(players) })}</h2>
      <p class="small muted">{t("matrix.arrows")}</p>
      <h3 class="heading">{t("matrix.magnets")}</h3>
      <ul class="lab-magnets">
        {result.magnets
          .filter(({ of }) => of.length > 0)
          .map(({ index }) => (
            <li key={index}>
              <strong>
                <FiefName holding={holdings[index]} />
              </strong>
              {list(result.fiefs.filter((row) => row.target_index === index).map((row) => name(row.index)))}
            </li>
          ))}
      </ul>
      <h3 class="heading">
        {rolled
          ? t("matrix.table.rolled", { setups: grouped(result.setups), count: result.setups })
          : t("matrix.table")}
      </h3>
      <SortedTable
        label={t("lab.tool.matrix")}
        rows={result.fiefs}
        columns={columns}
        isCurrent={(row) => row.index === selected}
      />
    </>
  );
}
