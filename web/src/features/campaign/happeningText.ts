import { type Happening, isUndecided, partiesOf } from "../../model/game/happenings";
import { isOwnOrder } from "../../model/game/importance";
import type { Names } from "../../model/game/names";
import { type Key, list, t, tryT } from "../../model/i18n";

/** A longer list of fiefs is given as their number. */
const maxListed = 4;

export type SceneKind = "war" | "conquest" | "rising" | "death" | "assassination" | "honnoji";

export function kindOf({ treachery, death, war, rising, fiefs }: Happening): SceneKind {
  if (treachery) return "honnoji";
  if (death?.cause === "assassinated") return "assassination";
  if (war?.kind === "invasion") return fiefs.length > 0 ? "conquest" : "war";
  return war || rising ? "rising" : "death";
}

/** Good or bad for the seat, if it concerns the seat at all. */
export function toneOf(happening: Happening, names: Names): "good" | "bad" | "mine" | undefined {
  const { winner, loser } = partiesOf(happening);
  const { rising, unrest, treachery } = happening;
  if (names.isMe(loser)) return "bad";
  if (isUndecided(happening)) return names.isMe(winner) ? "mine" : undefined;
  if (names.isMe(winner) || isOwnOrder(happening, names)) return "good";
  if (rising && unrest) return rising.prevailed ? "bad" : "mine";
  return treachery && names.isMe(treachery.heir) ? "bad" : undefined;
}

function titleKey(happening: Happening, names: Names): Key {
  const { treachery, death, war, result, rising } = happening;
  const tone = toneOf(happening, names);
  if (treachery) return `scene.title.${treachery.stage}`;
  if (death?.cause === "assassinated") return "scene.title.assassination";
  if (death) return war || rising ? "scene.title.fall" : "scene.title.death";
  if (war && !result && war.kind !== "invasion") return "scene.title.rising";
  if (!result && !rising) return tone === "bad" ? "scene.title.invaded" : "scene.title.march";
  if (result?.winner === "defender" || rising?.prevailed === false) return "scene.title.held";
  return tone === "good" ? "scene.title.won" : tone === "bad" ? "scene.title.lost" : "scene.title.taken";
}

export function titleOf(happening: Happening, names: Names): string {
  const lord = names.person(happening.death?.person ?? happening.treachery?.lord ?? -1);
  return t(titleKey(happening, names), { fief: names.fief(happening.fief), lord });
}

export function treacheryText(
  { stage, lord, traitor, heir }: NonNullable<Happening["treachery"]>,
  names: Names,
): string {
  const people = { lord: names.person(lord), traitor: names.person(traitor), heir: names.person(heir) };
  const key = stage === "succeeded" && !names.isMe(heir) ? "divided" : stage;
  return t(`news.treachery.${key}`, people);
}

export function risingText(
  { fief, kind, prevailed, rebels, loyal }: NonNullable<Happening["rising"]>,
  names: Names,
): string {
  const rioters = names.position.scenario.fiefs[fief]?.rioters ?? "peasants";
  const who = t(kind === "riot" ? `rioters.${rioters}` : "rioters.soldiers");
  return t(prevailed ? "news.rising.won" : "news.rising.lost", {
    fief: names.fief(fief),
    rebels: who,
    count: rebels,
    loyal,
  });
}

export const warParties = (war: NonNullable<Happening["war"]>, names: Names) => ({
  attacker: names.person(war.attacker),
  defender: names.person(war.defender),
  source: names.fief(war.source),
  target: names.fief(war.target),
});

function fightText({ war, result, rising, treachery }: Happening, names: Names): string | undefined {
  if (treachery) return treacheryText(treachery, names);
  if (rising) return risingText(rising, names);
  if (!war) return undefined;
  const kind = war.kind === "invasion" ? "invasion" : "rising";
  if (result) return t(`news.${kind}.${result.winner}`, warParties(war, names));
  if (kind === "rising") return t("news.fighting", warParties(war, names));
  return t("news.invaded", warParties(war, names));
}

function landText(happening: Happening, names: Names): string | undefined {
  const { fiefs, fief, death, war, result, successor } = happening;
  const others = successor === undefined ? fiefs : fiefs.filter((other) => other !== fief);
  const named =
    others.length > maxListed ? t("scene.fiefs", { count: others.length }) : list(others.map((i) => names.fief(i)));
  if (others.length === 0) return undefined;
  if (war?.kind !== "invasion") return t("news.vacated", { fief: named });
  const isAllSaid = !death || (others.length === 1 && result?.winner === "attacker");
  return isAllSaid ? undefined : t("scene.inherits", { fiefs: named });
}

function ninjaText(happening: Happening, names: Names): string | undefined {
  const { order, death } = happening;
  if (!order || death?.cause !== "assassinated" || !isOwnOrder(happening, names)) return undefined;
  return t(`scene.ninja.${order.by ?? "player"}`, { count: order.answer.ninja ?? 0, fief: names.fief(order.fief) });
}

const present = (sentences: (string | false | undefined)[]) => sentences.filter((text) => typeof text === "string");

/** What happened and what came of it, in a few short sentences. */
export function accountOf(happening: Happening, names: Names): string[] {
  const { death, war, treachery, successor } = happening;
  const fief = names.fief(happening.fief);
  const winner = names.person(partiesOf(happening).winner);
  const died = death && tryT(`scene.death.${death.cause}`, { lord: names.person(death.person), winner, fief });
  // The sentence of a death in an invasion says how that ended.
  const fight = !(death && war?.kind === "invasion") && fightText(happening, names);
  return present([
    ...(treachery ? [died, fight] : [fight, died]),
    ninjaText(happening, names),
    successor !== undefined && t("news.rose", { fief, lord: names.person(successor) }),
    landText(happening, names),
  ]);
}

/** Why it happened, and what is at stake, as far as the seat knows. */
export function reasonsOf(happening: Happening, names: Names): string[] {
  const { war, result, battle, motive, unrest, order, death, treachery } = happening;
  const fief = names.fief(happening.fief);
  const loser = names.person(partiesOf(happening).loser);
  const opening = result ? undefined : battle?.data;
  const isOwn = isOwnOrder(happening, names);
  const sentences = [
    treachery?.stage === "begun" && t("scene.honnoji"),
    unrest && t(`news.unrest.${unrest}`, { fief }),
    motive && !result && t(`scene.why.${motive}`, { fief }),
    war && isOwn && order?.by && t(`scene.ordered.${order.by}`),
    opening && t("scene.forces", { attackers: opening.stores[0].men, defenders: opening.stores[1].men }),
    opening?.led[0] && t("scene.leads", { lord: names.person(opening.persons[0]) }),
    opening?.led[1] && names.isMe(opening.persons[1]) && !treachery && t("scene.atCapital"),
    result &&
      !treachery &&
      !(result.escaped && result.ending === "flight") &&
      t(result.ending === "offscreen" ? "scene.weaker" : `ending.${result.ending}`, { loser }),
    result?.escaped && !treachery && t("news.escaped", { loser }),
    death?.cause === "assassinated" && !isOwn && t("scene.ninja.unknown"),
    war?.kind !== "invasion" && landText(happening, names) !== undefined && t("scene.auction"),
  ];
  return present(sentences);
}
