import { useEffect, useMemo } from "preact/hooks";
import { Lobby } from "../features/online/Lobby";
import { usePushSubscription } from "../features/online/turnAlert";
import { explain, t } from "../model/i18n";
import { addSecrets, markSaved, secretsIn } from "../model/online/secrets";
import { TableConnection } from "../model/online/tableConnection";
import { listScenarios } from "../model/setup/scenarios";
import { Loader } from "../ui/controls/Loader";
import { Notice } from "../ui/controls/notices";
import { Page } from "../ui/controls/Page";
import { GameScreen } from "./GameScreen";
import "../features/online/online.css";

/** Takes the secret out of the address, so that it is not left in the history or shared by mistake. */
export function Join({ id, secret }: { id: string; secret: string }) {
  useEffect(() => {
    const secrets = secretsIn(secret);
    if (secrets.length > 0) addSecrets(id, ...secrets);
    markSaved(id, secrets); // the player evidently has a link with them
    location.replace(`#/game/${id}`);
  }, [id, secret]);
  return null;
}

export function OnlineGame({ id }: { id: string }) {
  const connection = useMemo(() => new TableConnection(id), [id]);
  useEffect(() => {
    void connection.listen();
    return () => connection.close();
  }, [connection]);
  usePushSubscription(connection);

  const [table, refusal] = [connection.table.value, connection.refusal.value];
  const status = connection.tooManyStreams.value ? "problem.too_many_streams" : "online.reconnecting";
  if (refusal || !table) {
    return (
      <Page title="" classes="game-loading">
        {refusal ? (
          <Notice tone="danger">{explain(refusal)}</Notice>
        ) : (
          <p>{t(connection.connected.value ? "loading" : status)}</p>
        )}
      </Page>
    );
  }
  return (
    <>
      {table.stage === "lobby" ? (
        <Page title={table.name || t("lobby.title")}>
          <Loader load={listScenarios}>{(scenarios) => <Lobby {...{ connection, table, scenarios }} />}</Loader>
        </Page>
      ) : (
        <GameScreen key={String(table.you.seats)} id={id} connection={connection} />
      )}
      {!connection.connected.value && (
        <div class="reconnecting" role="status">
          <Notice tone="warning">{t(status)}</Notice>
        </div>
      )}
    </>
  );
}
