import { useState } from "preact/hooks";
import type { Event, ViewRival } from "../../api/types";
import { bordersMe } from "../../model/game/importance";
import { dateOf, list, percent, span, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Crest } from "../../ui/art/Crest";
import { Icon } from "../../ui/art/Icon";
import { Portrait } from "../../ui/art/Portrait";
import { Biography } from "../../ui/controls/Biography";
import { Button } from "../../ui/controls/Button";
import { type Dealing, dealingsWith } from "./dealings";
import "./rivals.css";

const maxDealingsShown = 5;

interface RankingProps {
  rivals: ViewRival[];
  events: Event[];
  onClose: () => void;
}

/** The living houses, greatest first. Each opens on its lord's life and its history with the seat. */
export function Ranking({ rivals, events, onClose }: RankingProps) {
  const { names } = useGame();
  const [shown, setShown] = useState<"all" | "neighbours">("all");
  const isShown = ({ person, fiefs }: ViewRival) => shown === "all" || names.isMe(person) || bordersMe(fiefs, names);
  const mostFiefs = rivals[0]?.fiefs.length ?? 1;
  return (
    <>
      {rivals.some(({ person }) => names.isMe(person)) && (
        <div class="tabs">
          {(["all", "neighbours"] as const).map((name) => (
            <button key={name} type="button" aria-pressed={shown === name} onClick={() => setShown(name)}>
              {t(`rivals.show.${name}`)}
            </button>
          ))}
        </div>
      )}
      <div class="rivals">
        <div class="rival-row rival-titles small" aria-hidden="true">
          <span class="rival-name">{t("rivals.house")}</span>
          <span class="rival-fiefs">{t("rivals.fiefs")}</span>
          <span class="rival-men">{t("figure.men")}</span>
          <span class="rival-target">{t("rivals.target")}</span>
          <span class="rival-ties">{t("rivals.ties")}</span>
        </div>
        <ol>
          {rivals.map(
            (rival, i) =>
              isShown(rival) && (
                <Rival
                  key={rival.person}
                  {...{ rival, mostFiefs, onClose }}
                  rank={i + 1}
                  dealings={dealingsWith(rival.person, events, names)}
                />
              ),
          )}
        </ol>
      </div>
      <p class="small muted">{t("rivals.method")}</p>
    </>
  );
}

interface RivalProps {
  rival: ViewRival;
  rank: number;
  mostFiefs: number;
  dealings: Dealing[];
  onClose: () => void;
}

function Rival(props: RivalProps) {
  const { rival, rank, mostFiefs, dealings } = props;
  const { position, names } = useGame();
  const [isOpen, setOpen] = useState(false);
  const { person, fiefs, men } = rival;
  const age = names.age(person);
  const isExact = fiefs.every((fief) => position.view.fiefs[fief]?.live);
  return (
    <li aria-current={names.isMe(person) || undefined}>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary class="rival-row">
          <span class="rival-rank figure">{rank}</span>
          <Portrait {...names.portrait(person)} size={48} />
          <span class="rival-name">
            <b>{names.person(person)}</b>{" "}
            <span class="small muted">{age === undefined ? t("rivals.ageUnknown") : t("fief.age", { age })}</span>
          </span>
          <span class="rival-fiefs">
            <span class="rival-label">{t("rivals.fiefs")} </span>
            <span class="figure">{fiefs.length}</span>
            <span
              class="rival-bar"
              style={{ width: `${(70 * fiefs.length) / mostFiefs}%`, background: names.house(person).colour }}
            />
          </span>
          <span class="rival-men">
            <span class="rival-label">{t("figure.men")} </span>
            <span class="figure">{isExact ? men.mean : `~${men.mean}`}</span>
          </span>
          <Target rival={rival} />
          <Ties rival={rival} dealings={dealings} />
        </summary>
        {isOpen && <Details {...props} />}
      </details>
    </li>
  );
}

function Target({ rival: { person, target } }: { rival: ViewRival }) {
  const { position, names } = useGame();
  if (names.isMe(person)) return null;
  const isPlayer = position.view.players.some((player) => player.person === person && !player.out);
  const owner = names.ownerOf(target?.fief ?? -1);
  const place = { fief: names.fief(target?.fief ?? -1), lord: names.person(owner) };
  return (
    <span class={`rival-target small ${names.isMe(owner) ? "loss" : target ? "" : "muted"}`}>
      <span class="rival-label">{t("rivals.targetIs")} </span>
      {target ? (
        <>
          {names.isMe(owner) && <Icon name="warning" size={15} />}{" "}
          {t(names.isMe(owner) ? "rivals.yourFief" : "rivals.theirFief", place)}{" "}
          <span class="figure">{percent(target.chance)}</span>
        </>
      ) : (
        t(isPlayer ? "rivals.player" : "rivals.noTarget")
      )}
    </span>
  );
}

function Ties({ rival: { person, fiefs }, dealings }: Pick<RivalProps, "rival" | "dealings">) {
  const { position, names } = useGame();
  const { pacts, marriages } = position.view;
  const pact = Math.max(0, ...pacts.filter(([a, b]) => fiefs.includes(a) || fiefs.includes(b)).map((tie) => tie[2]));
  const marriage = marriages.find(([, other]) => other === person)?.[2];
  const wars = dealings.filter(({ won }) => won !== undefined).length;
  const chips = names.isMe(person)
    ? [t("rivals.you")]
    : [
        bordersMe(fiefs, names) && t("rivals.neighbour"),
        pact && t("rivals.pact", { strength: pact }),
        marriage && t("rivals.marriage", { strength: marriage }),
        wars && t("rivals.wars", { count: wars }),
      ].filter(Boolean);
  return (
    <span class="rival-ties">
      {chips.map((text) => (
        <span key={text} class="chip">
          {text}
        </span>
      ))}
    </span>
  );
}

function Details({ rival: { person, fiefs, men }, dealings, onClose }: RivalProps) {
  const { screen, position, names } = useGame();
  const { scenario } = position;
  const capital = names.lord(person)?.capital ?? fiefs[0] ?? -1;
  const count = (won: boolean) => dealings.filter((dealing) => dealing.won === won).length;
  function showOnMap() {
    screen.draft.value = undefined;
    screen.selected.value = capital;
    onClose();
  }
  return (
    <div class="rival-details">
      <div class="stack">
        {person < scenario.lords.length ? (
          <Biography name={names.house(person).name} firstYear={scenario.year} />
        ) : (
          <p class="small">{t("rivals.newLord")}</p>
        )}
        <p class="small">
          <Crest {...names.house(person)} size={20} />{" "}
          {t(fiefs.length > 1 ? "rivals.holds" : "rivals.holdsOne", {
            capital: names.fief(capital),
            fiefs: list(fiefs.map((fief) => names.fief(fief))),
          })}{" "}
          {men.range[0] < men.range[1] && t("rivals.menRange", { men: span(men.range) })}
        </p>
        <div>
          <Button icon="map" onClick={showOnMap}>
            {t("rivals.onMap")}
          </Button>
        </div>
      </div>
      {names.me >= 0 && !names.isMe(person) && (
        <div class="small">
          <h3 class="heading">{t("rivals.history")}</h3>
          {dealings.length === 0 && <p>{t("rivals.noHistory")}</p>}
          {count(true) + count(false) > 0 && <p>{t("rivals.record", { won: count(true), lost: count(false) })}</p>}
          <ul>
            {dealings.slice(0, maxDealingsShown).map(({ event, text }) => (
              <li key={event.id}>
                <span class="muted">{dateOf(event.year, event.season)}</span> {text}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
