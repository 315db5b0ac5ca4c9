import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { GameApi } from "../api/game";
import { Battle } from "../features/battle/Battle";
import { CutsceneCard } from "../features/campaign/Cutscene";
import { FiefCard } from "../features/campaign/FiefCard";
import { GameMap } from "../features/campaign/GameMap";
import { NewsSummary } from "../features/campaign/NewsSummary";
import { newsOf } from "../features/campaign/news";
import { TopBar } from "../features/campaign/TopBar";
import { TurnPanel } from "../features/campaign/TurnPanel";
import { GoalBar } from "../features/challenge/GoalBar";
import { DeleteGame } from "../features/online/HostControls";
import { Planner } from "../features/online/Planner";
import { TableBar } from "../features/online/TableBar";
import { useTurnAlert } from "../features/online/turnAlert";
import { KeepPuzzleButton } from "../features/puzzles/KeepPuzzle";
import { TutorialOffer } from "../features/puzzles/Tutorial";
import { SiteNotice } from "../features/saves/SiteNotice";
import { dateOf, explain, t } from "../model/i18n";
import type { TableConnection } from "../model/online/tableConnection";
import { SessionContext, useGame } from "../model/session/context";
import type { Feedback } from "../model/session/feedback";
import { Session } from "../model/session/session";
import { Portrait } from "../ui/art/Portrait";
import { Button } from "../ui/controls/Button";
import { announce, dismiss, Notice, showError } from "../ui/controls/notices";
import { Page, useTitle } from "../ui/controls/Page";
import { playSound } from "../ui/controls/sound";
import { GameDialogs } from "./GameDialogs";
import "../features/campaign/game.css";
import "../features/campaign/turn-panel.css";
import "../features/campaign/phone.css";
import "../features/campaign/phone-panel.css";

export const feedback: Feedback = {
  playSound,
  showError,
  dismiss,
  announce: (events, names) =>
    announce(
      newsOf(events, names)
        .map(({ text }) => text)
        .join(" "),
    ),
};

export function GameScreen({ id, connection }: { id: string; connection?: TableConnection }) {
  const session = useMemo(() => new Session(new GameApi(id), feedback, connection), [id]);
  useEffect(() => {
    void session.open();
    const catchUp = () => session.catchUp();
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      document.removeEventListener("visibilitychange", catchUp);
      session.close();
    };
  }, [session]);

  const [table, opened] = [connection?.table.value, session.position.value !== undefined];
  useEffect(() => void session.catchUp(), [table, opened]);

  if (!session.position.value) {
    return (
      <GameLoading session={session}>
        {connection && table?.stage === "damaged" && table.you.host && <DeleteGame connection={connection} />}
      </GameLoading>
    );
  }
  return (
    <SessionContext.Provider value={session}>
      <Title />
      {session.hotSeat.hidden.value ? <HandOverScreen /> : <GameLayout />}
    </SessionContext.Provider>
  );
}

/** Shown until a game has opened, or with the reason why it cannot. */
export function GameLoading({ session, children }: { session: Session; children?: ComponentChildren }) {
  const problem = session.problem.value;
  return (
    <Page title="" classes="game-loading">
      {problem ? <Notice tone="danger">{explain(problem)}</Notice> : <p>{t("loading")}</p>}
      {problem && <Button onClick={() => session.open()}>{t("retry")}</Button>}
      {children}
    </Page>
  );
}

/** Sets the tab's title. It is separate from the layout, so that it also works while the game is hidden. */
function Title() {
  const { session, position } = useGame();
  const date = dateOf(position.view.year, position.view.season);
  useTitle(useTurnAlert(session.connection) ? t("online.titleTurn", { date }) : date);
  return null;
}

/** A new player is left in peace for so many moves, before he hears that his browser may erase them. */
const movesWorthKeeping = 12;

function GameLayout() {
  const { session, position } = useGame();
  const battle = session.battle.value;
  const { connection } = session;
  return (
    <div
      class="page game"
      data-revision={position.revision}
      aria-busy={session.busy.value && !session.playback.scene.value && !session.cutscenes.current.value}
    >
      <TopBar />
      {!battle && <GoalBar />}
      {connection && <TableBar connection={connection} />}
      {!battle && <SiteNotice hasGames worthKeeping={position.revision > movesWorthKeeping} />}
      <TutorialOffer />
      <Board>
        <TurnPanel planner={connection && <Planner connection={connection} />} />
      </Board>
      <GameDialogs />
    </div>
  );
}

/** The map with a panel beside it, or else the battle. */
export function Board({ children }: { children: ComponentChildren }) {
  const { session } = useGame();
  const battle = session.battle.value;
  const scene = battle ? undefined : session.cutscenes.current.value;
  return (
    <main>
      {/* The map stays laid out behind a battle, so that it is there at once afterwards. */}
      <div class="campaign" inert={battle !== undefined}>
        <GameMap />
        {scene ? <CutsceneCard scene={scene} /> : <FiefCard />}
        <NewsSummary />
        {!battle && !scene?.comesFirst && children}
      </div>
      {battle && <Battle scene={battle} moreResultActions={<KeepPuzzleButton />} />}
    </main>
  );
}

/** Hides the game while one player passes the screen to the next. */
function HandOverScreen() {
  const { session, position, names } = useGame();
  const seat =
    session.hotSeat.handedTo.value ?? (session.holds(position.awaited) ? position.awaited : position.view.seat);
  const person = position.view.players[seat]?.person ?? -1;
  // The next player must not see or hear the last player's messages.
  useEffect(() => {
    dismiss();
    announce("");
  }, []);
  function reveal() {
    session.hotSeat.handedTo.value = undefined;
    if (position.view.seat === seat) session.hotSeat.hidden.value = false;
    else void session.open(seat, { hide: false });
  }
  return (
    <main class="hand-over dark-surface">
      <Portrait {...names.portrait(person)} size={160} />
      <h1>{t(seat === position.awaited ? "handOver.title" : "handOver.waiting", { lord: names.person(person) })}</h1>
      <p class="muted">{t("handOver.body")}</p>
      {session.connection?.table.value?.paused && <p role="status">{t("online.paused")}</p>}
      <Button classes="large" focused shortcut="Enter" onClick={reveal}>
        {t("handOver.ready", { lord: names.person(person) })}
      </Button>
    </main>
  );
}
