import { useEffect } from "preact/hooks";
import { loadLimits } from "../../api/lab";
import { listStudies } from "../../api/studies";
import { route } from "../../model/app/route";
import { listScenarios, scenariosVersion, startFiefsOf } from "../../model/setup/scenarios";
import { Loader } from "../../ui/controls/Loader";
import { MatrixTool } from "./MatrixTool";
import { OddsTool } from "./OddsTool";
import { SimTool } from "./SimTool";
import { StudyTool } from "./StudyTool";
import { setting, tools } from "./ToolLayout";
import "./lab.css";

const components = { matrix: MatrixTool, odds: OddsTool, sim: SimTool, studies: StudyTool };

const load = (signal: AbortSignal) => Promise.all([listScenarios(signal), loadLimits(signal), listStudies(signal)]);

export function Lab() {
  const tool = tools.find((name) => name === route.value[1]) ?? "matrix";
  const Tool = components[tool];
  const chosen = setting.value.scenario;
  // Each tool draws its own tabs, so the tab that had the focus has been replaced.
  useEffect(() => document.querySelector<HTMLElement>(".lab .tabs [aria-current=page]")?.focus(), [tool]);
  return (
    <Loader version={scenariosVersion.value} load={load}>
      {([scenarios, limits, studyList]) => {
        // The chosen one may have been removed since.
        const scenario = scenarios.find(({ name }) => name === chosen) ?? scenarios[0];
        return (
          scenario && (
            <Tool {...{ scenarios, scenario, limits, studyList }} startFiefs={startFiefsOf(scenarios, scenario.name)} />
          )
        );
      }}
    </Loader>
  );
}
