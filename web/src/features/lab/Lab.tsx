import { useEffect } from "preact/hooks";
import { loadLimits } from "../../api/lab";
import { listStudies } from "../../api/studies";
import { route } from "../../model/app/route";
import { listScenarios, scenariosVersion, startFiefsOf } from "../../model/setup/scenarios";
import { Loader } from "../../ui/controls/Loader";
import { MatrixTool } from "./MatrixTool";
import { OddsTool } from "./OddsTool";
import { forgetSavedGame, presentFiefsOf, savedGame, scenarioOf } from "./SavedGameField";
import { SimTool } from "./SimTool";
import { StartTool } from "./StartTool";
import { StudyTool } from "./StudyTool";
import { setting, tools } from "./ToolLayout";
import "./lab.css";

const components = { matrix: MatrixTool, odds: OddsTool, sim: SimTool, start: StartTool, studies: StudyTool };

const load = (signal: AbortSignal) => Promise.all([listScenarios(signal), loadLimits(signal), listStudies(signal)]);

export function Lab() {
  const tool = tools.find((name) => name === route.value[1]) ?? "matrix";
  const Tool = components[tool];
  const chosen = setting.value.scenario;
  // Each tool draws its own tabs, so the tab that had the focus has been replaced.
  useEffect(() => document.querySelector<HTMLElement>(".lab .tabs [aria-current=page]")?.focus(), [tool]);
  // A game may be played on once the Lab is left, and only some tools start from one.
  const takesGame = tool === "matrix" || tool === "odds" || tool === "sim";
  useEffect(() => forgetSavedGame, [takesGame]);
  const game = savedGame.value;
  return (
    <Loader version={scenariosVersion.value} load={load}>
      {([scenarios, limits, studyList]) => {
        // The chosen one may have been removed since.
        const scenario = game ? scenarioOf(game) : (scenarios.find(({ name }) => name === chosen) ?? scenarios[0]);
        if (!scenario) return null;
        // A simulation reports on the lords that the game began with.
        const startFiefs = game && tool !== "sim" ? presentFiefsOf(game) : startFiefsOf([scenario], scenario.name);
        return <Tool {...{ scenarios, scenario, startFiefs, limits, studyList }} />;
      }}
    </Loader>
  );
}
