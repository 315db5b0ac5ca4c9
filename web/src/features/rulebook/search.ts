import type { Chapter, Section } from "./types";

export interface Match {
  chapter: Chapter;
  section: Section;
  /** The words around the match. */
  excerpt: string;
}

/** Removes case and macrons without changing the length, so that indexes into the text stay valid. */
const normalize = (text: string) => text.replace(/[À-ſ]/g, (letter) => letter.normalize("NFD").charAt(0)).toLowerCase();

export const wordsOf = (query: string): string[] => normalize(query.normalize("NFKC")).split(/\s+/).filter(Boolean);

/** Cuts text into runs, of which every second one is a word that was searched for. */
export function splitOnWords(text: string, words: string[]): string[] {
  const pattern = new RegExp(`(${words.map((word) => word.replace(/[^\w\u0080-\uffff]/g, "\\$&")).join("|")})`);
  let end = 0;
  return normalize(text)
    .split(pattern)
    .map(({ length }) => {
      end += length;
      return text.slice(end - length, end);
    });
}

/** Returns a search for the sections that hold every word. Titles and definitions come first. */
export function searcher(chapters: Chapter[]): (words: string[]) => Match[] {
  const parser = new DOMParser();
  const index = chapters.flatMap((chapter) =>
    chapter.sections.map((section) => {
      const text = (parser.parseFromString(section.html, "text/html").body.textContent ?? "").replace(/\s+/g, " ");
      return { chapter, section, text, body: normalize(text), title: normalize(section.title) };
    }),
  );
  return (words) => {
    const phrase = words.join(" ");
    const weight = ({ title, body, section }: (typeof index)[number]) =>
      (title.includes(phrase) || section.html.includes(`data-rule="${phrase}"`) ? 1000 : 0) + body.split(phrase).length;
    return index
      .filter(({ title, body }) => words.every((word) => title.includes(word) || body.includes(word)))
      .sort((a, b) => weight(b) - weight(a))
      .map(({ chapter, section, text, body }) => {
        const place = [phrase, ...words].map((word) => body.indexOf(word)).find((found) => found >= 0) ?? 0;
        const start = place > 80 ? text.lastIndexOf(" ", place - 80) + 1 : 0;
        const end = text.indexOf(" ", place + 160);
        const excerpt = `${start > 0 ? "…" : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)}…`}`;
        return { chapter, section, excerpt };
      });
  };
}
