import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ViewUnitPrompt } from "../../api/types";
import { type Cell, otherSide, type Scene, sides } from "../../model/game/battleScene";
import { cellName } from "../../model/game/names";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { Collapsible } from "../../ui/controls/fields";
import { announce } from "../../ui/controls/notices";
import { describeBattleEvent, describeCell, groundAt } from "./battleText";
import { ForceCard } from "./ForceCard";
import { type CellOption, HexField } from "./HexField";
import { unitsOf } from "./Troops";
import { attackOn, UnitOrders, useCellAction } from "./UnitOrders";
import "./battle.css";

function optionsOf(scene: Scene, unitPrompt: ViewUnitPrompt | undefined): CellOption[] {
  if (!unitPrompt) return [];
  const moves = unitPrompt.cells.map(([x, y]): CellOption => ({ x, y, kind: scene.day === 0 ? "deploy" : "move" }));
  const attacks = unitPrompt.attacks.flatMap(({ target, odds }): CellOption[] => {
    const cell = scene[otherSide(unitPrompt.side)].units[target]?.cell;
    return cell ? [{ x: cell[0], y: cell[1], kind: "attack", label: `${odds}%` }] : [];
  });
  return [...moves, ...attacks];
}

export function Battle({ scene }: { scene: Scene }) {
  const { session, position, names } = useGame();
  const { playback } = session;
  const showing = playback.scene.value !== undefined;
  const unitPrompt = showing ? undefined : position.prompt?.unit;
  const act = useCellAction(scene, unitPrompt);
  const [pointed, setPointed] = useState<Cell>();
  const [tapped, setTapped] = useState<Cell>();
  const byTouch = useRef(false);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    setTapped(undefined);
    if (!frame.current?.contains(document.activeElement)) frame.current?.focus({ preventScroll: true });
  }, [position.revision, showing]);

  const options = optionsOf(scene, unitPrompt);
  const optionAt = (x: number, y: number) => options.find((option) => option.x === x && option.y === y);
  const units = unitsOf(scene, names);

  // By touch, the first tap only marks a cell, so that a slip costs nothing.
  function pick(x: number, y: number) {
    const confirmed = !byTouch.current || (tapped?.[0] === x && tapped[1] === y);
    if (confirmed && optionAt(x, y)) act([x, y]);
    else setTapped([x, y]);
  }

  function cellLabel(x: number, y: number) {
    const option = optionAt(x, y);
    const attack = unitPrompt && attackOn(scene, unitPrompt, [x, y]);
    const offer = option && t(`cell.${option.kind}`, { odds: attack?.odds ?? 0 });
    return [describeCell(scene, x, y, names), offer].filter(Boolean).join(t("comma"));
  }

  const inspected = pointed ?? tapped;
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
      <ForceCard scene={scene} side="attacker" />
      <div class="battle-day">
        <h2>{title}</h2>
        <p class="figure">
          {scene.day === 0 ? t("battle.deployment") : t("battle.day", { day: Math.min(scene.day, 30) })}
        </p>
      </div>
      <ForceCard scene={scene} side="defender" />
      <div class="battle-ground" data-tap-twice={scene.result ? undefined : true}>
        <HexField
          field={scene.field}
          label={t("battle.field")}
          {...{ units, options, cellLabel }}
          active={unitPrompt ?? scene.acting}
          selected={tapped && { x: tapped[0], y: tapped[1] }}
          clash={playback.clash.value}
          onPick={pick}
          onHover={(cell) => setPointed(cell && !byTouch.current ? [cell.x, cell.y] : undefined)}
        />
        {scene.result && <BattleResult scene={scene} />}
      </div>
      <div class="battle-controls">
        {unitPrompt && (
          <UnitOrders
            key={position.revision}
            {...{ scene, unitPrompt, inspected }}
            confirm={tapped && optionAt(...tapped) && tapped}
          />
        )}
        {showing && !scene.result && <SkipButtons />}
        {!unitPrompt && !showing && <HandOver />}
        <p class="small muted battle-ground-note">
          {inspected &&
            `${cellName(inspected)}${t("comma")}${t(`ground.${groundAt(scene, ...inspected)}`)}: ${t(`cover.${groundAt(scene, ...inspected)}`)}`}
        </p>
      </div>
      <div class="battle-log small">
        <Log scene={scene} />
        <Collapsible title={t("battle.asText")}>
          <ul>
            {units.map(({ x, y }) => (
              <li key={`${x},${y}`}>{describeCell(scene, x, y, names)}</li>
            ))}
          </ul>
          <p>{t("battle.rules")}</p>
        </Collapsible>
      </div>
    </section>
  );
}

const loggedLines = 4;

function Log({ scene }: { scene: Scene }) {
  const { session, position, names } = useGame();
  const lines = session.playback.log.value.flatMap((event) => {
    const text = describeBattleEvent(event, scene, names);
    return text ? [{ id: event.id, text }] : [];
  });
  const lastAnnounced = useRef(-1);
  useEffect(() => {
    const fresh = lines.filter(({ id }) => id > lastAnnounced.current);
    lastAnnounced.current = lines.at(-1)?.id ?? -1;
    if (fresh.length > 0) announce(fresh.map(({ text }) => text).join(" "));
  }, [position.revision]);
  return (
    <ol aria-label={t("battle.log")}>
      {lines.slice(-loggedLines).map(({ id, text }) => (
        <li key={id}>{text}</li>
      ))}
    </ol>
  );
}

function SkipButtons() {
  const { playback } = useGame().session;
  return (
    <div class="row">
      <Button icon="play" shortcut="Escape" onClick={() => playback.skip()}>
        {t("battle.skip")}
      </Button>
      {playback.hasMore.value && (
        <Button shortcut=">" onClick={() => playback.skip("all")}>
          {t("battle.skipAll")}
        </Button>
      )}
    </div>
  );
}

/** While another player must answer, it names him, or offers to hand over if he shares this screen. */
function HandOver() {
  const { session, position, names } = useGame();
  const lord = names.seatLord(position.awaited);
  if (!session.holds(position.awaited)) return <p role="status">{t("online.awaiting", { name: lord })}</p>;
  return (
    <div class="row">
      <Button classes="primary" shortcut="Enter" onClick={() => session.open(position.awaited)}>
        {t("turnPanel.handOver", { lord })}
      </Button>
    </div>
  );
}

function BattleResult({ scene }: { scene: Scene }) {
  const { session, names } = useGame();
  const { winner = "defender", ending = "time", days = 0 } = scene.result ?? {};
  const [won, lost] = [scene[winner].person, scene[otherSide(winner)].person];
  const opening = session.playback.log.value.find((event) => event.kind === "battle_opened");
  const headline = names.isMe(won)
    ? t("battle.victory")
    : names.isMe(lost)
      ? t("battle.defeat")
      : t("battle.wins", { lord: names.person(won) });
  return (
    <div class="battle-result panel stack" role="alert">
      <h2 class={names.isMe(lost) ? "loss" : undefined}>{headline}</h2>
      <p>{t(`ending.${ending}`, { loser: names.person(lost) })}</p>
      <p class="small muted">
        {t("battle.lasted", { days })}{" "}
        {opening &&
          sides
            .map((side, i) =>
              t("battle.left", {
                lord: names.person(scene[side].person),
                left: Math.max(0, scene[side].men),
                men: opening.data.stores[i]?.men ?? 0,
              }),
            )
            .join(" ")}
      </p>
      <Button classes="primary" focused shortcut="Enter" onClick={() => session.playback.skip()}>
        {t("continue")}
      </Button>
    </div>
  );
}
