import { useEffect } from "preact/hooks";
import { route } from "../route";
import { holdingsOf, listScenarios, shelfVersion } from "../start/land";
import { Awaited } from "../ui/Awaited";
import { setting, tools } from "./Bench";
import { loadLimits } from "./job";
import { MatrixTool } from "./MatrixTool";
import { OddsTool } from "./OddsTool";
import { SimTool } from "./SimTool";
import "./lab.css";

const components = { matrix: MatrixTool, odds: OddsTool, sim: SimTool };

const load = (signal: AbortSignal) => Promise.all([listScenarios(signal), loadLimits(signal)]);

export function Lab() {
  const tool = tools.find((name) => name === route.value[1]) ?? "matrix";
  const Tool = components[tool];
  const chosen = setting.value.scenario;
  // Each tool draws its own tabs, so the one that was pressed has gone.
  useEffect(() => document.querySelector<HTMLElement>(".lab .tabs [aria-current=page]")?.focus(), [tool]);
  return (
    <Awaited version={shelfVersion.value} load={load}>
      {([scenarios, limits]) => {
        // The chosen one may have been removed since.
        const scenario = scenarios.find(({ name }) => name === chosen) ?? scenarios[0];
        return (
          scenario && <Tool {...{ scenarios, scenario, limits }} holdings={holdingsOf(scenarios, scenario.name)} />
        );
      }}
    </Awaited>
  );
}
