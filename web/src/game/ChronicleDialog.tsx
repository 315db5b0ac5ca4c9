import { useEffect, useState } from "preact/hooks";
import type { Event } from "../api/client";
import { fieldEvents } from "../battle/scene";
import { dateOf, t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { complain } from "../ui/notices";
import { NewsList } from "./NewsList";
import { type Line, newsOf } from "./news";
import { useGame } from "./session";

const pageSize = 400;

const filters = {
  all: () => true,
  mine: ({ tone }: Line) => tone !== undefined,
  wars: ({ event }: Line) => ["war_began", "targeted", "war_ended", "fief_taken", "lord_died"].includes(event.kind),
};
type Filter = keyof typeof filters;

export function ChronicleDialog({ onClose }: { onClose: () => void }) {
  const { session, position, names } = useGame();
  const [events, setEvents] = useState<Event[]>([]);
  const [complete, setComplete] = useState(true);
  const [filter, setFilter] = useState<Filter>("all");

  async function readEarlier() {
    try {
      const page = await session.events({
        seat: position.view.seat,
        before: events[0]?.id,
        limit: pageSize,
        except: fieldEvents,
      });
      setEvents([...page, ...events]);
      setComplete(page.length < pageSize);
    } catch (error) {
      complain(error);
    }
  }
  useEffect(() => void readEarlier(), []);

  const seasons = new Map<string, Line[]>();
  for (const line of newsOf(events, names).filter(filters[filter])) {
    const date = dateOf(line.event.year, line.event.season);
    seasons.set(date, [...(seasons.get(date) ?? []), line]);
  }
  return (
    <Dialog title={t("screen.chronicle")} wide onClose={onClose}>
      <div class="tabs">
        {(Object.keys(filters) as Filter[]).map((name) => (
          <button key={name} type="button" aria-pressed={filter === name} onClick={() => setFilter(name)}>
            {t(`chronicle.${name}`)}
          </button>
        ))}
      </div>
      {seasons.size === 0 && <p class="muted">{t("chronicle.empty")}</p>}
      {[...seasons].reverse().map(([date, lines]) => (
        <section key={date} class="chronicle-season">
          <h3>{date}</h3>
          <NewsList lines={lines} />
        </section>
      ))}
      {!complete && <Button onClick={readEarlier}>{t("chronicle.earlier")}</Button>}
    </Dialog>
  );
}
