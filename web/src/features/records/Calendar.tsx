import { useState } from "preact/hooks";
import type { RecordedDaily, Records } from "../../api/types";
import { language, t } from "../../model/i18n";
import { dayText } from "../../model/setup/challenges";
import { dailyResultText } from "../../model/setup/records";
import { IconButton } from "../../ui/controls/Button";
import { addMonths, monthText, weekdayNames, weeksOf } from "./days";
import { moveFocusInTable } from "./tableKeys";

/** The streak, and a month of daily challenges. Any day up to today can be played. */
export function Calendar({ records }: { records: Records }) {
  const { today, days } = records;
  const thisMonth = today.slice(0, 7);
  const [month, setMonth] = useState(thisMonth);
  const results = new Map(days.map((day) => [day.date, day]));
  const figures = {
    streak: records.streak,
    best: records.best_streak,
    played: days.length,
    won: days.filter(({ won }) => won).length,
  };
  const midnight = new Intl.DateTimeFormat(language.value, { timeStyle: "short" }).format(Date.parse(today));
  return (
    <div class="calendar">
      <dl class="calendar-figures">
        {(["streak", "best", "played", "won"] as const).map((name) => (
          <div key={name}>
            <dt>{t(`calendar.figure.${name}`)}</dt>
            <dd>{figures[name]}</dd>
          </div>
        ))}
      </dl>
      <section class="panel calendar-month">
        <header>
          <IconButton icon="stepBack" label={t("calendar.earlier")} onClick={() => setMonth(addMonths(month, -1))} />
          <h2 aria-live="polite">{monthText(month)}</h2>
          <IconButton
            icon="stepOn"
            label={t("calendar.later")}
            disabledReason={month >= thisMonth && t("calendar.noLater")}
            onClick={() => setMonth(addMonths(month, 1))}
          />
        </header>
        <table aria-label={monthText(month)} onKeyDown={moveFocusInTable}>
          <thead>
            <tr>
              {weekdayNames().map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeksOf(month).map((week) => (
              <tr key={week.join()}>
                {week.map((day, weekday) => (
                  <td key={weekday}>{day && <Day {...{ day, today }} result={results.get(day)} />}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div class="stack">
        <a class={results.has(today) ? "button large" : "button large danger"} href="#/daily">
          {t(results.has(today) ? "calendar.seeToday" : "calendar.playToday")}
        </a>
        <ul class="records-legend small">
          {(["par", "won", "lost", "late"] as const).map((kind) => (
            <li key={kind}>
              <span class={`day-mark ${kind}`} /> {t(`calendar.legend.${kind}`)}
            </li>
          ))}
        </ul>
        <p class="small muted">{t("calendar.about", { midnight })}</p>
      </div>
    </div>
  );
}

function Day({ day, today, result }: { day: string; today: string; result?: RecordedDaily }) {
  const number = Number(day.slice(8));
  if (day > today) return <span class="day-mark muted">{number}</span>;
  const late = result && !result.on_time;
  const about = [
    dayText(day),
    result ? dailyResultText(result) : t("calendar.unplayed"),
    late && t("calendar.legend.late"),
  ];
  const kinds = [result && (!result.won ? "lost" : result.versus_par === "worse" ? "won" : "par"), late && "late"];
  return (
    <a
      class={["day-mark", ...kinds].filter(Boolean).join(" ")}
      href={`#/daily/${day}`}
      aria-current={day === today && "date"}
      aria-label={about.filter(Boolean).join(t("comma"))}
      data-hint={about.filter(Boolean).join("\n")}
    >
      {number}
    </a>
  );
}
