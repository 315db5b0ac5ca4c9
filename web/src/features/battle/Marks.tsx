import type { AnswerForm, Placement, UnitOption, ViewUnitPrompt } from "../../api/types";
import { type Cell, otherSide, type Scene, sameCell } from "../../model/game/battleScene";
import type { March } from "../../model/game/marches";
import { span, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { type Point, translate } from "../../ui/art/geometry";
import type { IconName } from "../../ui/art/Icon";
import type { Choice } from "./choices";
import type { HexLayout } from "./hex";
import { Arrow, between, Sign } from "./signs";
import { Plate, Troops } from "./Troops";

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
      </g>
    );
  });
}

/** Marks the units that hold their ground. */
export function HoldSigns({ marches, layout }: { marches: March[]; layout: HexLayout }) {
  return marches
    .filter(({ path }) => path.length === 0)
    .map(({ side, unit, at }) => (
      <Sign
        key={`${side} ${unit}`}
        at={layout.centreOf(...at)}
        layout={layout}
        tone="move"
        icon="pause"
        offset={[side === "attacker" ? 30 : -30, -26]}
      />
    ));
}

/** The steward's deployment, as faint units. */
export function Proposal({ scene, unitPrompt: { side }, deployment, layout }: MarksProps) {
  const { names } = useGame();
  const { person, units } = scene[side];
  return deployment.map(({ unit, cell: [x, y] }) => (
    <g key={unit} class="hex-proposed" data-proposed={`${x},${y}`} transform={translate(layout.centreOf(x, y))}>
      <path d={layout.hexagon} transform="scale(0.88)" />
      <Troops {...{ side, unit, x, y, ...names.house(person) }} men={units[unit]?.men ?? 0} />
      <Plate {...{ side, unit }} men={units[unit]?.men ?? 0} zoom={layout.zoom} />
    </g>
  ));
}

/** The arrows of the computer's reply, of a march under the pointer, and of advice. */
export function ChoiceArrows(props: MarksProps) {
  const { scene, unitPrompt, inspected, advised, layout } = props;
  const here = scene[unitPrompt.side].units[unitPrompt.unit]?.cell;
  const place = (cell: Cell) => layout.centreOf(...cell);
  return (
    <g>
      {repliesOf(props).map(({ unit, action, from, to }) => (
        <g key={unit} data-reply={action}>
          {action === "move" && <Arrow points={[from, to]} tone="reply" clear={[0.42, 0.24]} />}
          {action === "attack" && <Arrow points={[from, to]} tone="strike" clear={[0.1, 0.2]} />}
        </g>
      ))}
      {here && inspected?.path && <Arrow points={[here, ...inspected.path].map(place)} tone="march planned" />}
      {advised.map((answer, i) => {
        const there = aimOf(answer, props);
        if (!here || !there) return null;
        return (
          <g key={i} data-advised={`${there}`}>
            <Arrow
              points={[here, there].map(place)}
              tone={adviceTone(i)}
              clear={[0.2, answer.action === "attack" ? 0.36 : 0.18]}
            />
          </g>
        );
      })}
    </g>
  );
}

/** The figures of each choice, and the numbers of the advice. */
export function ChoiceMarks(props: MarksProps) {
  const { scene, unitPrompt, choices, stay, layout } = props;
  const here = scene[unitPrompt.side].units[unitPrompt.unit]?.cell;
  const place = (cell: Cell) => layout.centreOf(...cell);
  return (
    <g>
      <ReplySigns {...props} />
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
      {here && <AdviceNumbers {...props} here={here} />}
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

/** The computer's moves after the option in view, each with the places that it goes from and to. */
function repliesOf({ scene, unitPrompt, inspected, stay, layout }: MarksProps) {
  const enemies = scene[otherSide(unitPrompt.side)].units;
  return ((inspected?.option ?? stay)?.reply ?? []).flatMap((reply) => {
    const start = enemies[reply.unit]?.cell;
    return start ? [{ ...reply, from: layout.centreOf(...start), to: layout.centreOf(...reply.cell) }] : [];
  });
}

/** What the computer's attacks will kill, and whether it will flee. */
function ReplySigns(props: MarksProps) {
  const { inspected, stay, layout } = props;
  return repliesOf(props).map(({ unit, action, cell, losses, from, to }) => {
    if (action === "flee")
      return <Sign key={unit} at={from} layout={layout} tone="strike" text={t("sign.flees")} offset={[0, -48]} />;
    // The figures of the asked unit's own cell and targets leave no room for another between them.
    const crowded =
      sameCell(cell, (inspected?.option ?? stay)?.cell) && inspected?.kind !== "move" && inspected?.kind !== "march";
    if (action !== "attack" || crowded) return null;
    return (
      <Sign key={unit} at={between(from, to, 0.16)} layout={layout} tone="strike" text={loss([losses[1], losses[1]])} />
    );
  });
}

/** The cell that an advised move goes to or aims at. Passing and flight have none. */
function aimOf({ action, to, target = 0 }: AnswerForm, { scene, unitPrompt }: Marks): Cell | undefined {
  if (action === "attack" || action === "bribe") return scene[otherSide(unitPrompt.side)].units[target]?.cell;
  return Array.isArray(to) ? [to[0], to[1]] : undefined;
}

const adviceTone = (rank: number) => (rank === 0 ? "advice best" : "advice");

/** Each advised move's number, in the cell that it concerns, clear of that cell's figures and of the arrows. */
function AdviceNumbers({ here, ...props }: MarksProps & { here: Cell }) {
  const { advised, layout } = props;
  const from = layout.centreOf(...here);
  const ends = advised.map((answer) => layout.centreOf(...(aimOf(answer, props) ?? here)));
  const freeSide = ends.some(([left, top]) => left > from[0] && top < from[1]) ? -1 : 1;
  return advised.map(({ action = "move" }, i) => {
    const at = ends[i] ?? from;
    const signs: Record<string, { offset: Point; icon?: IconName }> = {
      move: { offset: [0, at[1] > from[1] ? 23 : -23] },
      attack: { offset: [-40, -11] },
      bribe: { offset: [24, -42], icon: "bribe" },
      pass: { offset: [26 * freeSide, -28], icon: "pass" },
      flee: { offset: [-26 * freeSide, -28], icon: "move" },
    };
    return <Sign key={i} {...signs[action]} {...{ at, layout }} tone={adviceTone(i)} text={String(i + 1)} />;
  });
}
