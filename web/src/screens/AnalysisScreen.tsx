import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { PlaceApi } from "../api/analysis";
import { AnalysisBar } from "../features/analysis/AnalysisBar";
import { ComparisonDialog } from "../features/analysis/ComparisonDialog";
import { ChronicleDialog } from "../features/campaign/ChronicleDialog";
import { LandDialog } from "../features/campaign/RealmDialog";
import { TurnPanel } from "../features/campaign/TurnPanel";
import { GoalBar } from "../features/challenge/GoalBar";
import { placeOf } from "../model/app/analysisLinks";
import { parLine, resultLine } from "../model/game/verdict";
import { t } from "../model/i18n";
import { Analysis } from "../model/session/analysis";
import { SessionContext, useGame } from "../model/session/context";
import { useTitle } from "../ui/controls/Page";
import { Board, feedback, GameLoading } from "./GameScreen";

/** The game's screen at any of its prompts, for comparing answers there or for watching it being played. */
export function AnalysisScreen({ address }: { address: string[] }) {
  const analysis = useMemo(() => new Analysis(new PlaceApi(placeOf(address)), feedback), []);
  useEffect(() => {
    if (address[0] === "analyse") analysis.compare();
    void analysis.open();
    return () => analysis.close();
  }, []);

  // The address follows the prompt, so that a reload comes back to it.
  const at = analysis.place.value?.at;
  useLayoutEffect(() => {
    if (at !== undefined) history.replaceState(null, "", `#/${address[0]}/${address[1]}/${at}`);
  }, [at]);

  if (!analysis.position.value) return <GameLoading session={analysis} />;
  return (
    <SessionContext.Provider value={analysis}>
      <Layout analysis={analysis} />
    </SessionContext.Provider>
  );
}

function Layout({ analysis }: { analysis: Analysis }) {
  const { screen, position, names } = useGame();
  useTitle(t("analysis.title"));
  const [dialog, onClose] = [screen.dialog.value, () => (screen.dialog.value = undefined)];
  const { result } = position;
  return (
    <div class="page game" data-revision={position.revision} aria-busy={analysis.busy.value}>
      <AnalysisBar analysis={analysis} />
      {!analysis.battle.value && <GoalBar />}
      <Board>
        {result ? (
          <section class="turn-panel paper">
            <h2 class="between-turns">
              {position.summary.goal
                ? [resultLine(names, names.me), parLine(position)].filter(Boolean).join(" · ")
                : result.winner < 0
                  ? t("turnPanel.over")
                  : t("analysis.united", { lord: names.person(result.winner), seasons: result.seasons })}
            </h2>
          </section>
        ) : (
          <TurnPanel planner={null} />
        )}
      </Board>
      {dialog === "adviser" && position.prompt && <ComparisonDialog {...{ analysis, onClose }} />}
      {dialog === "land" && <LandDialog onClose={onClose} />}
      {dialog === "chronicle" && <ChronicleDialog onClose={onClose} />}
    </div>
  );
}
