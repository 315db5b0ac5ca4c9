import { useEffect, useMemo } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { explain, t } from "../i18n";
import { listScenarios } from "../start/land";
import { Awaited } from "../ui/Awaited";
import { Notice } from "../ui/notices";
import { Page } from "../ui/Page";
import { keep, markSaved, secretsIn } from "./keyring";
import { Lobby } from "./Lobby";
import "./online.css";
import { Room } from "./room";

/** Takes the secret out of the address, so that it is not left in the history or shared by mistake. */
export function Join({ id, secret }: { id: string; secret: string }) {
  useEffect(() => {
    const secrets = secretsIn(secret);
    if (secrets.length > 0) keep(id, ...secrets);
    markSaved(id, secrets); // he has just opened the link that holds them
    location.replace(`#/game/${id}`);
  }, [id, secret]);
  return null;
}

export function OnlineGame({ id }: { id: string }) {
  const room = useMemo(() => new Room(id), [id]);
  useEffect(() => {
    void room.listen();
    return () => room.close();
  }, [room]);

  const [table, refusal] = [room.table.value, room.refusal.value];
  const trouble = room.crowded.value ? "problem.too_many_streams" : "online.reconnecting";
  if (refusal || !table) {
    return (
      <Page title="" look="game-waiting">
        {refusal ? (
          <Notice tone="danger">{explain(refusal)}</Notice>
        ) : (
          <p>{t(room.connected.value ? "loading" : trouble)}</p>
        )}
      </Page>
    );
  }
  return (
    <>
      {table.stage === "lobby" ? (
        <Page title={table.name || t("lobby.title")}>
          <Awaited load={listScenarios}>{(scenarios) => <Lobby {...{ room, table, scenarios }} />}</Awaited>
        </Page>
      ) : (
        <GameScreen key={String(table.you.seats)} id={id} room={room} />
      )}
      {!room.connected.value && (
        <div class="reconnecting" role="status">
          <Notice tone="warning">{t(trouble)}</Notice>
        </div>
      )}
    </>
  );
}
