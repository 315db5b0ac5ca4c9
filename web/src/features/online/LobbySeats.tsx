import { useRef, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { problemOf } from "../../api/problems";
import type { OnlineTable } from "../../api/types";
import { stored } from "../../model/app/stored";
import { t } from "../../model/i18n";
import { addSecrets, newSecret, removeSecret } from "../../model/online/secrets";
import type { StartFief } from "../../model/setup/scenarios";
import { Button, IconButton } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Confirm";
import { LineForm } from "../../ui/controls/fields";
import { useAction } from "../../ui/controls/useAction";
import { OpponentSelect, opponentName } from "../setup/OpponentSelect";
import { FiefName } from "../setup/parts";
import type { TableProps } from "./table";

const myName = stored("name", "");

export const mayChange = ({ seats, you }: OnlineTable, seat: number): boolean =>
  you.seats.includes(seat) || (you.host && Boolean(seats[seat]?.bot));

export function Seats({
  connection,
  table,
  startFiefs,
  turn,
  onChoose,
}: TableProps & { startFiefs: StartFief[]; turn: number; onChoose: (seat: number) => void }) {
  const [freeing, setFreeing] = useState<{ seat: number; name: string }>();
  async function free(seat: number, name: string) {
    const own = connection.secrets.value.find((held) => held.seat === seat)?.secret;
    await unwrap(
      api.DELETE("/api/v1/games/{id}/seats/{seat}", { params: { path: { id: connection.id, seat }, query: { name } } }),
    );
    if (own) removeSecret(connection.id, own);
  }
  return (
    <>
      <ol class="seats" aria-label={t("setup.players")}>
        {table.seats.map(({ name, fief, bot, ready, present }, i) => (
          <li key={i}>
            {mayChange(table, i) ? (
              <Button pressed={i === turn} onClick={() => onChoose(i)}>
                <bdi>{name}</bdi>
              </Button>
            ) : (
              <strong>
                <bdi>{name}</bdi>
              </strong>
            )}
            {fief >= 0 && <FiefName startFief={startFiefs[fief]} />}
            <span class="chip">
              {bot ? opponentName(bot) : t(ready ? "seat.ready" : present ? "seat.choosing" : "seat.away")}
            </span>
            {(table.you.host || mayChange(table, i)) && (
              <IconButton
                icon="close"
                label={t("lobby.free", { name })}
                onClick={() => setFreeing({ seat: i, name })}
              />
            )}
          </li>
        ))}
      </ol>
      {freeing && (
        <Confirm
          title={t("lobby.free", freeing)}
          about={t("lobby.free.about", freeing)}
          yes={t("lobby.free.confirm")}
          onConfirm={() => free(freeing.seat, freeing.name)}
          onClose={() => setFreeing(undefined)}
        />
      )}
    </>
  );
}

export function TakeSeat({ connection, table, onSeated }: TableProps & { onSeated: (seat: number) => void }) {
  const first = table.you.seats.length === 0;
  const [name, setName] = useState(first ? myName.value : "");
  const [bot, setBot] = useState("");
  const act = useAction();
  // The secret is made and kept here first, so that the seat is this browser's even if the reply is lost.
  const secret = useRef(newSecret());
  async function takeSeat() {
    const own = bot ? undefined : secret.current;
    const body = { name: name.trim() || (bot && t("opponent.strategist")), bot, secret: own };
    if (own) addSecrets(connection.id, own);
    try {
      const { seat } = await unwrap(api.POST("/api/v1/games/{id}/seats", { params: connection.params, body }));
      if (first && !bot) myName.value = name;
      secret.current = newSecret();
      setName("");
      onSeated(seat);
    } catch (error) {
      // Any other failure may have come after the seat was taken.
      if (own && [409, 422].includes(problemOf(error).status)) {
        removeSecret(connection.id, own);
        secret.current = newSecret();
      }
      throw error;
    } finally {
      if (own) connection.reconnect();
    }
  }
  return (
    <>
      {table.you.host && !first && <OpponentSelect value={bot} onChange={setBot} />}
      <LineForm
        label={t(first ? "lobby.yourName" : "lobby.name")}
        button={t(first ? "lobby.sit" : "lobby.add")}
        value={name}
        onChange={setName}
        onSubmit={() => act(takeSeat)}
      />
    </>
  );
}
