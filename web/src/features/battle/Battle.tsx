import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { battleAdvice } from "../../api/battle";
import type { AdvisedMove, AnswerForm } from "../../api/types";
import { type Cell, type Scene, sameCell } from "../../model/game/battleScene";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { useFetch } from "../../ui/controls/useFetch";
import { AdviceList } from "./AdviceList";
import { BattleDetails } from "./BattleDetails";
import { BattleLog } from "./BattleLog";
import { describeCell } from "./battleText";
import { choiceAt, choicesOf, optionOf } from "./choices";
import { describeChoice } from "./choiceText";
import { ForceCard, lastDay } from "./ForceCard";
import { HexField } from "./HexField";
import { ChoiceArrows, ChoiceMarks, HoldSigns, MarchLines, type Marks, Proposal } from "./Marks";
import { needsDialog, OrderDialog } from "./OrderDialog";
import { unitsOf } from "./Troops";
import { type Order, UnitOrders } from "./UnitOrders";
import { useMarches } from "./useMarches";
import { Playback, Result, type ResultActions, Waiting } from "./Watching";
import "./battle.css";
import "./battle-small.css";

interface BattleProps extends ResultActions {
  scene: Scene;
  /** A strip above the field, such as a puzzle's goal. */
  aside?: ComponentChildren;
  /** A move to draw as an arrow. */
  hint?: AnswerForm;
}

