import { language } from "./index";

/** Joins sentences, leaving out empty ones. Japanese has no space between them. */
export const paragraph = (sentences: string[]): string =>
  sentences.filter(Boolean).join(language.value === "ja" ? "" : " ");
