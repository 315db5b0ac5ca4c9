import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ViewUnitPrompt } from "../api/client";
import { useGame } from "../game/session";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Fold } from "../ui/fields";
import { announce } from "../ui/notices";
import { ForceCard } from "./ForceCard";
import { type BattleUnit, type CellOption, HexField } from "./HexField";
import { type Cell, otherSide, type Scene, sides } from "./scene";
import "./screen.css";
import { attackOn, UnitOrders, useAct } from "./UnitOrders";
import { cellName, describeCell, groundAt, tellStep } from "./words";

function optionsOf(scene: Scene, asked: ViewUnitPrompt | undefined): CellOption[] {
  if (!asked) return [];
  const moves = asked.cells.map(([x, y]): CellOption => ({ x, y, kind: scene.day === 0 ? "deploy" : "move" }));
  const attacks = asked.attacks.flatMap(({ target, odds }): CellOption[] => {
    const cell = scene[otherSide(asked.side)].units[target]?.cell;
    return cell ? [{ x: cell[0], y: cell[1], kind: "attack", label: `${odds}%` }] : [];
  });
  return [...moves, ...attacks];
}

export function BattleScreen({ scene }: { scene: Scene }) {
  const { session, position, names } = useGame();
  const { stage } = session;
  const showing = stage.scene.value !== undefined;
  const asked = showing ? undefined : position.prompt?.unit;
  const act = useAct(scene, asked);
  const [pointed, setPointed] = useState<Cell>();
  const [tapped, setTapped] = useState<Cell>();
  const byTouch = useRef(false);
  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    setTapped(undefined);
    if (!screen.current?.contains(document.activeElement)) screen.current?.focus({ preventScroll: true });
  }, [position.revision, showing]);

  const options = optionsOf(scene, asked);
  const optionAt = (x: number, y: number) => options.find((option) => option.x === x && option.y === y);
  const units = sides.flatMap((side) =>
    scene[side].units.flatMap(({ men, cell }, unit): BattleUnit[] =>
      cell && men > 0 ? [{ side, unit, men, x: cell[0], y: cell[1], ...names.house(scene[side].person) }] : [],
    ),
  );

  // A finger only marks a cell at first, so that a slip costs nothing.
  function pick(x: number, y: number) {
    const confirmed = !byTouch.current || (tapped?.[0] === x && tapped[1] === y);
    if (confirmed && optionAt(x, y)) act([x, y]);
    else setTapped([x, y]);
  }

  function cellLabel(x: number, y: number) {
    const option = optionAt(x, y);
    const attack = asked && attackOn(scene, asked, [x, y]);
    const offer = option && t(`cell.${option.kind}`, { odds: attack?.odds ?? 0 });
    return [describeCell(scene, x, y, names), offer].filter(Boolean).join(t("comma"));
  }

  const looked = pointed ?? tapped;
  const title = t(`battle.title.${scene.kind}`, { fief: names.fief(scene.target) });
  return (
    <section
      ref={screen}
      class="battle washi"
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
          active={asked ?? scene.acting}
          selected={tapped && { x: tapped[0], y: tapped[1] }}
          clash={stage.clash.value}
          onPick={pick}
          onHover={(cell) => setPointed(cell && !byTouch.current ? [cell.x, cell.y] : undefined)}
        />
        {scene.result && <Verdict scene={scene} />}
      </div>
      <div class="battle-desk">
        {asked && (
          <UnitOrders
            key={position.revision}
            {...{ scene, asked, looked }}
            confirm={tapped && optionAt(...tapped) && tapped}
          />
        )}
        {showing && !scene.result && <Skipping />}
        {!asked && !showing && <HandOver />}
        <p class="small muted battle-ground-note">
          {looked &&
            `${cellName(looked)}${t("comma")}${t(`ground.${groundAt(scene, ...looked)}`)}: ${t(`cover.${groundAt(scene, ...looked)}`)}`}
        </p>
      </div>
      <div class="battle-log small">
        <Log scene={scene} />
        <Fold title={t("battle.asText")}>
          <ul>
            {units.map(({ x, y }) => (
              <li key={`${x},${y}`}>{describeCell(scene, x, y, names)}</li>
            ))}
          </ul>
          <p>{t("battle.rules")}</p>
        </Fold>
      </div>
    </section>
  );
}

const loggedLines = 4;

function Log({ scene }: { scene: Scene }) {
  const { session, position, names } = useGame();
  const lines = session.stage.log.value.flatMap((event) => {
    const text = tellStep(event, scene, names);
    return text ? [{ id: event.id, text }] : [];
  });
  const told = useRef(-1);
  useEffect(() => {
    const fresh = lines.filter(({ id }) => id > told.current);
    told.current = lines.at(-1)?.id ?? -1;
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

function Skipping() {
  const { stage } = useGame().session;
  return (
    <div class="row">
      <Button icon="play" shortcut="Escape" onClick={() => stage.skip()}>
        {t("battle.skip")}
      </Button>
      {stage.more.value && (
        <Button shortcut=">" onClick={() => stage.skip("all")}>
          {t("battle.skipAll")}
        </Button>
      )}
    </div>
  );
}

/** While another player must answer: he is awaited, or at this screen is handed over to. */
function HandOver() {
  const { session, position, names } = useGame();
  const lord = names.person(position.view.players[position.awaited]?.person ?? -1);
  if (!session.holds(position.awaited)) return <p role="status">{t("online.awaiting", { name: lord })}</p>;
  return (
    <div class="row">
      <Button look="primary" shortcut="Enter" onClick={() => session.open(position.awaited)}>
        {t("desk.handOver", { lord })}
      </Button>
    </div>
  );
}

function Verdict({ scene }: { scene: Scene }) {
  const { session, names } = useGame();
  const { winner = "defender", ending = "time", days = 0 } = scene.result ?? {};
  const [won, lost] = [scene[winner].person, scene[otherSide(winner)].person];
  const opening = session.stage.log.value.find((event) => event.kind === "battle_opened");
  const headline = names.isMe(won)
    ? t("battle.victory")
    : names.isMe(lost)
      ? t("battle.defeat")
      : t("battle.wins", { lord: names.person(won) });
  return (
    <div class="verdict panel stack" role="alert">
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
      <Button look="primary" focused shortcut="Enter" onClick={() => session.stage.skip()}>
        {t("continue")}
      </Button>
    </div>
  );
}
