import { useRef, useState } from "preact/hooks";
import { api, got, type HallTable, problemOf } from "../api/client";
import { t } from "../i18n";
import type { Holding } from "../start/land";
import { OpponentSelect, opponentName } from "../start/OpponentSelect";
import { FiefName } from "../start/parts";
import { stored } from "../stored";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Form, TextField } from "../ui/fields";
import { useAction } from "../ui/useAction";
import { drop, keep, newSecret } from "./keyring";
import type { Room } from "./room";

const myName = stored("name", "");

interface AtTable {
  room: Room;
  table: HallTable;
}

export const mayChange = ({ seats, you }: HallTable, seat: number): boolean =>
  you.seats.includes(seat) || (you.host && Boolean(seats[seat]?.bot));

export function Seats({
  room,
  table,
  holdings,
  turn,
  onChoose,
}: AtTable & { holdings: Holding[]; turn: number; onChoose: (seat: number) => void }) {
  const [freeing, setFreeing] = useState<{ seat: number; name: string }>();
  async function free(seat: number, name: string) {
    const own = room.secrets.value.find((held) => held.seat === seat)?.secret;
    await got(
      api.DELETE("/api/v1/games/{id}/seats/{seat}", { params: { path: { id: room.id, seat }, query: { name } } }),
    );
    if (own) drop(room.id, own);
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
            {fief >= 0 && <FiefName holding={holdings[fief]} />}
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

export function TakeSeat({ room, table, onSeated }: AtTable & { onSeated: (seat: number) => void }) {
  const first = table.you.seats.length === 0;
  const [name, setName] = useState(first ? myName.value : "");
  const [bot, setBot] = useState("");
  const act = useAction();
  // The secret is made and kept here first, so that the seat is this browser's even if the reply is lost.
  const secret = useRef(newSecret());
  async function sit() {
    const own = bot ? undefined : secret.current;
    const body = { name: name.trim() || (bot && t("opponent.normal")), bot, secret: own };
    if (own) keep(room.id, own);
    try {
      const { seat } = await got<{ seat: number }>(api.POST("/api/v1/games/{id}/seats", { params: room.params, body }));
      if (first && !bot) myName.value = name;
      secret.current = newSecret();
      setName("");
      onSeated(seat);
    } catch (error) {
      // Any other failure may have come after the seat was taken.
      if (own && [409, 422].includes(problemOf(error).status)) {
        drop(room.id, own);
        secret.current = newSecret();
      }
      throw error;
    } finally {
      if (own) room.renew();
    }
  }
  return (
    <>
      {table.you.host && !first && <OpponentSelect value={bot} onChange={setBot} />}
      <Form look="save-form" onSubmit={() => act(sit)}>
        <TextField label={t(first ? "lobby.yourName" : "lobby.name")} value={name} onChange={setName} />
        <button type="submit" class="button primary">
          {t(first ? "lobby.sit" : "lobby.add")}
        </button>
      </Form>
    </>
  );
}
