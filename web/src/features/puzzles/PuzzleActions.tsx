import { go } from "../../model/app/route";
import { t } from "../../model/i18n";
import { Button } from "../../ui/controls/Button";
import { useAction } from "../../ui/controls/useAction";
import type { PuzzleProps } from "./PuzzleTask";
import { loadProgress, nextUnsolved } from "./progress";

/** Where to go from the end of a puzzle's battle. `game` is the one that the player came from. */
export function PuzzleActions({ session, puzzle, endsTutorial, game }: PuzzleProps & { game?: string }) {
  const act = useAction();
  const { entry } = puzzle;
  async function goOn() {
    const progress = await loadProgress();
    // The tutorial is taken in order, whatever of it was solved before.
    const following = entry?.tutorial && !endsTutorial ? progress.course[entry.number] : undefined;
    const next = entry && (following ?? nextUnsolved(progress, entry.number));
    go("puzzles", ...(next ? [next.id, ...(game ? [game] : [])] : []));
  }

  const [solved, watched] = [session.attempt.value?.outcome?.solved, session.watching.value !== undefined];
  const hasOtherSolution = puzzle.solution.length > 0 && !session.followsSolution.value;
  const actions = [
    !solved && { name: t("puzzle.restart"), onClick: () => session.restart() },
    !solved && { name: t("puzzle.undo"), onClick: () => session.undo() },
    watched && { name: t("puzzle.tryIt"), onClick: () => session.restart() },
    solved && game && endsTutorial && { name: t("puzzle.backToGame"), onClick: () => go("game", game) },
    solved && { name: t(entry ? "puzzle.next" : "puzzle.all"), onClick: () => act(goOn) },
    hasOtherSolution && { name: t("puzzle.solution"), onClick: () => session.watchSolution() },
  ].flatMap((action) => action || []);
  return (
    <>
      {actions.map(({ name, onClick }, i) => (
        <Button key={name} {...(i === 0 && { classes: "primary", focused: true, shortcut: "Enter" })} onClick={onClick}>
          {name}
        </Button>
      ))}
    </>
  );
}
