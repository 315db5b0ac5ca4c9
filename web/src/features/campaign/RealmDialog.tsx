import type { ViewFief } from "../../api/types";
import { orderText } from "../../model/game/commands";
import { invasionChance, mainValues, seenText, type ValueName, valueNames } from "../../model/game/figures";
import { list, percent, span, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { IconButton } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { type Column, SortedTable } from "../../ui/controls/SortedTable";
import { CancelPlan, PlanButton, planOf } from "../advice/Plan";
import { StewardBox, StewardDuties, StewardSettings } from "../advice/Steward";
import { menText } from "./layers";

type Row = ViewFief & { i: number };

function useRows(onClose: () => void): { rows: Row[]; fiefColumn: Column<Row> } {
  const { screen, position, names } = useGame();
  function show(fief: number) {
    screen.draft.value = undefined;
    screen.selected.value = fief;
    onClose();
  }
  return {
    rows: position.view.fiefs.map((fief, i) => ({ ...fief, i })),
    fiefColumn: {
      title: t("column.fief"),
      value: ({ i }) => names.fief(i),
      show: ({ i }) => (
        <button type="button" class="link" onClick={() => show(i)}>
          {names.fief(i)}
        </button>
      ),
    },
  };
}

/** Every fief of the seat's, the frontier first, with its outlook and what is arranged for it. */
export function RealmDialog({ onClose }: { onClose: () => void }) {
  const { session, position, names } = useGame();
  const { rows, fiefColumn } = useRows(onClose);
  const outlook = session.forecaster.outlook.value;
  const forecast = ({ i }: Row) => outlook?.forecasts.find(({ fief }) => fief === i);
  const standing = ({ i }: Row) => position.standing.find(({ fief }) => fief === i);
  const rule = (row: Row) => {
    const [plan, stands] = [planOf(position, row.i), standing(row)];
    if (plan) return t("plan.is", { order: orderText(plan, names) });
    const policy = row.own?.policy ?? "direct";
    if (!stands) return row.capital ? t("fief.capital") : policy === "direct" ? "" : t(`policy.${policy}`);
    const order = orderText(stands.answer, names);
    return stands.on_hold ? t("steward.onHold", { order }) : order;
  };
  const chance = (risk: "invasion" | "riot" | "revolt", value: (row: Row) => number): Column<Row> => ({
    title: t(`risk.${risk}`),
    hint: t(`risk.${risk}.hint`),
    value,
    show: (row) => (outlook ? percent(value(row)) : "…"),
  });
  const figure = (name: ValueName): Column<Row> => ({
    title: t(`figure.${name}`),
    hint: t(`hint.${name}`),
    value: ({ values }) => values[name],
  });
  const isInterior = ({ i }: Row) => Number(position.interior.includes(i));
  const mine = rows.filter((row) => row.mine).sort((a, b) => isInterior(a) - isInterior(b));
  const canArrange = !position.result && mine.length > 0;
  const columns: Column<Row>[] = [
    fiefColumn,
    ...mainValues.map(figure),
    {
      title: t("steward.column"),
      value: ({ i }) => String(session.steward.runs(i)),
      show: ({ i }) => <StewardBox fief={i} />,
    },
    {
      title: t("table.rule"),
      value: rule,
      show: (row) => (
        <span class="standing">
          <PlanButton fief={row.i} inList />
          {rule(row)}
          <CancelPlan fief={row.i} />
          {standing(row) && !planOf(position, row.i) && (
            <IconButton
              icon="close"
              label={t("table.cancel", { fief: names.fief(row.i) })}
              onClick={() => session.configure((known) => session.api.cancelStanding(known, row.i))}
            />
          )}
        </span>
      ),
    },
    ...valueNames.filter((name) => !mainValues.includes(name)).map(figure),
    { title: t("figure.tax"), hint: t("hint.tax"), value: ({ own }) => own?.tax ?? 0 },
    {
      title: t("table.harvest"),
      hint: t("table.harvestHint"),
      value: (row) => forecast(row)?.harvest.gold[0] ?? 0,
      show: (row) => {
        const harvest = forecast(row)?.harvest;
        return harvest ? `${span(harvest.gold)} / ${span(harvest.rice)}` : "…";
      },
    },
    chance("invasion", ({ i }) => invasionChance(outlook, i)),
    chance("riot", (row) => forecast(row)?.riot ?? 0),
    chance("revolt", (row) => forecast(row)?.revolt ?? 0),
  ];
  return (
    <Dialog title={t("screen.realm")} wide onClose={onClose}>
      {canArrange && mine.length > 1 && <StewardDuties />}
      <div class="realm-table fief-table small">
        <SortedTable
          label={t("screen.realm")}
          rows={mine}
          columns={columns}
          isCurrent={({ i }) => i === position.prompt?.fief}
        />
      </div>
      {canArrange && <StewardSettings online={session.connection !== undefined} onStart={onClose} />}
    </Dialog>
  );
}

/** The Map command: the whole map as text. */
export function LandDialog({ onClose }: { onClose: () => void }) {
  const { session, position, names } = useGame();
  const { rows, fiefColumn } = useRows(onClose);
  const likely = ({ i }: Row) => session.forecaster.outlook.value?.men[i];
  const columns: Column<Row>[] = [
    fiefColumn,
    {
      title: t("column.lord"),
      value: ({ person, capital }) =>
        person < 0
          ? t("fief.noLord")
          : capital
            ? t("table.inCapital", { lord: names.person(person) })
            : names.person(person),
    },
    {
      title: t("figure.men"),
      hint: t("legend.armies"),
      value: (row) => likely(row)?.mean ?? row.values.men,
      show: (row) => menText(row, position.view, likely(row)),
    },
    { title: t("table.seen"), value: ({ live, dates }) => (live ? t("seen.live") : seenText(Math.max(...dates))) },
    {
      title: t("table.neighbours"),
      value: ({ i }) => list(position.scenario.fiefs[i]?.neighbours.map((other) => names.fief(other)) ?? []),
    },
  ];
  return (
    <Dialog title={t("screen.land")} wide onClose={onClose}>
      <div class="fief-table small">
        <SortedTable
          label={t("screen.land")}
          rows={rows}
          columns={columns}
          isCurrent={({ i }) => i === position.prompt?.fief}
        />
      </div>
    </Dialog>
  );
}
