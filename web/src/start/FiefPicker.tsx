import { useState } from "preact/hooks";
import type { Starts } from "../api/client";
import { nameOf, percent, t } from "../i18n";
import { JapanMap } from "../map/JapanMap";
import { Button } from "../ui/Button";
import { mapTexts } from "../ui/Page";
import { type Column, SortedTable } from "../ui/SortedTable";
import type { Draft } from "./draft";
import { frontierOf, type Holding, isCapital, type Layer, paint, realmOf } from "./land";
import { Chance, FiefName, Legend } from "./parts";

const views = ["lords", "survival", "men", "list"] as const;

interface FiefPickerProps {
  game: Pick<Draft, "players" | "turn" | "house" | "scenario">;
  holdings: Holding[];
  starts?: Starts;
  /** Is given the capital of the lord whose fief was picked. */
  onPick: (fief: number) => void;
}

/** The lords to choose from, on the map or in a list. */
export function FiefPicker({ game, holdings, starts, onPick }: FiefPickerProps) {
  const [view, setView] = useState<(typeof views)[number]>("lords");
  const { players, turn, house, scenario } = game;
  const selected = players[turn]?.fief;
  const truce = house.includes("truce");
  const prospects = (fief: number) => starts?.starts[fief]?.[truce ? "with_truce" : "without_truce"];

  const layers: Partial<Record<typeof view, Layer>> = {
    survival: {
      title: t(truce ? "setup.survival.truce" : "setup.survival.bare"),
      most: 1,
      ramp: "pine",
      value: (fief) => prospects(fief)?.five_years.value,
      text: percent,
    },
    men: {
      title: t("figure.men"),
      most: Math.max(...holdings.map(({ values }) => values.men)),
      ramp: "vermilion",
      value: (fief) => holdings[fief]?.values.men,
      text: String,
    },
  };
  const layer = layers[view];
  const fiefs = paint(holdings, layer).map((fief, i) => ({
    ...fief,
    mine: players.some((one) => one.fief === holdings[i]?.owner),
  }));

  const total = (capital: Holding, figure: "men" | "gold") =>
    realmOf(capital, holdings).reduce((sum, { values }) => sum + values[figure], 0);
  const columns: Column<Holding>[] = [
    {
      title: t("column.fief"),
      value: nameOf,
      show: (row) => (
        <Button look="quiet" pressed={row.index === selected} onClick={() => onPick(row.index)}>
          <FiefName holding={row} />
        </Button>
      ),
    },
    ...(["five_years", "first_order"] as const).map((span) => ({
      title: t(`prospect.${span}`),
      hint: t(truce ? "setup.withTruce" : "setup.withoutTruce"),
      value: (row: Holding) => prospects(row.index)?.[span].value ?? 0,
      show: (row: Holding) => <Chance estimate={prospects(row.index)?.[span]} />,
    })),
    { title: t("column.lord"), value: (row) => nameOf(row.lord) },
    { title: t("figure.age"), value: (row) => row.lord.age },
    ...(holdings.every(isCapital)
      ? []
      : [{ title: t("own.fiefs"), value: (row: Holding) => realmOf(row, holdings).length }]),
    { title: t("figure.men"), value: (row) => total(row, "men") },
    { title: t("figure.gold"), value: (row) => total(row, "gold") },
    { title: t("column.neighbours"), value: (row) => frontierOf(row, holdings).length },
  ];

  return (
    <div class="workbench-stage">
      <fieldset class="stage-views" aria-label={t("stage.views")}>
        {views.map((name) => (
          <Button key={name} pressed={name === view} onClick={() => setView(name)}>
            {t(`setup.view.${name}`)}
          </Button>
        ))}
      </fieldset>
      {view === "list" ? (
        <div class="setup-list washi">
          <SortedTable
            label={t("setup.list")}
            rows={holdings.filter(isCapital)}
            columns={columns}
            isCurrent={(row) => row.index === selected}
          />
        </div>
      ) : (
        <JapanMap
          key={scenario}
          fiefs={fiefs}
          texts={mapTexts()}
          selected={selected}
          onPick={(fief) => onPick(holdings[fief]?.owner ?? fief)}
        />
      )}
      {layer && <Legend layer={view === "survival" && !starts ? { ...layer, title: t("setup.measuring") } : layer} />}
    </div>
  );
}
