import type { HouseWins, Scenario, WinRateStart, WinRates } from "../../api/types";
import { t } from "../../model/i18n";
import { scenarioTitle } from "../../model/setup/descriptions";
import { isCapital, listScenarios, startFiefsOf } from "../../model/setup/scenarios";
import { difficulties, loadWinRates, startGameAs } from "../../model/setup/winRates";
import { Select } from "../../ui/controls/fields";
import { Loader } from "../../ui/controls/Loader";
import { useAction } from "../../ui/controls/useAction";
import { HouseDialog } from "./HouseDialog";
import { HouseGrid } from "./HouseGrid";
import { WinMark } from "./WinMark";

/** The address follows the choices, so that the way back from a model game leads to them. They add no step to the history. */
const show = (...parts: (string | number)[]) => location.replace(`#/records/${parts.join("/")}`);

interface HousesProps {
  wins: HouseWins[];
  address: [scenario: string, fief: string, difficulty: string];
}

export function Houses({ wins, address: [name, fief, level] }: HousesProps) {
  const chosen = { fief: fief ? Number(fief) : -1, difficulty: difficulties.find((n) => `${n}` === level) ?? 1 };
  const withScenarios = (scenarios: Scenario[]) => {
    const builtIn = scenarios.filter(({ own }) => !own).map(({ name }) => name);
    const scenario = builtIn.includes(name) ? name : (builtIn[0] ?? "");
    const options = builtIn.map((name) => [name, scenarioTitle(name)] as const);
    const won = wins.filter(({ best }) => best.scenario === scenario);
    return (
      <>
        <Select label={t("setup.scenario")} options={options} value={scenario} onChange={show} />
        <Loader key={scenario} load={(signal) => loadWinRates(scenario, signal)}>
          {(known) => <Land {...{ scenarios, known }} wins={won} chosen={{ scenario, ...chosen }} />}
        </Loader>
      </>
    );
  };
  return <Loader load={listScenarios}>{withScenarios}</Loader>;
}

interface LandProps {
  scenarios: Scenario[];
  known: WinRates;
  wins: HouseWins[];
  /** Its fief is no capital unless a house's dialog is open. */
  chosen: WinRateStart;
}

function Land({ scenarios, known, wins, chosen }: LandProps) {
  const act = useAction();
  const { scenario } = chosen;
  const startFiefs = startFiefsOf(scenarios, scenario);
  const capitals = startFiefs.filter(isCapital);
  const capital = capitals.find(({ index }) => index === chosen.fief);
  const onStart = (start: WinRateStart) => act(() => startGameAs(start, known));
  const counts = {
    won: wins.length,
    unaided: wins.filter(({ unaided }) => unaided).length,
    starts: capitals.length * difficulties.length,
  };
  return (
    <>
      <p>
        <strong>{t(counts.won ? "records.won" : "records.noneWon", counts)}</strong> {t("records.howTo")}
      </p>
      <ul class="records-legend small">
        {(["unaided", "aided", "unknown"] as const).map((aid) => (
          <li key={aid}>
            <WinMark aid={aid} /> {t(`records.aid.${aid}`)}
          </li>
        ))}
        <li>{t("records.legend.seasons")}</li>
        <li>{t("records.legend.rate")}</li>
      </ul>
      <HouseGrid {...{ scenario, capitals, known, wins, onStart }} onOpen={(fief) => show(scenario, fief)} />
      <p class="small muted">
        {t("rate.method", { years: known.years, total: known.abilities })} {t("records.counts")}
      </p>
      {capital && (
        <HouseDialog
          {...{ capital, startFiefs, known, wins, onStart }}
          start={chosen}
          onDifficulty={(difficulty) => show(scenario, capital.index, difficulty)}
          onClose={() => show(scenario)}
        />
      )}
    </>
  );
}
