// This is loaded on demand, so nothing may import it statically.

import { language } from "./index";
import { centre } from "./lordsCentre";
import { east } from "./lordsEast";
import { west } from "./lordsWest";

const biographies = new Map(Object.entries({ ...east, ...centre, ...west }));

/** What history says of a lord, and how a scenario that begins in a year differs from it. */
export function biographyOf(name: string, firstYear: number): { life: string; caveat?: string } | undefined {
  const biography = biographies.get(name);
  if (!biography) return undefined;
  const { life, caveat, before = Number.POSITIVE_INFINITY, after = 0 } = biography;
  const i = language.value === "ja" ? 1 : 0;
  return { life: life[i], caveat: firstYear < before && firstYear > after ? caveat?.[i] : undefined };
}
