import { useEffect, useState } from "preact/hooks";
import type { Event } from "../../api/types";
import { battleEventKinds } from "../../model/game/battleScene";
import { dateOf, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { showError } from "../../ui/controls/notices";
import { NewsList } from "./NewsList";
import { type NewsLine, newsOf } from "./news";

const pageSize = 800;

/** What comes round every season or year, and went as expected. */
function isRoutine({ event: { kind, data }, tone }: NewsLine): boolean {
  if (kind === "ordered") return data.result !== "killed" && data.result !== "wounded";
  return ["spring_wear", "rested", "auction_paid"].includes(kind) || (kind === "harvest" && tone !== "bad");
}

const filters = {
  events: (line: NewsLine) => !isRoutine(line),
  mine: ({ tone }: NewsLine) => tone !== undefined,
  all: () => true,
};
type Filter = keyof typeof filters;

export function ChronicleDialog({ onClose }: { onClose: () => void }) {
  const { session, position, names } = useGame();
  const [events, setEvents] = useState<Event[]>([]);
  const [complete, setComplete] = useState(true);
  const [filter, setFilter] = useState<Filter>("events");

  async function loadEarlier() {
    try {
      const page = await session.api.events({
        seat: position.view.seat,
        before: events[0]?.id,
        limit: pageSize,
        except: battleEventKinds,
      });
      setEvents([...page, ...events]);
      setComplete(page.length < pageSize);
    } catch (error) {
      showError(error);
    }
  }
  useEffect(() => void loadEarlier(), []);

  const seasons = new Map<string, NewsLine[]>();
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
      {!complete && <Button onClick={loadEarlier}>{t("chronicle.earlier")}</Button>}
    </Dialog>
  );
}
