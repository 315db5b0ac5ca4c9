import type { WinRate } from "../../api/types";
import { nameOf, t, tryT } from "../../model/i18n";
import { neighboursOf, realmOf, type StartFief } from "../../model/setup/scenarios";

// Each sentence of a hint counts something: in the scenario, or in the games that the strategist played.

/** Why a start is hard: the men around it, and how the strategist's games were lost. */
export function dangersOf(capital: StartFief, startFiefs: StartFief[], rate: WinRate): string[] {
  const men = Math.max(...realmOf(capital, startFiefs).map(({ values }) => values.men));
  const neighbours = neighboursOf(capital, startFiefs);
  const stronger = neighbours.filter(({ values }) => values.men > men).length;
  const conqueror = startFiefs[rate.conqueror]?.lord;
  const [{ games, falls }, count] = [rate, neighbours.length];
  return [
    stronger > 0 &&
      t(stronger === count && count > 1 ? "hardStart.neighbours.all" : "hardStart.neighbours", { stronger, count }),
    falls > 0 && t("hardStart.falls", { falls, games, season: rate.fall_seasons }),
    rate.conqueror_games > 1 && t("hardStart.conqueror", { lord: nameOf(conqueror), count: rate.conqueror_games }),
    stronger > 0 && falls > 0 && rate.fall_seasons <= 4 && t("hardStart.early"),
    2 * falls < games - rate.wins && t("hardStart.stalls", { count: games - rate.wins - falls }),
  ].filter((sentence) => sentence !== false);
}

/** How the strategist's wins began. */
export function openingOf(startFiefs: StartFief[], rate: WinRate): string[] {
  const { wins, first_order: order, first_order_games: orders, first_gain_games: gains } = rate;
  const move = tryT(`hardStart.move.${order}`) ?? t("hardStart.move", { order: tryT(`order.${order}`) ?? "" });
  const fief = nameOf(startFiefs[rate.first_gain]);
  const share = (count: number) =>
    count < wins ? t("hardStart.some", { count, wins }) : t(wins === 1 ? "hardStart.only" : "hardStart.all", { wins });
  return [
    orders > 0 && t("hardStart.opening", { share: share(orders), move }),
    (gains > 1 || gains === wins) &&
      t(gains === wins ? "hardStart.gain.all" : "hardStart.gain", { share: share(gains), fief }),
  ].filter((sentence) => sentence !== false);
}
