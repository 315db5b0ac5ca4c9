import { chapters } from "virtual:rule-book";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../model/i18n";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/controls/Button";
import { Introduction } from "./Introduction";
import { type Match, searcher, splitOnWords, wordsOf } from "./search";
import type { Chapter } from "./types";
import "./book.css";

export interface BookProps {
  /** The id of a chapter, a section or a rule. Anything else is the opening page. */
  place: string;
  onGo: (place: string) => void;
}

const search = searcher(chapters);

const chapterOf = (place: string) =>
  chapters.find(({ sections }) =>
    sections.some(({ id, html }) => id === place || html.includes(`data-rule="${place}"`)),
  );

/** The rule book, with its contents and search. It fills its parent. */
export function Book({ place, onGo }: BookProps) {
  const [query, setQuery] = useState("");
  const [contentsOpen, setContentsOpen] = useState(false);
  const [jumps, setJumps] = useState(0);
  const page = useRef<HTMLDivElement>(null);
  const words = wordsOf(query);
  const searching = words.length > 0;
  const matches = useMemo(() => (searching ? search(words) : []), [query]);
  const chapter = chapterOf(place);

  useLayoutEffect(() => {
    page.current?.scrollTo(0, 0);
  }, [query]);
  useLayoutEffect(() => {
    const target = page.current?.querySelector<HTMLElement>(`[data-rule="${CSS.escape(place)}"]`);
    if (!target || (!place && jumps === 0)) return undefined;
    target.tabIndex = -1;
    target.classList.add("link-target");
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "start" });
    return () => target.classList.remove("link-target");
  }, [place, jumps]);

  // In a game, a link must not leave the game's address.
  function follow(event: MouseEvent) {
    const address = (event.target as Element).closest("a")?.getAttribute("href");
    if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setQuery("");
    setContentsOpen(false);
    setJumps(jumps + 1);
    onGo(address.replace("#/rules/", ""));
  }

  return (
    // biome-ignore lint/a11y: it only handles clicks on the links inside, which the keyboard also makes
    <div class={contentsOpen ? "book contents-open" : "book"} onClick={follow}>
      <search class="book-search">
        <Icon name="search" />
        <input
          type="search"
          aria-label={t("book.search")}
          placeholder={t("book.search")}
          value={query}
          onInput={(event) => {
            setQuery(event.currentTarget.value);
            setContentsOpen(false);
          }}
        />
        <Button pressed={contentsOpen} onClick={() => setContentsOpen(!contentsOpen)}>
          {t("book.contents")}
        </Button>
      </search>
      <Contents open={chapter} />
      <div ref={page} class="book-page">
        <p role="status" class="muted">
          {searching && (matches.length > 0 ? t("book.found", { count: matches.length }) : t("book.notFound"))}
        </p>
        {searching ? (
          <Matches matches={matches} words={words} />
        ) : chapter ? (
          <Text chapter={chapter} />
        ) : (
          <Introduction />
        )}
      </div>
    </div>
  );
}

function Contents({ open }: { open?: Chapter }) {
  return (
    <nav class="book-contents" aria-label={t("book.contents")}>
      <a href="#/rules/" aria-current={!open && "page"}>
        {t("book.opening")}
      </a>
      <ul lang="en">
        {chapters.map((chapter) => (
          <li key={chapter.id}>
            <a href={`#/rules/${chapter.id}`} aria-current={chapter === open && "page"}>
              {chapter.title}
            </a>
            {chapter === open && (
              <ul>
                {chapter.sections.slice(1).map(({ id, title, depth }) => (
                  <li key={id} class={`depth-${depth}`}>
                    <a href={`#/rules/${id}`}>{title}</a>
                  </li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}

function Text({ chapter }: { chapter: Chapter }) {
  const next = chapters[chapters.indexOf(chapter) + 1];
  return (
    <article key={chapter.id} lang="en">
      {chapter.sections.map(({ id, title, depth, html }) => {
        const Heading = `h${depth + 1}` as "h2";
        return (
          <section key={id}>
            <Heading data-rule={id}>{title}</Heading>
            <div dangerouslySetInnerHTML={{ __html: html }} />
          </section>
        );
      })}
      {next && (
        <a class="button" href={`#/rules/${next.id}`}>
          {next.title} <Icon name="pass" />
        </a>
      )}
    </article>
  );
}

function Matches({ matches, words }: { matches: Match[]; words: string[] }) {
  const marked = (text: string) =>
    splitOnWords(text, words).map((run, i) => (i % 2 ? <mark key={i}>{run}</mark> : run));
  return (
    <ul class="book-matches" lang="en">
      {matches.map(({ chapter, section, excerpt }) => (
        <li key={section.id}>
          <a href={`#/rules/${section.id}`}>{marked(section.title)}</a> <span class="small muted">{chapter.title}</span>
          <p>{marked(excerpt)}</p>
        </li>
      ))}
    </ul>
  );
}
