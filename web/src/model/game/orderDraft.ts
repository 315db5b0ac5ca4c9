import type { AnswerForm, Position, RulesAmount, RulesOption, RulesTarget } from "../../api/types";
import { type Command, optionsOf } from "./commands";
import { halfOf, within } from "./range";

export interface Army {
  men: number;
  rice: number;
}

/** An order that the player is still filling in. */
export interface Draft {
  command: Command;
  option: RulesOption;
  to?: number;
  /** Only the amounts that the player has set. */
  amounts: Partial<Record<RulesAmount["field"], number>>;
  /** The army that the engine suggests for a war on this target. */
  army?: Army;
  mix?: number[];
  lead: boolean;
  standing: boolean;
}

export const openTargets = (option: RulesOption): RulesTarget[] =>
  option.targets?.filter(({ closed }) => !closed) ?? [];

export function draftOption(command: Command, option: RulesOption, wanted?: number): Draft {
  const targets = openTargets(option);
  const target = targets.length === 1 ? targets[0] : targets.find(({ to }) => to === wanted);
  return { command, option, to: target?.to, amounts: {}, lead: false, standing: false };
}

/** Starts on a command's first open order. */
export function draftCommand(command: Command, menu: RulesOption[], wanted?: number): Draft | undefined {
  const options = optionsOf(command, menu);
  const option = options.find(({ closed }) => !closed) ?? options[0];
  return option && draftOption(command, option, wanted);
}

export interface Slider {
  field: RulesAmount["field"];
  range: [number, number];
  value: number;
}

const ownOf = ({ prompt, view }: Position) => view.fiefs[prompt?.fief ?? -1]?.own;

function suggest(
  { option, army, amounts }: Draft,
  { field, range }: Omit<Slider, "value">,
  position: Position,
): number {
  if (field === "rate") return Math.min(range[1], ownOf(position)?.tax ?? range[0]);
  if (field === "ninja" || field === "seasons") return range[0];
  if (army && field === "men") return army.men;
  if (army && field === "rice") {
    // The rice follows the men, until the player sets it.
    const rice = Math.round(((amounts.men || army.men) * army.rice) / army.men);
    return Math.max(range[0], Math.min(range[1], rice));
  }
  if (option.order === "war" && field === "rice") return range[1];
  return option.order === "dam" || option.order === "repay" ? range[1] : halfOf(range);
}

/** The amounts that the draft needs, within the limits that the server gave. */
export function slidersOf(draft: Draft, position: Position): Slider[] {
  const { option, to } = draft;
  const amounts = option.targets ? option.targets.find((target) => target.to === to)?.amounts : option.amounts;
  const sliders: Slider[] = [];
  for (const { field, range: limits, at_most } of amounts ?? []) {
    const cap = sliders.find((other) => other.field === at_most)?.value || Number.POSITIVE_INFINITY;
    const range: [number, number] = [limits[0], Math.max(limits[0], Math.min(limits[1], cap))];
    sliders.push({ field, range, value: draft.amounts[field] ?? suggest(draft, { field, range }, position) });
  }
  return sliders;
}

export const mixOf = (draft: Draft, position: Position): number[] => draft.mix ?? ownOf(position)?.mix ?? [];

/** The answer to send, or undefined while the draft is incomplete. */
export function answerOf(draft: Draft, position: Position): AnswerForm | undefined {
  const { order, whom, mission, policy, targets, closed } = draft.option;
  if (closed || (targets && draft.to === undefined)) return undefined;
  const answer: AnswerForm = { prompt: "order", order, whom, mission, policy, to: draft.to, lead: draft.lead };
  if (order === "watch") answer.on = !position.view.watch;
  for (const { field, range, value } of slidersOf(draft, position)) {
    if (field === "rifles") answer.mix = mixOf(draft, position);
    else if (within(value, range)) answer[field] = value;
    else return undefined;
  }
  return answer;
}
