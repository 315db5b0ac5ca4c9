import type { AnswerForm, RulesOption } from "../../api/types";
import { t } from "../i18n";
import type { Names } from "./names";

export type Order = RulesOption["order"];

/** The original's 21 commands, each with its key and the orders that it holds. */
export const commands = {
  grow: { key: "g", orders: ["grow"] },
  build: { key: "b", orders: ["build"] },
  dam: { key: "d", orders: ["dam"] },
  give: { key: "i", orders: ["give"] },
  tax: { key: "x", orders: ["tax"] },
  trade: { key: "t", orders: ["sell", "buy", "arms", "loan", "repay"] },
  war: { key: "w", orders: ["war"] },
  move: { key: "m", orders: ["move"] },
  hire: { key: "h", orders: ["hire", "ninja"] },
  train: { key: "n", orders: ["train"] },
  assign: { key: "a", orders: ["assign"] },
  view: { key: "v", orders: ["view", "vassals"] },
  pact: { key: "p", orders: ["pact"] },
  marry: { key: "y", orders: ["marry"] },
  bribe: { key: "e", orders: ["bribe"] },
  map: { key: "l", orders: [] },
  send: { key: "s", orders: ["send"] },
  grant: { key: "k", orders: ["grant"] },
  rest: { key: "z", orders: ["rest"] },
  other: { key: "o", orders: ["watch", "quit"] },
  pass: { key: ".", orders: ["pass"] },
} satisfies Record<string, { key: string; orders: Order[] }>;

export type Command = keyof typeof commands;

export const sections = {
  land: ["grow", "build", "dam", "give", "tax", "trade"],
  army: ["war", "move", "hire", "train", "assign"],
  rivals: ["view", "pact", "marry", "bribe", "map"],
  realm: ["send", "grant", "rest", "other", "pass"],
} satisfies Record<string, Command[]>;

const ordersOf = (command: Command): Order[] => commands[command].orders;

export const commandOf = (order: Order): Command =>
  (Object.keys(commands) as Command[]).find((command) => ordersOf(command).includes(order)) ?? "pass";

export const optionsOf = (command: Command, menu: RulesOption[]): RulesOption[] =>
  ordersOf(command).flatMap((order) => menu.filter((option) => option.order === order));

type Variant = Pick<AnswerForm, "order" | "whom" | "mission" | "policy" | "rice"> & { in_rice?: boolean };

/** Names an order in full, such as "Give rice to the men". */
export function orderName({ order = "pass", whom, mission, policy, rice, in_rice }: Variant): string {
  if (whom) return t(`give.${whom}.${in_rice || rice ? "rice" : "gold"}`);
  if (mission) return t(`mission.${mission}`);
  if (policy) return t("grant.name", { policy: t(`policy.${policy}`) });
  return t(`order.${order}`);
}

/** Says what an order does. */
export function orderHelp({ order, whom, mission, policy }: RulesOption): string {
  if (mission) return t(`help.mission.${mission}`);
  if (policy && policy !== "computer" && policy !== "vacant") return t(`help.policy.${policy}`);
  return t(whom === "men" ? "help.giveMen" : `help.${order}`);
}

/** "Grow, Gold 40", or "Move → Mino, Men 20". */
export function orderText(answer: AnswerForm, names: Names): string {
  const to = typeof answer.to === "number" ? ` → ${names.fief(answer.to)}` : "";
  const amounts = (["men", "gold", "rice", "arms", "ninja", "rate", "seasons"] as const)
    .filter((field) => answer[field])
    .map((field) => `${t(`amount.${field}`)} ${answer[field]}`);
  const extras = [answer.mix?.join("/"), answer.lead && t(answer.order === "war" ? "form.lead" : "form.travel")];
  return [orderName(answer) + to, ...amounts, ...extras.filter(Boolean)].join(t("comma"));
}
