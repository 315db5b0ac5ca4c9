import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked, type Token } from "marked";
import type { Plugin } from "vite";
import type { Chapter } from "../src/features/rulebook/types";

const folder = join(import.meta.dirname, "../../docs/rules");

const ruleId = /\b[a-z][a-z0-9]+\.[a-z0-9]+(?:-[a-z]+)*/g;
const chapterFile = /\b\d\db?-[a-z-]+\.md/g;

const escaped = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const chapterId = (file: string) => file.replace(/\.md$/, "");

/** Cuts a chapter at its headings. A section that is one rule takes that rule's id. */
function readChapter(file: string, taken: Set<string>): Chapter {
  const marked = new Marked({ renderer: { html: ({ text }) => escaped(text) } });
  const parts: Token[][] = [];
  for (const token of marked.lexer(readFileSync(join(folder, file), "utf8"))) {
    if (token.type === "heading") parts.push([]);
    parts.at(-1)?.push(token);
  }
  const sections = parts.map(([heading, ...body], place) => {
    const { text = "", depth = 1 } = heading?.type === "heading" ? heading : {};
    const rule = text.match(ruleId)?.find((name: string) => !taken.has(name));
    const id =
      place === 0 ? chapterId(file) : (rule ?? `${chapterId(file)}.${text.toLowerCase().replace(/\W+/g, "-")}`);
    taken.add(id);
    return { id, title: text.replaceAll("`", ""), depth, html: marked.parser(body) };
  });
  return { id: chapterId(file), title: sections[0]?.title ?? file, sections };
}

/** Gives an id to each rule that is defined in bold, or in the first cell of a row. */
function anchor(html: string, taken: Set<string>): string {
  const definition = new RegExp(
    `<(strong|td)>((?:\\d+\\. |<code>)?)(${ruleId.source})(?=[.:]?(?:</code>)?</\\1>)`,
    "g",
  );
  return html.replace(definition, (whole, tag, lead, id) => {
    if (taken.has(id) || (tag === "td" && !/^(snes|pc98|order)\./.test(id))) return whole;
    taken.add(id);
    return `<${tag} data-rule="${id}">${lead}${id}`;
  });
}

/** Links every mention of a rule or a chapter, outside the place that defines it. */
function link(html: string, known: Set<string>): string {
  const mention = new RegExp(
    `<a href="([^"]+)">(.*?)</a>|<\\w+ data-rule=.*?</|<[^>]+>|${chapterFile.source}|${ruleId.source}`,
    "g",
  );
  return html
    .replace(mention, (whole, file = whole, text = whole) =>
      known.has(chapterId(file)) ? `<a href="#/rules/${chapterId(file)}">${text}</a>` : text,
    )
    .replace(/<(table|pre)>.*?<\/\1>/gs, '<div class="scroller" tabindex="0">$&</div>');
}

export function readBook(): Chapter[] {
  const ids = new Set<string>();
  const files = readdirSync(folder).filter((file) => file.match(chapterFile));
  const chapters = files.sort().map((file) => readChapter(file, ids));
  const sections = chapters.flatMap((chapter) => chapter.sections);
  for (const section of sections) section.html = anchor(section.html, ids);
  for (const section of sections) section.html = link(section.html, ids);
  return chapters;
}

/** Serves docs/rules, rendered, as the module "virtual:rule-book". */
export function ruleBook(): Plugin {
  const name = "virtual:rule-book";
  return {
    name: "rule-book",
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: (id) => (id === `\0${name}` ? `export const chapters = ${JSON.stringify(readBook())};` : undefined),
  };
}