export function Battle({ scene, aside, hint, ...resultActions }: BattleProps) {
  const { session, position, names } = useGame();
  const { playback } = session;
  const { forecast, revision } = position;
  const showing = playback.scene.value !== undefined;
  const { marches, marching, stopped, play, halt } = useMarches(scene, showing ? undefined : position.prompt?.unit);
  const unitPrompt = showing || marching ? undefined : position.prompt?.unit;
  const choices = useMemo(() => (unitPrompt ? choicesOf(scene, unitPrompt, forecast) : []), [scene, unitPrompt]);

  // By seat, since advice counts as help, and the other player at a shared screen has not asked for it.
  const [advisedSeats, setAdvisedSeats] = useState<Record<number, boolean>>({});
  const advising = advisedSeats[position.view.seat] ?? false;
  const wantsAdvice = unitPrompt !== undefined && session.playsMoves && (advising || scene.day === 0);
  const advice = useFetch(`${wantsAdvice && revision}`, async (signal) =>
    wantsAdvice ? battleAdvice(position, signal) : undefined,
  );
  const advised = advice.loading ? undefined : advice.data;

  const [pointed, setPointed] = useState<Cell>();
  const [tapped, setTapped] = useState<Cell>();
  const [pending, setPending] = useState<Order>();
  const [detailed, setDetailed] = useState(false);
  const byTouch = useRef(false);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    setTapped(undefined);
    setPending(undefined);
    if (!frame.current?.contains(document.activeElement)) frame.current?.focus({ preventScroll: true });
  }, [revision, showing, scene.result]);

  function give(order: Order) {
    if (unitPrompt && needsDialog(order, { ...unitPrompt, scene, forecast })) setPending(order);
    else void play(order.answer, order.tomorrow);
  }

  const follow = ({ answer }: AdvisedMove) => give({ answer, option: optionOf(forecast, answer) });

  // By touch, the first tap only marks a cell, so that a slip costs nothing.
  function pick(x: number, y: number) {
    const choice = choiceAt(choices, [x, y]);
    if (choice && (!byTouch.current || sameCell(tapped, [x, y]))) give(choice);
    else setTapped(byTouch.current && !sameCell(tapped, [x, y]) ? [x, y] : undefined);
  }

  function cellLabel(x: number, y: number) {
    const choice = choiceAt(choices, [x, y]);
    const offer = choice && unitPrompt && describeChoice(choice, { ...unitPrompt, scene, forecast });
    return [describeCell(scene, x, y, names), offer].filter(Boolean).join(t("comma"));
  }

  const inspected = pointed ?? tapped;
  const marks: Marks | undefined = unitPrompt && {
    ...{ scene, unitPrompt, choices, inspected: choiceAt(choices, inspected), stay: forecast?.options[0] },
    advised: hint ? [hint] : (advised?.moves.map(({ answer }) => answer) ?? []),
    deployment: advised?.deployment ?? [],
  };
  const showsAdvice = wantsAdvice && scene.day > 0;
  const mode = scene.result ? "battle-result" : unitPrompt ? "unit-orders" : "";
  const title = t(`battle.title.${scene.kind}`, { fief: names.fief(scene.target) });
  return (
    <section
      ref={frame}
      class="battle paper"
      aria-label={title}
      tabIndex={-1}
      onPointerDown={(event) => (byTouch.current = event.pointerType !== "mouse")}
      onKeyDownCapture={() => (byTouch.current = false)}
    >
      <div class="battle-sides">
        <ForceCard scene={scene} side="attacker" />
        <div class="battle-day">
          <h2>{title}</h2>
          <Button classes="quiet" icon="search" hint={t("battle.details")} onClick={() => setDetailed(true)}>
            <span>
              {scene.day === 0 ? t("battle.deployment") : t("battle.day", { day: Math.min(scene.day, lastDay) })}
            </span>
          </Button>
        </div>
        <ForceCard scene={scene} side="defender" />
      </div>
      <div class="battle-main">
        {aside && <div class="battle-aside">{aside}</div>}
        <div class="battle-ground" data-tap-twice>
          <HexField
            field={scene.field}
            label={t("battle.field")}
            units={unitsOf(scene, names)}
            options={choices.map(({ kind, cell: [x, y] }) => ({ x, y, kind }))}
            cellLabel={cellLabel}
            active={showing ? scene.acting : position.prompt?.unit}
            selected={tapped && { x: tapped[0], y: tapped[1] }}
            clash={playback.clash.value}
            paused={playback.paused.value}
            beneath={(layout) => (
              <>
                <MarchLines {...{ marches, layout }} />
                {marks && <Proposal {...marks} layout={layout} />}
              </>
            )}
            arrows={(layout) => marks && <ChoiceArrows {...marks} layout={layout} />}
            above={(layout) => (
              <>
                <HoldSigns {...{ marches, layout }} />
                {marks && <ChoiceMarks {...marks} layout={layout} />}
              </>
            )}
            onPick={pick}
            onHover={(cell) => setPointed(cell && !byTouch.current ? [cell.x, cell.y] : undefined)}
          />
        </div>
      </div>
      <div class={`battle-dock ${mode}`} data-advising={advising && !scene.result} data-tapped={tapped !== undefined}>
        {scene.result ? (
          <Result scene={scene} {...resultActions} />
        ) : showing ? (
          <Playback scene={scene} />
        ) : unitPrompt ? (
          <UnitOrders
            {...{ scene, unitPrompt, choices, inspected, stopped, advising }}
            tapped={choiceAt(choices, tapped)}
            proposedCommand={marks?.deployment.find(({ unit }) => unit === 0)?.cell}
            onOrder={give}
            onAdvise={() => setAdvisedSeats({ ...advisedSeats, [position.view.seat]: !advising })}
            onUntap={() => setTapped(undefined)}
          />
        ) : marching ? (
          <p class="battle-question">{t("march.underWay")}</p>
        ) : (
          <Waiting />
        )}
        {marches.length > 0 && (
          <Button key="halt" classes="halt" shortcut="z" hint={t("march.haltHint")} onClick={halt}>
            {t("march.halt")}
          </Button>
        )}
        {showsAdvice && <AdviceList key="advice" advice={advice} onFollow={follow} />}
        <BattleLog key="log" scene={scene} />
      </div>
      {pending && unitPrompt && (
        <OrderDialog {...{ scene, unitPrompt, play }} order={pending} onClose={() => setPending(undefined)} />
      )}
      {detailed && <BattleDetails {...{ scene, title }} onClose={() => setDetailed(false)} />}
    </section>
  );
}
