import type { AnswerForm, Placement, UnitOption, ViewUnitPrompt } from "../../api/types";
import { type Cell, otherSide, type Scene, sameCell } from "../../model/game/battleScene";
import type { March } from "../../model/game/marches";
import { span, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { translate } from "../../ui/art/geometry";
import type { Choice } from "./choices";
import type { HexLayout } from "./hex";
import { Arrow, between, Sign } from "./signs";
import { Troops } from "./Troops";

/** All that is drawn on the field for the unit that is asked. */
export interface Marks {
  scene: Scene;
  unitPrompt: ViewUnitPrompt;
  choices: Choice[];
  /** The choice under the pointer. */
  inspected?: Choice;
  /** What follows if the unit stays where it is. */
  stay?: UnitOption;
  advised: AnswerForm[];
  deployment: Placement[];
}

const loss = (men: [number, number]) => (men[1] > 0 ? `−${span(men)}` : "0");

type MarksProps = Marks & { layout: HexLayout };

/** The marches that units are on, each to a flag. */
export function MarchLines({ marches, layout }: { marches: March[]; layout: HexLayout }) {
  return marches.map(({ side, unit, at, path, goal }) => {
    const points = [at, ...path].map((cell) => layout.centreOf(...cell));
    const end = points.at(-1);
    return (
      <g key={`${side} ${unit}`} data-march={unit}>
        <Arrow points={points} tone="march" clear={[0.3, goal.cell ? 0.2 : 0.45]} />
        {goal.cell && end && <Sign at={end} layout={layout} tone="move" icon="flag" text={String(unit + 1)} />}
        {path.length === 0 && end && (
          <Sign at={end} layout={layout} tone="move" icon="pause" offset={[side === "attacker" ? 30 : -30, -26]} />
        )}
      </g>
    );
  });
}

/** The steward's deployment, as faint units. */
export function Proposal({ scene, unitPrompt: { side }, deployment, layout }: MarksProps) {
  const { names } = useGame();
  const { person, units } = scene[side];
  return deployment.map(({ unit, cell: [x, y] }) => (
    <g key={unit} class="hex-proposed" data-proposed={`${x},${y}`} transform={translate(layout.centreOf(x, y))}>
      <path d={layout.hexagon} transform="scale(0.88)" />
      <Troops {...{ side, unit, x, y, ...names.house(person) }} men={units[unit]?.men ?? 0} zoom={layout.zoom} />
    </g>
  ));
}

/** Arrows, and the figures of each choice. */
export function ChoiceMarks(props: MarksProps) {
  const { scene, unitPrompt, choices, inspected, stay, advised, layout } = props;
  const here = scene[unitPrompt.side].units[unitPrompt.unit]?.cell;
  const option = inspected?.option ?? stay;
  const place = (cell: Cell) => layout.centreOf(...cell);
  return (
    <g>
      {option && <Reply {...props} option={option} />}
      {here && inspected?.path && <Arrow points={[here, ...inspected.path].map(place)} tone="march planned" />}
      {advised.map((answer, i) => (
        <AdviceArrow key={i} {...props} answer={answer} rank={i + 1} />
      ))}
      {choices.map(({ kind, cell, option, attack }) => (
        <g key={`${cell}`} data-marks={`${cell}`}>
          {kind === "move" && <Danger {...{ option, layout, cell }} dotted />}
          {attack && (
            <>
              <Sign
                {...{ at: place(cell), layout, tone: "attack", offset: [0, -21] }}
                text={t("sign.theirs", { men: loss(attack.their_losses) })}
              />
              <Sign
                {...{ at: place(cell), layout, offset: [0, 0] }}
                tone={option && option.risk !== "none" ? "fatal" : "cost"}
                icon={option && option.risk !== "none" ? "death" : undefined}
                text={t("sign.ours", { men: loss(attack.our_losses) })}
              />
            </>
          )}
        </g>
      ))}
      {here && <Danger option={stay} layout={layout} cell={here} />}
    </g>
  );
}

interface DangerProps {
  option?: UnitOption;
  cell: Cell;
  layout: HexLayout;
  /** Marks a safe cell too. */
  dotted?: boolean;
}

function Danger({ option, cell, layout, dotted }: DangerProps) {
  const at = layout.centreOf(...cell);
  const fatal = option !== undefined && option.risk !== "none";
  if (!option?.worst && !fatal) return dotted ? <circle class="hex-dot" cx={at[0]} cy={at[1]} r="7" /> : null;
  return (
    <Sign
      {...{ at, layout }}
      tone={fatal ? "fatal" : "danger"}
      icon={fatal ? "death" : "warning"}
      text={option?.worst ? `−${option.worst}` : ""}
    />
  );
}

/** What the computer will do after an option: its steps, and its attacks with what they kill. */
function Reply({ scene, unitPrompt, option, inspected, layout }: MarksProps & { option: UnitOption }) {
  const enemies = scene[otherSide(unitPrompt.side)].units;
  return option.reply.map(({ unit, action, cell, losses }) => {
    const start = enemies[unit]?.cell;
    if (!start) return null;
    const [from, to] = [layout.centreOf(...start), layout.centreOf(...cell)];
    // The figures of the asked unit's own cell and targets leave no room for another between them.
    const crowded = sameCell(cell, option.cell) && inspected?.kind !== "move" && inspected?.kind !== "march";
    return (
      <g key={unit} data-reply={action}>
        {action === "move" && <Arrow points={[from, to]} tone="reply" clear={[0.42, 0.24]} />}
        {action === "attack" && <Arrow points={[from, to]} tone="strike" clear={[0.3, 0.3]} />}
        {action === "attack" && !crowded && (
          <Sign at={between(from, to, 0.16)} layout={layout} tone="strike" text={`−${losses[1]}`} />
        )}
        {action === "flee" && <Sign at={from} layout={layout} tone="strike" text={t("sign.flees")} offset={[0, -48]} />}
      </g>
    );
  });
}

function AdviceArrow({ scene, unitPrompt, answer, rank, layout }: MarksProps & { answer: AnswerForm; rank: number }) {
  const { action, to, target = 0 } = answer;
  const here = scene[unitPrompt.side].units[unitPrompt.unit]?.cell;
  const aimed = action === "attack" || action === "bribe";
  const there = aimed ? scene[otherSide(unitPrompt.side)].units[target]?.cell : Array.isArray(to) ? to : undefined;
  if (!here) return null;
  const from = layout.centreOf(...here);
  const sign = { layout, tone: rank === 1 ? "advice best" : "advice", text: String(rank) };
  if (!there) {
    const flees = action === "flee";
    return <Sign {...sign} at={from} icon={flees ? "move" : "pass"} offset={[flees ? -28 : 28, -30]} />;
  }
  const end = layout.centreOf(there[0], there[1]);
  return (
    <g data-advised={`${there}`}>
      <Arrow points={[from, end]} tone={sign.tone} clear={[0.25, 0.14]} />
      <Sign {...sign} at={between(from, end, 0.42)} icon={action === "bribe" ? "bribe" : undefined} />
    </g>
  );
}
