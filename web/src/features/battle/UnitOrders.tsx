import { useRef, useState } from "preact/hooks";
import type { ViewUnitPrompt } from "../../api/types";
import type { Cell, Scene } from "../../model/game/battleScene";
import { type StopReason, stepToward } from "../../model/game/marches";
import { cellName, unitName } from "../../model/game/names";
import { t } from "../../model/i18n";
import { paragraph } from "../../model/i18n/paragraph";
import { useGame } from "../../model/session/context";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/controls/Button";
import { useKey } from "../../ui/controls/keys";
import { groundAt } from "./battleText";
import { type Choice, choiceAt } from "./choices";
import { choiceText, dangerText, groundText, riskText } from "./choiceText";
import { TermsDialog } from "./TermsDialog";

/** A move of the asked unit, on its way to being played. */
export type Order = Pick<Choice, "answer" | "option" | "tomorrow">;

interface UnitOrdersProps {
  scene: Scene;
  unitPrompt: ViewUnitPrompt;
  choices: Choice[];
  /** The cell under the pointer or the keyboard, or the one that was tapped. */
  inspected?: Cell;
  /** A choice that was tapped, and waits for a second tap. */
  tapped?: Choice;
  stopped?: StopReason;
  advising: boolean;
  /** Where the steward would put the command unit, until it is placed. */
  proposedCommand?: Cell;
  onOrder: (order: Order) => void;
  onAdvise: () => void;
  onUntap: () => void;
}

/** The six keys are arranged like a cell's six neighbours: [columns east, half-rows south]. */
const directionKeys = { q: [-1, -1], w: [0, -2], e: [1, -1], a: [-1, 1], s: [0, 2], d: [1, 1] } as const;

/** The question, the note and the buttons of a unit that is to be deployed or commanded. */
export function UnitOrders(props: UnitOrdersProps) {
  const { scene, unitPrompt, choices, tapped, onOrder, onUntap } = props;
  const { names } = useGame();
  const { person, units } = scene[unitPrompt.side];
  const { men = 0, cell } = units[unitPrompt.unit] ?? {};
  const deploying = scene.day === 0;
  const words = { lord: names.person(person), unit: unitName(unitPrompt.unit), men };

  function step(from: Cell, [east, south]: readonly [number, number]) {
    const x = from[0] + east;
    const choice = choiceAt(choices, [x, (2 * from[1] + (from[0] & 1) + south - (x & 1)) / 2]);
    if (choice) onOrder(choice);
  }

  return (
    <>
      <p class="battle-question" role="status" data-question>
        {t(deploying ? "battle.deploy" : "battle.command", words)}
      </p>
      <Note {...props} />
      <div class={tapped || deploying ? "battle-actions" : "battle-actions six"} data-actions>
        {tapped ? (
          <>
            <Button classes="primary" onClick={() => onOrder(tapped)}>
              {t(`battle.confirm.${tapped.kind}`, { cell: cellName(tapped.cell) })}
            </Button>
            <Button shortcut="Escape" onClick={onUntap}>
              {t("cancel")}
            </Button>
          </>
        ) : deploying ? (
          <DeployButtons />
        ) : (
          <CommandButtons {...props} />
        )}
      </div>
      {cell &&
        Object.entries(directionKeys).map(([key, direction]) => (
          <DirectionKey key={key} shortcut={key} onPress={() => step(cell, direction)} />
        ))}
    </>
  );
}

