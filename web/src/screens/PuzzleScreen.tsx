import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PuzzleSource } from "../api/puzzles";
import type { PuzzleDetails } from "../api/types";
import { Battle } from "../features/battle/Battle";
import { PasteCode } from "../features/challenge/PasteCode";
import { Course } from "../features/puzzles/Course";
import { ShareDialog } from "../features/puzzles/KeepPuzzle";
import { PuzzleActions } from "../features/puzzles/PuzzleActions";
import { PuzzleTask, PuzzleVerdict } from "../features/puzzles/PuzzleTask";
import { loadProgress, nextUnsolved, noteHelp, noteSolved, tutorialOffered } from "../features/puzzles/progress";
import { castOf, goalText } from "../features/puzzles/puzzleText";
import { Lesson } from "../features/puzzles/Tutorial";
import { decodePart } from "../model/app/route";
import type { Scene } from "../model/game/battleScene";
import { explain, t } from "../model/i18n";
import { loadCourse, puzzleTitle } from "../model/puzzles/course";
import { SessionContext, useGame } from "../model/session/context";
import { PuzzleSession } from "../model/session/puzzleSession";
import { Button, IconButton } from "../ui/controls/Button";
import { Loader } from "../ui/controls/Loader";
import { Notice, showError } from "../ui/controls/notices";
import { Page, useTitle } from "../ui/controls/Page";
import { useFetch } from "../ui/controls/useFetch";
import { feedback } from "./GameScreen";

/** "#/puzzles", "#/puzzles/next", "#/puzzles/ID" or "#/puzzle/CODE". After a puzzle may come the id of a game to go back to. */
export function PuzzlePages({ address: [page, name = "", game] }: { address: string[] }) {
  if (page === "puzzle") return <PuzzleScreen source={{ code: decodePart(name) }} />;
  return name && name !== "next" ? (
    <PuzzleScreen source={{ id: name }} game={game} />
  ) : (
    <CoursePage skips={name === "next"} />
  );
}

function CoursePage({ skips }: { skips: boolean }) {
  const [version, setVersion] = useState(0);
  async function load(signal: AbortSignal) {
    const progress = await loadProgress(signal);
    if (skips && !signal.aborted) location.replace(`#/puzzles/${nextUnsolved(progress)?.id ?? ""}`);
    return progress;
  }
  return (
    <Page title={t("nav.puzzles")} classes="paper">
      <Loader version={version} load={load}>
        {(progress) =>
          !skips && (
            <Course progress={progress} onChange={() => setVersion(version + 1)}>
              <PasteCode />
            </Course>
          )
        }
      </Loader>
    </Page>
  );
}

function PuzzleScreen({ source, game }: { source: PuzzleSource; game?: string }) {
  const session = useMemo(() => {
    const address = location.href;
    return new PuzzleSession(source, feedback, {
      // The moves are kept with this entry of the browser's history, so that a reload comes back to them.
      onProgress: (answers) => location.href === address && history.replaceState({ answers }, ""),
      onHelp: noteHelp,
      onSolved: (puzzle) => noteSolved(puzzle).catch(showError),
    });
  }, []);
  useEffect(() => {
    void session.resume(history.state?.answers ?? []);
    return () => session.close();
  }, []);

  const [puzzle, problem] = [session.attempt.value?.puzzle, session.problem.value];
  if (puzzle && session.position.value) {
    return (
      <SessionContext.Provider value={session}>
        <Layout {...{ session, puzzle, game }} />
      </SessionContext.Provider>
    );
  }
  return (
    <Page title={t("nav.puzzles")} classes="game-loading">
      {problem ? <Notice tone="danger">{explain(problem)}</Notice> : <p>{t("loading")}</p>}
      {problem && (problem.status === 0 || problem.status >= 429) && (
        <Button onClick={() => session.open()}>{t("retry")}</Button>
      )}
      {problem && (
        <a class="button" href="#/puzzles">
          {t("puzzle.all")}
        </a>
      )}
    </Page>
  );
}

function Layout({ session, puzzle, game }: { session: PuzzleSession; puzzle: PuzzleDetails; game?: string }) {
  const { position, names } = useGame();
  const { entry } = puzzle;
  const [dialog, setDialog] = useState<"lesson" | "share" | undefined>(
    entry?.tutorial && session.answers.value.length === 0 ? "lesson" : undefined,
  );
  const course = useFetch("", loadCourse).data;
  useEffect(() => {
    if (entry) tutorialOffered.value = true;
  }, []);

  // Once the battle is over the position has none, and its last scene stays.
  const lastScene = useRef<Scene | undefined>(undefined);
  lastScene.current = session.battle.value ?? lastScene.current;
  const scene = lastScene.current;
  const fief = scene ? names.fief(scene.target) : "";
  const title = entry
    ? t("puzzle.numbered", { number: entry.number, title: puzzleTitle(entry) })
    : t("puzzle.shared", { fief });
  useTitle(title);
  if (!scene) return null;

  const endsTutorial = entry?.tutorial === true && course?.[entry.number]?.tutorial === false;
  const props = { session, puzzle, endsTutorial, cast: castOf(puzzle, scene, names) };
  const unmoved = session.answers.value.length === 0 && t("puzzle.noMoves");
  const onClose = () => setDialog(undefined);
  return (
    <div
      class="page game puzzle"
      data-revision={position.revision}
      aria-busy={session.busy.value && !session.playback.scene.value}
    >
      <header class="bar dark-surface puzzle-bar">
        <a class="button quiet" href={game ? `#/game/${game}` : "#/puzzles"}>
          {t(game ? "puzzle.backToGame" : "nav.puzzles")}
        </a>
        <h1>{title}</h1>
        <IconButton
          icon="undo"
          label={t("puzzle.undo")}
          shortcut="u"
          disabledReason={unmoved}
          onClick={() => session.undo()}
        />
        <IconButton
          icon="restart"
          label={t("puzzle.restart")}
          shortcut="r"
          disabledReason={unmoved}
          onClick={() => session.restart()}
        />
        <IconButton icon="share" label={t("puzzle.share")} onClick={() => setDialog("share")} />
      </header>
      <main>
        <Battle
          key={session.rewinds.value}
          scene={scene}
          hint={session.pointer.value}
          aside={scene.result ? <PuzzleVerdict {...props} /> : <PuzzleTask {...props} />}
          resultActions={<PuzzleActions {...props} game={game} />}
        />
      </main>
      {dialog === "lesson" && entry && <Lesson {...{ entry, onClose }} goal={goalText(puzzle, props.cast)} />}
      {dialog === "share" && (
        <ShareDialog
          title={t("puzzle.share")}
          code={session.attempt.value?.solved_code ?? puzzle.code}
          name={entry ? undefined : t("keep.defaultName", { fief, year: position.view.year })}
          onClose={onClose}
        />
      )}
    </div>
  );
}
