import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { StewardAtWork } from "../counsel/Steward";
import { t } from "../i18n";
import { Waiting } from "../online/Waiting";
import { Button } from "../ui/Button";
import { CommandMenu } from "./CommandMenu";
import { FiefHead, FiefValues } from "./FiefFacts";
import { Forecast } from "./Forecast";
import { OrderForm } from "./OrderForm";
import { OtherSeats } from "./OtherSeats";
import { Question } from "./Question";
import { useGame } from "./session";

/** The panel beside the map: the fief whose turn it is, and what is asked of it. */
export function Desk() {
  const { session, position, names } = useGame();
  const { prompt } = position;
  const draft = session.draft.value;
  const desk = useRef<HTMLElement>(null);

  // When a form goes, the focus that was in it starts again here, and a screen reader says whose turn it is.
  useLayoutEffect(() => {
    if (!draft) desk.current?.closest("main")?.scrollTo({ top: 0 });
    if (document.activeElement === document.body) desk.current?.focus({ preventScroll: true });
  }, [position.revision, draft === undefined]);

  const label = prompt ? t("desk.label", { fief: names.fief(prompt.fief) }) : t("desk.waiting");
  return (
    <section ref={desk} class={draft ? "desk washi drafting" : "desk washi"} aria-label={label} tabIndex={-1}>
      {!draft && <OtherSeats />}
      {session.steward.running.value ? (
        <StewardAtWork />
      ) : prompt ? (
        <>
          <div class="desk-facts">
            {session.plans.prompt.value ? <Planning /> : <TurnBar />}
            <FiefHead fief={prompt.fief} />
            <FiefValues fief={prompt.fief} />
            <Forecast fief={prompt.fief} />
          </div>
          {prompt.kind !== "order" && <Question key={position.revision} prompt={prompt} />}
          {prompt.kind === "order" && (draft ? <OrderForm draft={draft} /> : <CommandMenu menu={prompt.menu ?? []} />)}
        </>
      ) : (
        <Interval />
      )}
    </section>
  );
}

function Planning() {
  const { session } = useGame();
  return (
    <div class="guide small">
      <div class="row spread">
        <strong>{t("plan.now")}</strong>
        <Button shortcut={session.draft.value ? undefined : "Escape"} onClick={() => session.plans.end()}>
          {t("plan.stop")}
        </Button>
      </div>
    </div>
  );
}

/** Which of the seat's fiefs have acted this season. The order of those to come is secret, so they are listed by number. */
function TurnBar() {
  const { session, position, names } = useGame();
  const { view, prompt, standing } = position;
  const mine = view.fiefs.flatMap((fief, i) => (fief.mine ? [i] : []));
  if (mine.length < 2 || prompt?.kind !== "order") return null;
  const acted = view.acted.filter((i) => mine.includes(i));
  const fiefs = [...acted, prompt.fief, ...mine.filter((i) => i !== prompt.fief && !acted.includes(i))];
  return (
    <div class="turn-bar small">
      <span class="muted">{t("turn.count", { acted: acted.length, all: mine.length })}</span>
      <ol>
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
                onClick={() => (session.selected.value = i)}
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
function Interval() {
  const { session, position, names } = useGame();
  if (position.result) {
    return (
      <div class="stack interval">
        <h2>{t("desk.over")}</h2>
        <p>{t("desk.revealed")}</p>
        <Button look="primary" onClick={() => (session.dialog.value = "ending")}>
          {t("desk.ending")}
        </Button>
      </div>
    );
  }
  const lord = names.person(position.view.players[position.awaited]?.person ?? -1);
  return (
    <>
      <WhyNoTurn />
      {session.room && !session.holds(position.awaited) ? (
        <Waiting room={session.room} />
      ) : (
        <div class="stack interval">
          <h2>{t("desk.waiting")}</h2>
          <Button look="primary large" focused shortcut="Enter" onClick={() => session.open(position.awaited)}>
            {t("desk.handOver", { lord })}
          </Button>
        </div>
      )}
    </>
  );
}

/** Says so if no turn is coming to this seat. */
function WhyNoTurn() {
  const { session, position } = useGame();
  const { seat, players } = position.view;
  const isOut = players[seat]?.out;
  if (!isOut && !position.left_to_steward.includes(seat)) return null;
  return (
    <div class="guide small">
      <div class="row spread">
        {t(isOut ? "desk.out" : "steward.hasAll")}
        {isOut ? (
          <Button onClick={() => (session.dialog.value = "ending")}>{t("desk.ending")}</Button>
        ) : (
          <Button onClick={() => session.steward.takeAllBack()}>{t("steward.takeBack")}</Button>
        )}
      </div>
    </div>
  );
}
