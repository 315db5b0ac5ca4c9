import { useRef, useState } from "preact/hooks";
import type { ViewAttack, ViewUnitPrompt } from "../api/client";
import { AdviserButton } from "../counsel/Adviser";
import { useGame } from "../game/session";
import { span, t } from "../i18n";
import { Button } from "../ui/Button";
import { useKey } from "../ui/keys";
import { Hinted } from "../ui/Tooltip";
import { BribeDialog, FleeDialog } from "./CommanderDialogs";
import { type Cell, otherSide, type Scene, unitAt } from "./scene";
import { cellName, unitName } from "./words";

export function attackOn(scene: Scene, asked: ViewUnitPrompt, [x, y]: Cell): ViewAttack | undefined {
  const there = unitAt(scene, x, y);
  return there?.side === otherSide(asked.side) ? asked.attacks.find(({ target }) => target === there.unit) : undefined;
}

/** Returns what choosing a cell does: deploy, move or attack there, if the prompt offers that. */
export function useAct(scene: Scene, asked: ViewUnitPrompt | undefined): (cell: Cell) => void {
  const { session } = useGame();
  return (cell) => {
    const attack = asked && attackOn(scene, asked, cell);
    if (attack) void session.answer({ prompt: "unit", action: "attack", target: attack.target });
    else if (asked?.cells.some(([x, y]) => x === cell[0] && y === cell[1])) {
      void session.answer(
        scene.day === 0 ? { prompt: "deploy", to: cell } : { prompt: "unit", action: "move", to: cell },
      );
    }
  };
}

/** The six keys lie on the keyboard as the neighbours lie on the field: [columns east, half-rows south]. */
const directionKeys = { q: [-1, -1], w: [0, -2], e: [1, -1], a: [-1, 1], s: [0, 2], d: [1, 1] } as const;

interface UnitOrdersProps {
  scene: Scene;
  asked: ViewUnitPrompt;
  /** The cell under the pointer or the keyboard. */
  looked?: Cell;
  /** A cell that was tapped, and waits for a second tap. */
  confirm?: Cell;
}

export function UnitOrders({ scene, asked, looked, confirm }: UnitOrdersProps) {
  const { session, names } = useGame();
  const [asking, setAsking] = useState<"bribe" | "flee">();
  const act = useAct(scene, asked);
  const { men = 0, cell } = scene[asked.side].units[asked.unit] ?? {};
  const deploying = scene.day === 0;
  const attack = (looked && attackOn(scene, asked, looked)) ?? asked.attacks.toSorted((a, b) => b.odds - a.odds)[0];
  const words = { lord: names.person(scene[asked.side].person), unit: unitName(asked.unit), men };

  return (
    <div class="unit-orders">
      <p role="status">
        <strong>{t(deploying ? "battle.deploy" : "battle.command", words)}</strong>{" "}
        <span class="small muted">{t(deploying ? "battle.deployHelp" : "battle.commandHelp")}</span>
      </p>
      <div class="row">
        {confirm && (
          <Button look="primary" onClick={() => act(confirm)}>
            {t(
              deploying
                ? "battle.confirm.deploy"
                : attackOn(scene, asked, confirm)
                  ? "battle.confirm.attack"
                  : "battle.confirm.move",
              {
                cell: cellName(confirm),
              },
            )}
          </Button>
        )}
        {deploying ? (
          <Button shortcut="p" onClick={() => session.move({ auto: "deploy" })}>
            {t("battle.autoDeploy")}
          </Button>
        ) : (
          <>
            <Button icon="pass" shortcut="." onClick={() => session.answer({ prompt: "unit", action: "pass" })}>
              {t("battle.pass")}
            </Button>
            <Button
              icon="bribe"
              shortcut="b"
              closed={
                asked.bribe_closed &&
                t(asked.bribe_closed === "no_gold" ? "bribe.noGold" : `reason.${asked.bribe_closed}`)
              }
              onClick={() => setAsking("bribe")}
            >
              {t("command.bribe")}
            </Button>
            <Button
              icon="move"
              shortcut="x"
              closed={asked.flee_closed && t(`reason.${asked.flee_closed}`)}
              onClick={() => setAsking("flee")}
            >
              {t("battle.flee")}
            </Button>
          </>
        )}
        <AdviserButton />
        <Button icon="play" shortcut="o" hint={t("battle.autoHint")} onClick={() => session.move({ auto: "battle" })}>
          {t("battle.auto")}
        </Button>
      </div>
      {attack && <AttackPreview attack={attack} unit={asked.unit} />}
      {cell &&
        Object.entries(directionKeys).map(([key, [east, south]]) => {
          const x = cell[0] + east;
          const y = (2 * cell[1] + (cell[0] & 1) + south - (x & 1)) / 2;
          return <DirectionKey key={key} shortcut={key} onPress={() => act([x, y])} />;
        })}
      {asking === "bribe" && <BribeDialog scene={scene} asked={asked} onClose={() => setAsking(undefined)} />}
      {asking === "flee" && (
        <FleeDialog led={scene[asked.side].led} asked={asked} onClose={() => setAsking(undefined)} />
      )}
    </div>
  );
}

function DirectionKey({ shortcut, onPress }: { shortcut: string; onPress: () => void }) {
  const place = useRef<HTMLSpanElement>(null);
  useKey(shortcut, place, onPress);
  return <span ref={place} hidden />;
}

const termNames = ["men", "edge", "led", "cover", "rank", "quality", "hits", "handicap", "total"] as const;

/** Both sides' losses, and the terms of strength that lead to them. */
function AttackPreview({ attack, unit }: { attack: ViewAttack; unit: number }) {
  const { terms, odds, target, our_losses, their_losses } = attack;
  const shown = termNames.filter((name) => terms.some((side) => side[name] !== 0));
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
