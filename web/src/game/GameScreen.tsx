import { useEffect, useMemo } from "preact/hooks";
import { Portrait } from "../art/Portrait";
import { BattleScreen } from "../battle/BattleScreen";
import { dateOf, explain, t } from "../i18n";
import { DeleteGame } from "../online/HostControls";
import type { Room } from "../online/room";
import { TableBar } from "../online/TableBar";
import { useTurnAlert } from "../online/turnAlert";
import { Button } from "../ui/Button";
import { announce, dismiss, Notice } from "../ui/notices";
import { Page, useTitle } from "../ui/Page";
import { Desk } from "./Desk";
import { Dialogs } from "./Dialogs";
import { Digest } from "./Digest";
import { FiefCard } from "./FiefCard";
import { GameMap } from "./GameMap";
import "./game.css";
import "./desk.css";
import { Session, SessionContext, useGame } from "./session";
import { TopBar } from "./TopBar";

export function GameScreen({ id, room }: { id: string; room?: Room }) {
  const session = useMemo(() => new Session(id, room), [id]);
  useEffect(() => {
    void session.open();
    const catchUp = () => session.catchUp();
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      document.removeEventListener("visibilitychange", catchUp);
      session.close();
    };
  }, [session]);

  const [table, opened] = [room?.table.value, session.position.value !== undefined];
  useEffect(() => session.catchUp(), [table, opened]);

  const problem = session.problem.value;
  if (!session.position.value) {
    return (
      <Page title="" look="game-waiting">
        {problem ? <Notice tone="danger">{explain(problem)}</Notice> : <p>{t("loading")}</p>}
        {problem && <Button onClick={() => session.open()}>{t("retry")}</Button>}
        {room && table?.stage === "damaged" && table.you.host && <DeleteGame room={room} />}
      </Page>
    );
  }
  return (
    <SessionContext.Provider value={session}>
      <Title />
      {session.curtain.value ? <Curtain /> : <Table />}
    </SessionContext.Provider>
  );
}

/** Stands apart from the table, so that it also speaks while the curtain is down. */
function Title() {
  const { session, position } = useGame();
  const date = dateOf(position.view.year, position.view.season);
  useTitle(useTurnAlert(session.room) ? t("online.titleTurn", { date }) : date);
  return null;
}

function Table() {
  const { session, position } = useGame();
  const battle = session.battle.value;
  const { room } = session;
  return (
    <div
      class="page game"
      data-revision={position.revision}
      aria-busy={session.busy.value && !session.stage.scene.value}
    >
      <TopBar />
      {room && <TableBar room={room} />}
      <main>
        {/* The map stays laid out behind a battle, so that it is there at once afterwards. */}
        <div class="campaign" inert={battle !== undefined}>
          <GameMap />
          <FiefCard />
          <Digest />
          {!battle && <Desk />}
        </div>
        {battle && <BattleScreen scene={battle} />}
      </main>
      <Dialogs />
    </div>
  );
}

/** Stands between two players at one screen. */
function Curtain() {
  const { session, position, names } = useGame();
  const seat = session.handedTo.value ?? (session.holds(position.awaited) ? position.awaited : position.view.seat);
  const person = position.view.players[seat]?.person ?? -1;
  // Nothing that was meant for the last player may stay up, or be read out.
  useEffect(() => {
    dismiss();
    announce("");
  }, []);
  function lift() {
    session.handedTo.value = undefined;
    if (position.view.seat === seat) session.curtain.value = false;
    else void session.open(seat, false);
  }
  return (
    <main class="curtain lacquer">
      <Portrait {...names.house(person)} age={names.lord(person)?.report?.age ?? 30} size={160} />
      <h1>{t(seat === position.awaited ? "curtain.title" : "curtain.waiting", { lord: names.person(person) })}</h1>
      <p class="muted">{t("curtain.body")}</p>
      {session.room?.table.value?.paused && <p role="status">{t("online.paused")}</p>}
      <Button look="large" focused shortcut="Enter" onClick={lift}>
        {t("curtain.ready", { lord: names.person(person) })}
      </Button>
    </main>
  );
}
