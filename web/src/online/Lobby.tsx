import { useState } from "preact/hooks";
import { type Abilities, api, got, type HallChoice, type HallTable, type Scenario } from "../api/client";
import { nameOf, t } from "../i18n";
import { AbilityRoller } from "../start/AbilityRoller";
import { FiefFacts, LordHead } from "../start/FiefCard";
import { FiefPicker } from "../start/FiefPicker";
import { holdingsOf } from "../start/land";
import "../start/new-game.css";
import { useStarts } from "../start/useStarts";
import { Button } from "../ui/Button";
import { Fold } from "../ui/fields";
import { notify } from "../ui/notices";
import { useAction } from "../ui/useAction";
import { Chat } from "./Chat";
import { HostControls, Invitation } from "./HostControls";
import { LinkNotices, MyLinkFold } from "./Links";
import { mayChange, Seats, TakeSeat } from "./LobbySeats";
import type { Room } from "./room";
import { tableTerms } from "./terms";

const mostSeats = 8;

export function Lobby({ room, table, scenarios }: { room: Room; table: HallTable; scenarios: Scenario[] }) {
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
  return (
    <div class="workbench setup house lobby">
      <header class="workbench-head washi">
        <h1>{table.name || t("lobby.title")}</h1>
        <p class="small muted">{tableTerms(table).join(" · ")}</p>
      </header>
      <FiefPicker game={{ players, turn, house, scenario }} holdings={holdings} starts={starts} onPick={pick} />
      <div class="workbench-side washi stack">
        <LinkNotices room={room} />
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
            <AbilityRoller abilities={seat.abilities} mostTotal={most_total} onRoll={roll} />
            {most_total ? <p class="small muted">{t("lobby.mostTotal", { total: most_total })}</p> : null}
            <Fold title={t("lobby.about", { fief: nameOf(chosen) })}>
              <FiefFacts holding={chosen} {...{ holdings, starts, difficulty }} />
            </Fold>
          </>
        )}
        <h2 class="heading">{t("chat.title")}</h2>
        <Chat room={room} table={table} seat={room.holds(turn) ? turn : (table.you.seats[0] ?? -1)} />
        <MyLinkFold room={room} />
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
