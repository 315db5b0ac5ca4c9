import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Scenario, SeatPatch } from "../../api/types";
import { nameOf, t } from "../../model/i18n";
import { startFiefsOf } from "../../model/setup/scenarios";
import { Button } from "../../ui/controls/Button";
import { Collapsible } from "../../ui/controls/fields";
import { notify, showError } from "../../ui/controls/notices";
import { useAction } from "../../ui/controls/useAction";
import { AbilityRoller } from "../setup/AbilityRoller";
import { FiefPicker } from "../setup/FiefPicker";
import { LordHead, StartFacts } from "../setup/StartFacts";
import { useStarts } from "../setup/useStarts";
import { Chat } from "./Chat";
import { HostControls, Invitation } from "./HostControls";
import { LinkNotices, MyLinkSection } from "./Links";
import { mayChange, Seats, TakeSeat } from "./LobbySeats";
import { NotifyOffer } from "./NotifyControl";
import { describeTable, type TableProps } from "./table";
import "../setup/new-game.css";

const maxSeats = 8;

export function Lobby({ connection, table, scenarios }: TableProps & { scenarios: Scenario[] }) {
  const { scenario, difficulty, rules = "nes", house = [], most_total } = table.settings;
  const [wanted, setWanted] = useState(-1);
  const act = useAction();
  const turn = mayChange(table, wanted) ? wanted : (table.you.seats[0] ?? -1);
  const seat = table.seats[turn];
  const startFiefs = startFiefsOf(scenarios, scenario);
  const chosen = startFiefs[seat?.fief ?? -1];
  const { starts } = useStarts(scenario, difficulty, rules);

  const change = (body: SeatPatch) =>
    unwrap(api.PATCH("/api/v1/games/{id}/seats/{seat}", { params: { path: { id: connection.id, seat: turn } }, body }));
  const pick = (fief: number) => (seat ? change({ fief }).catch(showError) : notify(t("lobby.sitFirst"), "warning"));
  const roll = async (total = 0) => (await change({ roll: { total } })).seats[turn]?.abilities;
  const players = table.seats.map(({ fief }) => ({ fief: fief < 0 ? undefined : fief }));
  return (
    <div class="split-view setup house lobby">
      <header class="split-head paper">
        <h1>{table.name || t("lobby.title")}</h1>
        <p class="small muted">{describeTable(table).join(" · ")}</p>
      </header>
      <FiefPicker game={{ players, turn, house, scenario }} startFiefs={startFiefs} starts={starts} onPick={pick} />
      <div class="split-side paper stack">
        <LinkNotices connection={connection} />
        <Invitation connection={connection} table={table} />
        <Seats {...{ connection, table, startFiefs, turn }} onChoose={setWanted} />
        {table.seats.length < maxSeats &&
          (table.you.seats.length === 0 ? (
            <TakeSeat {...{ connection, table }} onSeated={setWanted} />
          ) : (
            <Collapsible title={t(table.you.host ? "lobby.addAny" : "lobby.addHere")}>
              <TakeSeat {...{ connection, table }} onSeated={setWanted} />
            </Collapsible>
          ))}
        {seat && !chosen && <p class="notice">{t("lobby.pick", { name: seat.name })}</p>}
        {seat && chosen && (
          <>
            <LordHead startFief={chosen} />
            <AbilityRoller abilities={seat.abilities} maxTotal={most_total} onRoll={roll} />
            {most_total ? <p class="small muted">{t("lobby.maxTotal", { total: most_total })}</p> : null}
            <Collapsible title={t("lobby.about", { fief: nameOf(chosen) })}>
              <StartFacts startFief={chosen} {...{ startFiefs, starts, difficulty }} />
            </Collapsible>
          </>
        )}
        <h2 class="heading">{t("chat.title")}</h2>
        <Chat connection={connection} table={table} seat={connection.holds(turn) ? turn : (table.you.seats[0] ?? -1)} />
        <NotifyOffer connection={connection} />
        <MyLinkSection connection={connection} />
        <HostControls connection={connection} table={table} />
      </div>
      <footer class="split-foot paper">
        {table.you.host ? (
          <Button
            classes="danger large"
            icon="flag"
            onClick={() => act(() => unwrap(api.POST("/api/v1/games/{id}/start", { params: connection.params })))}
          >
            {t("lobby.start")}
          </Button>
        ) : (
          <Button
            classes="large"
            icon="check"
            pressed={seat?.ready}
            disabledReason={!chosen && t("lobby.sitFirst")}
            onClick={() => change({ ready: !seat?.ready }).catch(showError)}
          >
            {t(seat?.ready ? "lobby.waitingForHost" : "lobby.ready")}
          </Button>
        )}
      </footer>
    </div>
  );
}
