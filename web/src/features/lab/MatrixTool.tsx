import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { matrixJob } from "../../api/lab";
import type { AnalysisMatrixResult, AnalysisMatrixRow, Scenario } from "../../api/types";
import type { MapArrow } from "../../model/game/mapOverlays";
import { list, nameOf, percent, t } from "../../model/i18n";
import type { StartFief } from "../../model/setup/scenarios";
import { Icon } from "../../ui/art/Icon";
import { NumberField, Segments } from "../../ui/controls/fields";
import { type Column, SortedTable } from "../../ui/controls/SortedTable";
import { type MapLayer, paintStartFiefs } from "../setup/mapLayers";
import { Chance, FiefName } from "../setup/parts";
import { LastResult, useSelectedFief } from "./results";
import { savedGame } from "./SavedGameField";
import { formatNumber, settingRequest, ToolLayout, type ToolProps, updateForm } from "./ToolLayout";

const form = signal({ rolled: false, setups: 1000, games: 10_000 });
const lastResult = new LastResult<AnalysisMatrixResult>();
const initialForm = form.peek();

function compute(scenario: Scenario) {
  const { rolled, setups, games } = form.value;
  const body = { ...settingRequest(scenario), games, setups: rolled && !savedGame.value ? setups : 0 };
  return lastResult.measure(scenario, matrixJob(body));
}

export function MatrixTool(props: ToolProps) {
  const { scenario, startFiefs, limits } = props;
  const { rolled, setups, games } = form.value;
  const [wanted, setWanted] = useState<"magnets" | "invaded">("invaded");
  const [selected, setSelected] = useSelectedFief(scenario);
  const result = lastResult.on(scenario);
  const rows = result?.fiefs ?? [];
  // The base state is quick to compute, so the Lab opens with a result.
  useEffect(() => void (!result && form.peek() === initialForm && compute(scenario)), []);

  const magnets: MapLayer = {
    title: t("matrix.targetOf"),
    max: Math.ceil(result?.magnets[0]?.mean ?? 1),
    ramp: "gold",
    value: (fief) => result?.magnets.find(({ index }) => index === fief)?.mean,
    text: (count) => formatNumber(count, result?.setups ? 1 : 0),
  };
  const invaded: MapLayer = {
    title: t("matrix.invaded"),
    max: 1,
    ramp: "indigo",
    value: (fief) => rows.find(({ index }) => index === fief)?.invaded?.value,
    text: percent,
  };
  const all = (result?.games ? { invaded, magnets } : { magnets }) as Record<typeof wanted, MapLayer>;
  const shown = wanted in all ? wanted : "magnets";
  const arrows = rows
    .filter(({ index, target_index }) => selected === undefined || selected === index || selected === target_index)
    .map((row): MapArrow => ({ from: row.index, to: row.target_index, kind: row.favoured[0] ? "attack" : "threat" }));
  const onPick = (fief: number) => setSelected(fief === selected ? undefined : fief);

  const fields = (
    <>
      {!savedGame.value && (
        <Segments
          label={t("matrix.state")}
          about={t(rolled ? "matrix.rolled.about" : "matrix.base.about")}
          options={[
            [false, t("matrix.base")],
            [true, t("matrix.rolled")],
          ]}
          value={rolled}
          onChange={(rolled) => updateForm(form, { rolled })}
        />
      )}
      {rolled && !savedGame.value && (
        <NumberField
          label={t("matrix.setups")}
          about={t("lab.upTo", { max: formatNumber(limits.setups[1]) })}
          range={limits.setups}
          value={setups}
          onChange={(setups) => updateForm(form, { setups })}
        />
      )}
      <NumberField
        label={t("matrix.games")}
        about={t("matrix.games.about", { max: formatNumber(limits.firstSeasons[1]) })}
        range={limits.firstSeasons}
        value={games}
        onChange={(games) => updateForm(form, { games })}
      />
    </>
  );
  const map = { fiefs: paintStartFiefs(startFiefs, result && all[shown]), arrows, selected, onPick };
  return (
    <ToolLayout
      {...props}
      {...{ fields, map, result }}
      tool="matrix"
      onRun={() => compute(scenario)}
      layers={{ all, shown, onShow: setWanted }}
    >
      {result && <MatrixResults result={result} startFiefs={startFiefs} selected={selected} />}
    </ToolLayout>
  );
}

interface MatrixResultsProps {
  result: AnalysisMatrixResult;
  startFiefs: StartFief[];
  selected?: number;
}

function MatrixResults({ result, startFiefs, selected }: MatrixResultsProps) {
  const rolled = result.setups > 0;
  const name = (fief: number) => nameOf(startFiefs[fief]);
  const [computer = "", ...players] = result.mean_favoured.map((count) => formatNumber(count, rolled ? 1 : 0));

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
    hint: t("matrix.invaded.about", { games: formatNumber(result.games), count: result.games }),
    value: (row) => row.invaded?.value ?? 0,
    show: (row) => <Chance estimate={row.invaded} />,
  };
  const columns: Column<AnalysisMatrixRow>[] = [
    {
      title: t("column.fief"),
      value: (row) => name(row.index),
      show: (row) => <FiefName startFief={startFiefs[row.index]} />,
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
      show: (row: AnalysisMatrixRow) => formatNumber(row[figure], 1),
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
                <FiefName startFief={startFiefs[index]} />
              </strong>
              {list(result.fiefs.filter((row) => row.target_index === index).map((row) => name(row.index)))}
            </li>
          ))}
      </ul>
      <h3 class="heading">
        {rolled
          ? t("matrix.table.rolled", { setups: formatNumber(result.setups), count: result.setups })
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
