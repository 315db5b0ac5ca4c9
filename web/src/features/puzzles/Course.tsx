import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { KeptPuzzle, PuzzleEntry } from "../../api/types";
import { isHosted } from "../../model/app/server";
import { nameOf, t, tryT } from "../../model/i18n";
import { forgetPuzzle } from "../../model/setup/records";
import { Icon, type IconName } from "../../ui/art/Icon";
import { IconButton } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Confirm";
import { nextUnsolved, type Progress } from "./progress";
import "./puzzles.css";

type Theme = PuzzleEntry["theme"];

const themeIcons: Record<Theme, IconName> = {
  commander: "flag",
  cover: "grow",
  rank: "arms",
  rice: "rice",
  flight: "move",
  bribes: "bribe",
  sieges: "town",
};

const sectionOf = ({ tutorial, grade }: PuzzleEntry) =>
  tutorial ? t("course.tutorial") : (tryT(`course.grade.${grade}`) ?? "");

interface CourseProps {
  progress: Progress;
  onChange: () => void;
  /** It follows the player's own puzzles. */
  children: ComponentChildren;
}

/** Every puzzle by grade, with what has been solved, and the player's own puzzles. */
export function Course({ progress, onChange, children }: CourseProps) {
  const { course, solved } = progress;
  const [theme, setTheme] = useState<Theme>();
  const next = nextUnsolved(progress);
  const count = (entries: PuzzleEntry[]) => entries.filter(({ id }) => solved.has(id)).length;
  const shown = course.filter((entry) => !theme || entry.theme === theme);
  return (
    <div class="course stack">
      <div class="course-head">
        <div class="stack">
          <h1>{t("nav.puzzles")}</h1>
          <p>{t("course.about")}</p>
        </div>
        <div class="stack">
          <label class="course-progress">
            {t("course.solved", { solved: count(course), all: course.length })}
            <progress value={count(course)} max={course.length} />
          </label>
          {next && (
            <a class="button primary" href={`#/puzzles/${next.id}`}>
              {next.number === 1 ? t("course.start") : t("course.next", { number: next.number })}
            </a>
          )}
        </div>
      </div>
      <fieldset class="course-themes" aria-label={t("course.theme")}>
        {[undefined, ...new Set(course.map((entry) => entry.theme))].map((one) => (
          <button key={one} type="button" class="button" aria-pressed={one === theme} onClick={() => setTheme(one)}>
            {one && <Icon name={themeIcons[one]} />}
            {one ? t(`puzzle.theme.${one}`) : t("course.all")}
          </button>
        ))}
      </fieldset>
      {[...new Set(shown.map(sectionOf))].map((section) => (
        <section key={section} class="stack">
          <h2 class="heading">{section}</h2>
          <ul class="course-tiles">
            {shown
              .filter((entry) => sectionOf(entry) === section)
              .map((entry) => (
                <li key={entry.id}>
                  <a
                    href={`#/puzzles/${entry.id}`}
                    data-solved={solved.get(entry.id)}
                    aria-current={entry === next && "step"}
                  >
                    <span class="figure">{entry.number}</span>
                    <Icon name={solved.has(entry.id) ? "check" : themeIcons[entry.theme]} />
                    <strong>{t(`puzzle.theme.${entry.theme}`)}</strong>
                    <span class="small">{tryT(`course.help.${solved.get(entry.id)}`) ?? nameOf(entry.place)}</span>
                  </a>
                </li>
              ))}
          </ul>
        </section>
      ))}
      <OwnPuzzles {...{ progress, onChange, children }} />
    </div>
  );
}

const keptName = ({ name }: KeptPuzzle) => name || t("course.kept.unnamed");

function OwnPuzzles({ progress: { kept, solved }, onChange, children }: CourseProps) {
  const [removing, setRemoving] = useState<KeptPuzzle>();
  return (
    <section class="stack course-own">
      <h2 class="heading">{t("course.kept")}</h2>
      {kept.length === 0 && !isHosted() && <p class="muted">{t("course.kept.none")}</p>}
      <ul>
        {kept.map((puzzle) => (
          <li key={puzzle.id}>
            <a href={`#/puzzle/${encodeURIComponent(puzzle.code)}`}>{keptName(puzzle)}</a>
            <span class="small gain">{tryT(`course.help.${solved.get(puzzle.id)}`)}</span>
            <IconButton
              icon="close"
              label={t("course.kept.remove", { name: keptName(puzzle) })}
              onClick={() => setRemoving(puzzle)}
            />
          </li>
        ))}
      </ul>
      {children}
      {removing && (
        <Confirm
          title={t("course.kept.remove", { name: keptName(removing) })}
          about={t("course.kept.removeAbout")}
          yes={t("course.kept.removeYes")}
          onConfirm={() => forgetPuzzle(removing.id).then(onChange)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}
