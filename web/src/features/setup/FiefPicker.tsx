import { useState } from "preact/hooks";
import type { Starts } from "../../api/types";
import { nameOf, percent, t } from "../../model/i18n";
import type { GameSetup } from "../../model/setup/gameSetup";
import { isCapital, neighboursOf, realmOf, type StartFief } from "../../model/setup/scenarios";
import { Button } from "../../ui/controls/Button";
import { type Column, SortedTable } from "../../ui/controls/SortedTable";
import { JapanMap } from "../../ui/map/JapanMap";
import { type MapLayer, paintStartFiefs } from "./mapLayers";
import { Chance, FiefName, Legend } from "./parts";

const views = ["lords", "survival", "men", "list"] as const;

interface FiefPickerProps {
  game: Pick<GameSetup, "players" | "turn" | "house" | "scenario">;
  startFiefs: StartFief[];
  starts?: Starts;
  /** Is given the capital of the lord whose fief was picked. */
  onPick: (fief: number) => void;
}

/** The lords to choose from, on the map or in a list. */
export function FiefPicker({ game, startFiefs, starts, onPick }: FiefPickerProps) {
  const [view, setView] = useState<(typeof views)[number]>("lords");
  const { players, turn, house, scenario } = game;
  const selected = players[turn]?.fief;
  const truce = house.includes("truce");
  const prospects = (fief: number) => starts?.starts[fief]?.[truce ? "with_truce" : "without_truce"];

  const layers: Partial<Record<typeof view, MapLayer>> = {
    survival: {
      title: t(truce ? "setup.survival.truce" : "setup.survival.noTruce"),
      max: 1,
      ramp: "pine",
      value: (fief) => prospects(fief)?.five_years.value,
      text: percent,
    },
    men: {
      title: t("figure.men"),
      max: Math.max(...startFiefs.map(({ values }) => values.men)),
      ramp: "vermilion",
      value: (fief) => startFiefs[fief]?.values.men,
      text: String,
    },
  };
  const layer = layers[view];
  const fiefs = paintStartFiefs(startFiefs, layer).map((fief, i) => ({
    ...fief,
    mine: players.some((one) => one.fief === startFiefs[i]?.owner),
  }));

  const total = (capital: StartFief, figure: "men" | "gold") =>
    realmOf(capital, startFiefs).reduce((sum, { values }) => sum + values[figure], 0);
  const columns: Column<StartFief>[] = [
    {
      title: t("column.fief"),
      value: nameOf,
      show: (row) => (
        <Button classes="quiet" pressed={row.index === selected} onClick={() => onPick(row.index)}>
          <FiefName startFief={row} />
        </Button>
      ),
    },
    ...(["five_years", "first_order"] as const).map((span) => ({
      title: t(`prospect.${span}`),
      hint: t(truce ? "setup.withTruce" : "setup.withoutTruce"),
      value: (row: StartFief) => prospects(row.index)?.[span].value ?? 0,
      show: (row: StartFief) => <Chance estimate={prospects(row.index)?.[span]} />,
    })),
    { title: t("column.lord"), value: (row) => nameOf(row.lord) },
    { title: t("figure.age"), value: (row) => row.lord.age },
    ...(startFiefs.every(isCapital)
      ? []
      : [{ title: t("ownScenario.fiefs"), value: (row: StartFief) => realmOf(row, startFiefs).length }]),
    { title: t("figure.men"), value: (row) => total(row, "men") },
    { title: t("figure.gold"), value: (row) => total(row, "gold") },
    { title: t("column.neighbours"), value: (row) => neighboursOf(row, startFiefs).length },
  ];

  return (
    <div class="split-map">
      <fieldset class="map-views" aria-label={t("map.views")}>
        {views.map((name) => (
          <Button key={name} pressed={name === view} onClick={() => setView(name)}>
            {t(`setup.view.${name}`)}
          </Button>
        ))}
      </fieldset>
      {view === "list" ? (
        <div class="setup-list paper">
          <SortedTable
            label={t("setup.list")}
            rows={startFiefs.filter(isCapital)}
            columns={columns}
            isCurrent={(row) => row.index === selected}
          />
        </div>
      ) : (
        <JapanMap
          key={scenario}
          fiefs={fiefs}
          selected={selected}
          onPick={(fief) => onPick(startFiefs[fief]?.owner ?? fief)}
        />
      )}
      {layer && <Legend layer={view === "survival" && !starts ? { ...layer, title: t("setup.measuring") } : layer} />}
    </div>
  );
}
