import type { PuzzleDetails } from "../../api/types";
import { t } from "../../model/i18n";
import type { PuzzleSession } from "../../model/session/puzzleSession";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/controls/Button";
import { type Cast, goalText, ideaText, moveText, plainText } from "./puzzleText";
import "./puzzles.css";

export interface PuzzleProps {
  session: PuzzleSession;
  puzzle: PuzzleDetails;
  cast: Cast;
  endsTutorial: boolean;
}

/** The goal, and the help that can be had: a hint, then one move, then the whole solution. */
export function PuzzleTask({ session, puzzle, cast }: PuzzleProps) {
  const hint = ideaText(puzzle, "hint", cast);
  const [pointer, unit] = [session.pointer.value, session.position.value?.prompt?.unit?.unit];
  const watching = session.watching.value !== undefined;
  const pointed = pointer && unit !== undefined && moveText(pointer, unit);
  const help = pointed || (watching ? t("puzzle.watching") : session.hinted.value && hint);
  // The board counts the rice for today's men, which can make the goal look out of reach.
  const scene = session.battle.value;
  const starvesAfter = scene && scene.day + (scene[puzzle.side].riceDays ?? 0) - 1;
  const seemsShort = starvesAfter !== undefined && starvesAfter < (puzzle.solution_end?.day ?? 0);
  return (
    <div class="puzzle-task">
      <p class="puzzle-goal">{goalText(puzzle, cast)}</p>
      <p class={help ? "puzzle-help" : "muted"} aria-live={help ? "polite" : "off"}>
        {help || `${plainText(puzzle.plain_end)} ${seemsShort ? t("puzzle.riceStretches") : ""}`}
      </p>
      {puzzle.solution.length > 0 && (
        <div class="puzzle-aids">
          {watching ? (
            <Button onClick={() => session.stopWatching()}>{t("puzzle.stop")}</Button>
          ) : (
            <>
              {hint && !session.hinted.value ? (
                <Button shortcut="," onClick={() => session.showHint()}>
                  {t("puzzle.hint")}
                </Button>
              ) : (
                <Button
                  shortcut=","
                  hint={session.followsSolution.value ? undefined : t("puzzle.showMove.back")}
                  onClick={() => session.showMove()}
                >
                  {t("puzzle.showMove")}
                </Button>
              )}
              <Button onClick={() => session.watchSolution()}>{t("puzzle.solution")}</Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}

/** What the end of the battle means for the puzzle. */
export function PuzzleVerdict({ session, puzzle, cast, endsTutorial }: PuzzleProps) {
  const outcome = session.attempt.value?.outcome;
  const watched = session.watching.value !== undefined;
  const why = ideaText(puzzle, "why", cast);
  const sentences = outcome?.solved
    ? [
        why && !session.followsSolution.value && t("puzzle.ownLine"),
        why,
        puzzle.solution.length === 0 && t("puzzle.firstWin"),
        endsTutorial && !watched && t("tutorial.done"),
      ]
    : [
        puzzle.escape_from && outcome?.ending === "flight"
          ? t("puzzle.fledEarly", { day: puzzle.escape_from })
          : goalText(puzzle, cast),
      ];
  return (
    <p class="puzzle-verdict" role="status" data-solved={outcome?.solved}>
      <strong>
        <Icon name={outcome?.solved ? "check" : "close"} />
        {t(watched ? "puzzle.watched" : outcome?.solved ? "puzzle.solved" : "puzzle.failed")}
      </strong>{" "}
      {sentences.filter(Boolean).join(" ")}
    </p>
  );
}
