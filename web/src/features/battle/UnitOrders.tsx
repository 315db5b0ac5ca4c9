import { useRef, useState } from "preact/hooks";
import type { ViewAttack, ViewUnitPrompt } from "../../api/types";
import { type Cell, otherSide, type Scene, unitAt } from "../../model/game/battleScene";
import { strengthTerms } from "../../model/game/figures";
import { cellName, unitName } from "../../model/game/names";
import { span, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { useKey } from "../../ui/controls/keys";
import { Hinted } from "../../ui/controls/Tooltip";
import { AdviserButton } from "../advice/Adviser";
import { BribeDialog, FleeDialog } from "./CommanderDialogs";

export function attackOn(scene: Scene, unitPrompt: ViewUnitPrompt, [x, y]: Cell): ViewAttack | undefined {
  const there = unitAt(scene, x, y);
  return there?.side === otherSide(unitPrompt.side)
    ? unitPrompt.attacks.find(({ target }) => target === there.unit)
    : undefined;
}

/** Returns what choosing a cell does: deploy, move or attack there, if the prompt offers that. */
export function useCellAction(scene: Scene, unitPrompt: ViewUnitPrompt | undefined): (cell: Cell) => void {
  const { session } = useGame();
  return (cell) => {
    const attack = unitPrompt && attackOn(scene, unitPrompt, cell);
    if (attack) void session.answer({ prompt: "unit", action: "attack", target: attack.target });
    else if (unitPrompt?.cells.some(([x, y]) => x === cell[0] && y === cell[1])) {
      void session.answer(
        scene.day === 0 ? { prompt: "deploy", to: cell } : { prompt: "unit", action: "move", to: cell },
      );
    }
  };
}

/** The six keys are arranged like a cell's six neighbours: [columns east, half-rows south]. */
const directionKeys = { q: [-1, -1], w: [0, -2], e: [1, -1], a: [-1, 1], s: [0, 2], d: [1, 1] } as const;

interface UnitOrdersProps {
  scene: Scene;
  unitPrompt: ViewUnitPrompt;
  /** The cell under the pointer or the keyboard. */
  inspected?: Cell;
  /** A cell that was tapped, and waits for a second tap. */
  confirm?: Cell;
}

export function UnitOrders({ scene, unitPrompt, inspected, confirm }: UnitOrdersProps) {
  const { session, names } = useGame();
  const [asking, setAsking] = useState<"bribe" | "flee">();
  const act = useCellAction(scene, unitPrompt);
  const { men = 0, cell } = scene[unitPrompt.side].units[unitPrompt.unit] ?? {};
  const deploying = scene.day === 0;
  const attack =
    (inspected && attackOn(scene, unitPrompt, inspected)) ?? unitPrompt.attacks.toSorted((a, b) => b.odds - a.odds)[0];
  const words = { lord: names.person(scene[unitPrompt.side].person), unit: unitName(unitPrompt.unit), men };

  return (
    <div class="unit-orders">
      <p role="status">
        <strong>{t(deploying ? "battle.deploy" : "battle.command", words)}</strong>{" "}
        <span class="small muted">{t(deploying ? "battle.deployHelp" : "battle.commandHelp")}</span>
      </p>
      <div class="row">
        {confirm && (
          <Button classes="primary" onClick={() => act(confirm)}>
            {t(
              deploying
                ? "battle.confirm.deploy"
                : attackOn(scene, unitPrompt, confirm)
                  ? "battle.confirm.attack"
                  : "battle.confirm.move",
              {
                cell: cellName(confirm),
              },
            )}
          </Button>
        )}
        {deploying ? (
          session.playsMoves && (
            <Button shortcut="p" onClick={() => session.move({ auto: "deploy" })}>
              {t("battle.autoDeploy")}
            </Button>
          )
        ) : (
          <>
            <Button icon="pass" shortcut="." onClick={() => session.answer({ prompt: "unit", action: "pass" })}>
              {t("battle.pass")}
            </Button>
            <Button
              icon="bribe"
              shortcut="b"
              disabledReason={
                unitPrompt.bribe_closed &&
                t(unitPrompt.bribe_closed === "no_gold" ? "bribe.noGold" : `reason.${unitPrompt.bribe_closed}`)
              }
              onClick={() => setAsking("bribe")}
            >
              {t("command.bribe")}
            </Button>
            <Button
              icon="move"
              shortcut="x"
              disabledReason={unitPrompt.flee_closed && t(`reason.${unitPrompt.flee_closed}`)}
              onClick={() => setAsking("flee")}
            >
              {t("battle.flee")}
            </Button>
          </>
        )}
        <AdviserButton />
        {session.playsMoves && (
          <Button icon="play" shortcut="o" hint={t("battle.autoHint")} onClick={() => session.move({ auto: "battle" })}>
            {t("battle.auto")}
          </Button>
        )}
      </div>
      {attack && <AttackPreview attack={attack} unit={unitPrompt.unit} />}
      {cell &&
        Object.entries(directionKeys).map(([key, [east, south]]) => {
          const x = cell[0] + east;
          const y = (2 * cell[1] + (cell[0] & 1) + south - (x & 1)) / 2;
          return <DirectionKey key={key} shortcut={key} onPress={() => act([x, y])} />;
        })}
      {asking === "bribe" && <BribeDialog scene={scene} unitPrompt={unitPrompt} onClose={() => setAsking(undefined)} />}
      {asking === "flee" && (
        <FleeDialog led={scene[unitPrompt.side].led} unitPrompt={unitPrompt} onClose={() => setAsking(undefined)} />
      )}
    </div>
  );
}

function DirectionKey({ shortcut, onPress }: { shortcut: string; onPress: () => void }) {
  const place = useRef<HTMLSpanElement>(null);
  useKey(shortcut, place, onPress);
  return <span ref={place} hidden />;
}

/** Both sides' losses, and the terms of strength that lead to them. */
function AttackPreview({ attack, unit }: { attack: ViewAttack; unit: number }) {
  const { terms, odds, target, our_losses, their_losses } = attack;
  const shown = strengthTerms.filter((name) => terms.some((side) => side[name] !== 0));
  const rows = [
    [t("battle.ours", { unit: unitName(unit) }), terms[0], our_losses],
    [t("battle.theirs", { unit: unitName(target) }), terms[1], their_losses],
  ] as const;
  return (
    <div class="scroller attack-preview small">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("battle.odds", { odds })}</th>
            <th scope="col" class="number">
              {t("battle.loses")}
            </th>
            {shown.map((name) => (
              <th key={name} scope="col" class="number">
                <Hinted hint={t(`termHint.${name}`)}>{t(`term.${name}`)}</Hinted>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([who, strength, losses]) => (
            <tr key={who}>
              <th scope="row">{who}</th>
              <td class="number figure loss">{span(losses)}</td>
              {shown.map((name) => (
                <td key={name} class={name === "total" ? "number figure" : "number"}>
                  {strength[name]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
