import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/controls/Button";
import { StewardAtWork } from "../advice/Steward";
import { CommandMenu } from "./CommandMenu";
import { FiefHead, FiefValues } from "./FiefFacts";
import { Forecast } from "./Forecast";
import { OrderForm } from "./OrderForm";
import { OtherSeats } from "./OtherSeats";
import { Question } from "./Question";

/** The panel beside the map: the fief whose turn it is, and what is asked of it. Online, `planner` shows between turns. */
export function TurnPanel({ planner }: { planner: ComponentChildren }) {
  const { session, screen, position, names } = useGame();
  const { prompt } = position;
  const draft = screen.draft.value;
  const panel = useRef<HTMLElement>(null);

  // When a form closes, the focus moves here, so that a screen reader says whose turn it is.
  useLayoutEffect(() => {
    if (!draft) panel.current?.closest("main")?.scrollTo({ top: 0 });
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [position.revision, draft === undefined]);

  const label = prompt ? t("turnPanel.label", { fief: names.fief(prompt.fief) }) : t("turnPanel.waiting");
  return (
    <section
      ref={panel}
      class={draft ? "turn-panel paper drafting" : "turn-panel paper"}
      aria-label={label}
      tabIndex={-1}
    >
      {!draft && <OtherSeats />}
      {session.steward.running.value ? (
        <StewardAtWork />
      ) : prompt ? (
        <>
          <div class="turn-facts">
            {screen.planPrompt.value ? <Planning /> : <TurnBar />}
            <FiefHead fief={prompt.fief} />
            <FiefValues fief={prompt.fief} />
            <Forecast fief={prompt.fief} />
          </div>
          {prompt.kind !== "order" && <Question key={position.revision} prompt={prompt} />}
          {prompt.kind === "order" && (draft ? <OrderForm draft={draft} /> : <CommandMenu menu={prompt.menu ?? []} />)}
        </>
      ) : (
        <BetweenTurns planner={planner} />
      )}
    </section>
  );
}

function Planning() {
  const { screen } = useGame();
  return (
    <div class="guide small">
      <div class="row spread">
        <strong>{t("plan.now")}</strong>
        <Button shortcut={screen.draft.value ? undefined : "Escape"} onClick={() => screen.stopPlanning()}>
          {t("plan.stop")}
        </Button>
      </div>
    </div>
  );
}

/** Which of the seat's fiefs have acted this season. The order of those to come is secret, so they are listed by number. */
function TurnBar() {
  const { session, screen, position, names } = useGame();
  const { view, prompt, standing } = position;
  const mine = view.fiefs.flatMap((fief, i) => (fief.mine ? [i] : []));
  if (mine.length < 2 || prompt?.kind !== "order") return null;
  const acted = view.acted.filter((i) => mine.includes(i));
  const fiefs = [...acted, prompt.fief, ...mine.filter((i) => i !== prompt.fief && !acted.includes(i))];
  return (
    <div class="turn-bar small">
      <span class="muted">{t("turn.count", { acted: acted.length, all: mine.length })}</span>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol tabIndex={0}>
        {fiefs.map((i) => {
          const state = acted.includes(i) ? "acted" : i === prompt.fief ? "now" : "waiting";
          const automatic =
            view.fiefs[i]?.own?.policy !== "direct" ||
            standing.some(({ fief }) => fief === i) ||
            session.steward.runs(i);
          return (
            <li key={i}>
              <button
                ref={state === "now" ? centreInRow : undefined}
                type="button"
                class={`chip ${state}`}
                tabIndex={-1}
                aria-label={t(`turn.${state}`, { fief: names.fief(i) })}
                onClick={() => (screen.selected.value = i)}
              >
                {state === "acted" ? <Icon name="check" size={13} /> : automatic && <Icon name="repeat" size={13} />}
                {names.fief(i)}
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function centreInRow(chip: HTMLButtonElement | null) {
  const row = chip?.closest("ol");
  if (chip && row) requestAnimationFrame(() => row.scrollTo({ left: chip.offsetLeft - row.clientWidth / 3 }));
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
