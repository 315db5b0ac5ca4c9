import { useState } from "preact/hooks";
import { type Abilities, api, got, type HallChoice, type HallTable, type Scenario } from "../api/client";
import { nameOf, t } from "../i18n";
import { AbilityRoller } from "../start/AbilityRoller";
import { FiefFacts, LordHead } from "../start/FiefCard";
import { FiefPicker } from "../start/FiefPicker";
import { type Holding, holdingsOf } from "../start/land";
import "../start/new-game.css";
import { OpponentSelect, opponentName } from "../start/OpponentSelect";
import { FiefName } from "../start/parts";
import { useStarts } from "../start/useStarts";
import { houseRuleName, scenarioTitle } from "../start/wording";
import { stored } from "../stored";
import { Button, IconButton } from "../ui/Button";
import { Fold, Form, TextField } from "../ui/fields";
import { notify } from "../ui/notices";
import { useAction } from "../ui/useAction";
import { Chat } from "./Chat";
import { HostControls, Invitation } from "./HostControls";
import { MyLinks } from "./Links";
import type { Room } from "./room";

const myName = stored("name", "");
const mostSeats = 8;

interface AtTable {
  room: Room;
  table: HallTable;
}

const mayChange = ({ seats, you }: HallTable, seat: number) =>
  you.seats.includes(seat) || (you.host && Boolean(seats[seat]?.bot));

export function Lobby({ room, table, scenarios }: AtTable & { scenarios: Scenario[] }) {
  const { scenario, difficulty, rules = "nes", house = [], most_total } = table.settings;
  const [wanted, setWanted] = useState(-1);
  const act = useAction();
  const turn = mayChange(table, wanted) ? wanted : (table.you.seats[0] ?? -1);
  const seat = table.seats[turn];
  const holdings = holdingsOf(scenarios, scenario);
  const chosen = holdings[seat?.fief ?? -1];
  const { starts } = useStarts(scenario, difficulty, rules);

  const change = (body: HallChoice) =>
    api.PATCH("/api/v1/games/{id}/seats/{seat}", { params: { path: { id: room.id, seat: turn } }, body });
  const pick = (fief: number) => (seat ? room.ask(change({ fief })) : notify(t("lobby.sitFirst"), "warning"));
  const roll = async (total = 0) =>
    (await got<HallTable>(change({ roll: { total } }))).seats[turn]?.abilities as Abilities;
  const players = table.seats.map(({ fief }) => ({ fief: fief < 0 ? undefined : fief }));
  const terms = [
    scenarioTitle(scenario),
    t("lobby.difficulty", { difficulty }),
    rules.toUpperCase(),
    ...house.map(houseRuleName),
  ];

  return (
    <div class="workbench setup house lobby">
      <header class="workbench-head washi">
        <h1>{table.name || t("lobby.title")}</h1>
        <p class="small muted">{terms.join(" · ")}</p>
      </header>
      <FiefPicker game={{ players, turn, house, scenario }} holdings={holdings} starts={starts} onPick={pick} />
      <div class="workbench-side washi stack">
        <Invitation room={room} table={table} />
        <Seats {...{ room, table, holdings, turn }} onChoose={setWanted} />
        {table.seats.length < mostSeats &&
          (table.you.seats.length === 0 ? (
            <TakeSeat {...{ room, table }} onSeated={setWanted} />
          ) : (
            <Fold title={t(table.you.host ? "lobby.addAny" : "lobby.addHere")}>
              <TakeSeat {...{ room, table }} onSeated={setWanted} />
            </Fold>
          ))}
        {seat && !chosen && <p class="notice">{t("lobby.pick", { name: seat.name })}</p>}
        {seat && chosen && (
          <>
            <LordHead holding={chosen} />
            <AbilityRoller abilities={seat.abilities} onRoll={roll} />
            {most_total ? <p class="small muted">{t("lobby.mostTotal", { total: most_total })}</p> : null}
            <Fold title={t("lobby.about", { fief: nameOf(chosen) })}>
              <FiefFacts holding={chosen} {...{ holdings, starts, difficulty }} />
            </Fold>
          </>
        )}
        <h2 class="heading">{t("chat.title")}</h2>
        <Chat room={room} table={table} seat={table.you.seats[0] ?? -1} />
        <MyLinks room={room} />
        <HostControls room={room} table={table} />
      </div>
      <footer class="workbench-foot washi">
        {table.you.host ? (
          <Button
            look="danger large"
            icon="flag"
            onClick={() => act(() => got(api.POST("/api/v1/games/{id}/start", { params: room.params })))}
          >
            {t("lobby.start")}
          </Button>
        ) : (
          <Button
            look="large"
            icon="check"
            pressed={seat?.ready}
            closed={!chosen && t("lobby.sitFirst")}
            onClick={() => room.ask(change({ ready: !seat?.ready }))}
          >
            {t(seat?.ready ? "lobby.waitingForHost" : "lobby.ready")}
          </Button>
        )}
      </footer>
    </div>
  );
}

function Seats({
  room,
  table,
  holdings,
  turn,
  onChoose,
}: AtTable & { holdings: Holding[]; turn: number; onChoose: (seat: number) => void }) {
  const free = (seat: number) =>
    room.ask(api.DELETE("/api/v1/games/{id}/seats/{seat}", { params: { path: { id: room.id, seat } } }));
  return (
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
            <IconButton icon="close" label={t("lobby.free", { name })} onClick={() => free(i)} />
          )}
        </li>
      ))}
    </ol>
  );
}

function TakeSeat({ room, table, onSeated }: AtTable & { onSeated: (seat: number) => void }) {
  const first = table.you.seats.length === 0;
  const [name, setName] = useState(first ? myName.value : "");
  const [bot, setBot] = useState("");
  const act = useAction();
  async function sit() {
    const body = { name: name.trim() || (bot && t("opponent.normal")), bot };
    const { secret, seat } = await got<{ secret?: string; seat: number }>(
      api.POST("/api/v1/games/{id}/seats", { params: room.params, body }),
    );
    if (first && !bot) myName.value = name;
    if (secret && !bot) room.adopt(secret);
    setName("");
    onSeated(seat);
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
