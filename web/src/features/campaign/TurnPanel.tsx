import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { JoinRally } from "../advice/Rally";
import { InteriorOffer, StewardAtWork, StewardProposal } from "../advice/Steward";
import { CommandMenu } from "./CommandMenu";
import { FiefHead, FiefValues } from "./FiefFacts";
import { Forecast } from "./Forecast";
import { Guide } from "./Guide";
import { OrderForm } from "./OrderForm";
import { OtherSeats } from "./OtherSeats";
import { Question } from "./Question";
import { TurnBar } from "./TurnBar";

/** The panel beside the map: the fief whose turn it is, and what is asked of it. Online, `planner` shows between turns. */
export function TurnPanel({ planner }: { planner: ComponentChildren }) {
  const { session, screen, position, names } = useGame();
  const { prompt } = position;
  const draft = screen.draft.value;
  const panel = useRef<HTMLElement>(null);

  // When a form closes, the focus moves here, so that a screen reader says whose turn it is.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [position.revision, draft === undefined]);

  const label = prompt ? t("turnPanel.label", { fief: names.fief(prompt.fief) }) : t("turnPanel.waiting");
  const atWork = session.steward.running.value;
  const isAiming = draft?.option.targets && !draft.option.closed && draft.to === undefined;
  const mode = draft ? (isAiming ? "drafting aiming" : "drafting") : prompt && prompt.kind !== "order" ? "asking" : "";
  return (
    <section ref={panel} class={`turn-panel paper ${mode}`} aria-label={label} tabIndex={-1}>
      <div class="turn-notes">
        {!draft && <OtherSeats />}
        {!draft && !atWork && prompt?.kind === "order" && <Suggestion fief={prompt.fief} />}
      </div>
      <div class="turn-main">
        {atWork ? (
          <StewardAtWork />
        ) : prompt ? (
          <>
            <div class="turn-facts" data-figures>
              {!screen.planPrompt.value && <TurnBar />}
              <FiefHead fief={prompt.fief} isQuestion={prompt.kind === "order"} />
              <FiefValues fief={prompt.fief} />
              <Forecast fief={prompt.fief} />
            </div>
            {prompt.kind !== "order" && <Question key={position.revision} prompt={prompt} />}
            {prompt.kind === "order" &&
              (draft ? <OrderForm draft={draft} /> : <CommandMenu menu={prompt.menu ?? []} />)}
          </>
        ) : (
          <BetweenTurns planner={planner} />
        )}
      </div>
    </section>
  );
}

/** What goes with the commands: that an order is being planned, the steward's proposal, or a lesson and a shortcut. */
function Suggestion({ fief }: { fief: number }) {
  const { session, screen } = useGame();
  if (screen.planPrompt.value) return <Planning />;
  if (!session.playsMoves) return null;
  if (session.steward.runs(fief)) return <StewardProposal />;
  return (
    <>
      <Guide />
      <InteriorOffer />
      <JoinRally />
    </>
  );
}

function Planning() {
  const { screen } = useGame();
  return (
    <div class="guide small">
      <div class="row spread" data-actions>
        <strong>{t("plan.now")}</strong>
        <Button
          shortcut={screen.selected.value === undefined ? "Escape" : undefined}
          onClick={() => screen.stopPlanning()}
        >
          {t("plan.stop")}
        </Button>
      </div>
    </div>
  );
}

/** Between two players' turns, or after the end. */
function BetweenTurns({ planner }: { planner: ComponentChildren }) {
  const { session, screen, position, names } = useGame();
  if (position.result) {
    return (
      <div class="stack between-turns">
        <h2>{t("turnPanel.over")}</h2>
        <p>{t("turnPanel.revealed")}</p>
        <Button classes="primary" onClick={() => (screen.dialog.value = "ending")}>
          {t("turnPanel.ending")}
        </Button>
      </div>
    );
  }
  const lord = names.seatLord(position.awaited);
  return (
    <>
      <WhyNoTurn />
      {session.connection && !session.holds(position.awaited) ? (
        planner
      ) : (
        <div class="stack between-turns">
          <h2>{t("turnPanel.waiting")}</h2>
          <Button classes="primary large" focused shortcut="Enter" onClick={() => session.open(position.awaited)}>
            {t("turnPanel.handOver", { lord })}
          </Button>
        </div>
      )}
    </>
  );
}

/** Says so if no turn is coming to this seat. */
function WhyNoTurn() {
  const { session, screen, position } = useGame();
  const { seat, players } = position.view;
  const isOut = players[seat]?.out;
  if (!isOut && !position.left_to_steward.includes(seat)) return null;
  return (
    <div class="guide small">
      <div class="row spread">
        {t(isOut ? "turnPanel.out" : "steward.hasAll")}
        {isOut ? (
          <Button onClick={() => (screen.dialog.value = "ending")}>{t("turnPanel.ending")}</Button>
        ) : (
          <Button onClick={() => session.steward.takeAllBack()}>{t("steward.takeBack")}</Button>
        )}
      </div>
    </div>
  );
}