/** What the inspected cell means for the unit, or else what follows if it stays. */
function Note({ scene, unitPrompt, choices, inspected, tapped, stopped, proposedCommand }: UnitOrdersProps) {
  const { session, position } = useGame();
  const [explaining, setExplaining] = useState(false);
  const { forecast } = position;
  const asked = { ...unitPrompt, scene, forecast };
  const choice = choiceAt(choices, inspected);
  const option = choice?.option ?? forecast?.options[0];
  const risk = option && riskText(option, asked);

  function text() {
    if (choice?.kind === "deploy" || choice?.path) return choiceText(choice, scene);
    if (choice) return paragraph([choiceText(choice, scene), option ? dangerText(option, asked) : ""]);
    if (option && (option.worst > 0 || option.wins)) return dangerText(option, asked);
    if (inspected) return groundText(scene, inspected);
    if (stopped) return "";
    const hides = unitPrompt.side === "defender" && proposedCommand && groundAt(scene, ...proposedCommand) !== "castle";
    if (hides && session.playsMoves) return t("battle.ambushHelp");
    if (scene.day === 0) return t(session.playsMoves ? "battle.proposalHelp" : "battle.deployHelp");
    return t(forecast?.computer ? "battle.replyHelp" : "battle.commandHelp");
  }

  return (
    <div class="battle-note">
      <p>
        {stopped && !tapped && <strong>{t(`march.stopped.${stopped}`)} </strong>}
        {risk && (
          <strong class="battle-risk">
            <Icon name="death" size={15} /> {risk}{" "}
          </strong>
        )}
        <span class={risk && !choice?.attack ? "secondary" : undefined}>{text()}</span>
      </p>
      {unitPrompt.attacks.length > 0 && (
        <Button shortcut="t" hint={t("terms.title")} onClick={() => setExplaining(true)}>
          {t("terms.why")}
        </Button>
      )}
      {explaining && (
        <TermsDialog unitPrompt={unitPrompt} first={choice?.attack} onClose={() => setExplaining(false)} />
      )}
    </div>
  );
}

function DeployButtons() {
  const { session } = useGame();
  if (!session.playsMoves) return null;
  return (
    <>
      <Button classes="primary" icon="check" shortcut="p" onClick={() => session.move({ auto: "deploy" })}>
        {t("battle.autoDeploy")}
      </Button>
      <FinishButton />
    </>
  );
}

function CommandButtons({ scene, unitPrompt, advising, onOrder, onAdvise }: UnitOrdersProps) {
  const { session, position } = useGame();
  const { side, unit, bribe_closed, flee_closed } = unitPrompt;
  const stay = position.forecast?.options[0];
  const hold = position.forecast && stepToward({ side, unit, goal: {} }, scene, position.forecast);
  return (
    <>
      <Button
        icon="pass"
        shortcut="."
        onClick={() => onOrder({ answer: { prompt: "unit", action: "pass" }, option: stay })}
      >
        {t("battle.pass")}
      </Button>
      {hold && (
        <Button
          icon="pause"
          shortcut="h"
          hint={t("march.holdHint")}
          disabledReason={stay?.contact && t("march.cannotHold")}
          onClick={() => onOrder(hold)}
        >
          {t("march.hold")}
        </Button>
      )}
      <Button
        icon="bribe"
        shortcut="b"
        disabledReason={bribe_closed && t(bribe_closed === "no_gold" ? "bribe.noGold" : `reason.${bribe_closed}`)}
        onClick={() => onOrder({ answer: { prompt: "unit", action: "bribe" } })}
      >
        {t("command.bribe")}
      </Button>
      <Button
        icon="move"
        shortcut="x"
        disabledReason={flee_closed && t(`reason.${flee_closed}`)}
        onClick={() => onOrder({ answer: { prompt: "unit", action: "flee" } })}
      >
        {t("battle.flee")}
      </Button>
      {session.playsMoves && (
        <>
          <Button icon="book" shortcut="," hint={t("advice.hint")} pressed={advising} onClick={onAdvise}>
            {t("advice.ask")}
          </Button>
          <FinishButton />
        </>
      )}
    </>
  );
}

function FinishButton() {
  const { session } = useGame();
  return (
    <Button icon="play" shortcut="o" hint={t("battle.autoHint")} onClick={() => session.move({ auto: "battle" })}>
      {t("battle.auto")}
    </Button>
  );
}

function DirectionKey({ shortcut, onPress }: { shortcut: string; onPress: () => void }) {
  const place = useRef<HTMLSpanElement>(null);
  useKey(shortcut, place, onPress);
  return <span ref={place} hidden />;
}
