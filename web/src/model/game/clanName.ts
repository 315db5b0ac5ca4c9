import { language } from "../i18n";

/**
 * A lord's clan in the chosen language. Scenarios give kanji only for his whole name, in which the given name is the
 * last two. A name of another shape is kept whole.
 */
export function clanNameOf({ clan, kanji }: { clan: string; kanji: string }): string {
  if (language.value !== "ja" || !kanji) return clan;
  const [family = "", given] = kanji.split(/\s+/);
  return given === undefined && /^\p{sc=Han}{4,6}$/u.test(family) ? family.slice(0, -2) : family;
}
