import type { ViewChange, ViewEstimate, ViewHarvest, ViewPreview, ViewWar } from "../../api/types";
import { figureName, priceText, seenText, today, valueNames } from "../../model/game/figures";
import type { Names } from "../../model/game/names";
import type { Draft } from "../../model/game/orderDraft";
import { percent, signed, span, t, tryT, winChance } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Notice } from "../../ui/controls/notices";

/** What an order would do, as the server has worked it out. */
export function Preview({ preview, draft }: { preview: ViewPreview; draft: Draft }) {
  const { position, names } = useGame();
  const { changes, chances, price, war, rival, harvests } = preview;
  const [without, withOrder] = harvests;
  const target = position.view.fiefs[draft.to ?? -1];
  const seen = target?.dates[valueNames.indexOf("men")] ?? 0;
  const readsTarget = ["war", "ninja", "bribe", "view"].includes(draft.option.order);
  const results = chances.filter(
    ({ result, chance }) => !(war && result === "marched") && !(result === "done" && chance > 0.999 && !readsTarget),
  );

  const leftDefenceless = changes.some(
    ({ of, figure, after }) => of === "fief" && ["men", "rice"].includes(figure) && after[0] === 0,
  );

  if (rival) return <Notice>{t("preview.rival")}</Notice>;
  return (
    <div class="preview small">
      <div class="preview" data-figures>
        {war && (
          <WarOdds war={war} target={names.fief(draft.to ?? -1)} home={names.fief(position.prompt?.fief ?? -1)} />
        )}
        {leftDefenceless && <Notice tone="warning">{t("preview.defenceless")}</Notice>}
        {results.length > 0 && (
          <ul class="row chances">
            {results
              .toSorted((a, b) => b.chance - a.chance)
              .map(({ result, chance }) => (
                <li key={result} class="chip">
                  {t(`result.${result}`)}{" "}
                  <span class="figure">{percent(result === "killed" ? asAdvised(chance) : chance)}</span>
                </li>
              ))}
          </ul>
        )}
        <table>
          <caption class="visually-hidden">{t("preview.label")}</caption>
          <tbody>
            {price && <Fact name={t("preview.price")} value={span(price.range)} />}
            {changes.map((change) => (
              <ChangeRow
                key={`${change.of} ${change.figure}`}
                change={change}
                name={changeName(change, draft, names)}
              />
            ))}
            {without && withOrder && !war && <HarvestRows without={without} withOrder={withOrder} />}
          </tbody>
        </table>
        {withOrder && withOrder.deserted[1] > (without?.deserted[1] ?? 0) && (
          <Notice tone="warning">{t("forecast.desertion", { men: span(withOrder.deserted) })}</Notice>
        )}
      </div>
      {readsTarget && target && !target.live && seen !== today(position.view) && (
        <p class="muted">
          {seenText(seen)} {draft.option.order !== "view" && t("preview.guessed")}
        </p>
      )}
    </div>
  );
}

/** The adviser gives whole percentages, so the form must not show ">99%" beside his 100%. */
const asAdvised = (chance: number) => Math.round(100 * chance) / 100;

function changeName({ of, figure }: ViewChange, draft: Draft, names: Names): string {
  if (of === "market") return tryT(`price.${figure}`) ?? figure;
  const name = figureName(figure);
  return of === "target" ? t("preview.ofFief", { fief: names.fief(draft.to ?? -1), figure: name }) : name;
}

function Fact({ name, value }: { name: string; value: string }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td colSpan={2} class="number figure">
        {value}
      </td>
    </tr>
  );
}

function ChangeRow({ change: { of, figure, before, after }, name }: { change: ViewChange; name: string }) {
  const shown = (n: number) => (of === "market" ? priceText(figure, n) : String(n));
  const [min, max] = [after[0] - before, after[1] - before];
  const neutral = of === "market" || of === "target" || figure === "tax";
  const better = figure === "debt" ? max <= 0 : min >= 0;
  const range = (a: string, b: string) => (a === b ? a : t("range", { min: a, max: b }));
  return (
    <tr>
      <th scope="row">{name}</th>
      <td class="number">
        <span class="muted">{shown(before)} →</span>{" "}
        <span class="figure">{range(shown(after[0]), shown(after[1]))}</span>
      </td>
      <td class={`number figure ${neutral ? "" : better ? "gain" : "loss"}`}>
        {of !== "market" && range(signed(min), signed(max))}
      </td>
    </tr>
  );
}

function HarvestRows({ without, withOrder }: { without: ViewHarvest; withOrder: ViewHarvest }) {
  const middle = ([min, max]: [number, number]) => Math.round((min + max) / 2);
  return (["gold", "rice"] as const).map((good) => {
    const [before, after] = [middle(without[good]), middle(withOrder[good])];
    const change: ViewChange = { of: "fief", figure: good, before, after: [after, after] };
    return before !== after && <ChangeRow key={good} change={change} name={t(`preview.harvest.${good}`)} />;
  });
}

/** Below this, too few trials are won to say whether the conquest would be held. */
const minWinForHold = 0.1;

function WarOdds({ war, target, home }: { war: ViewWar; target: string; home: string }) {
  const about = ({ mean, range }: ViewEstimate) =>
    range[0] === range[1] ? String(mean) : t("preview.about", { mean, range: span(range) });
  return (
    <>
      <div class="war-odds">
        <span class="figure">{winChance(war.win_steward)}</span>
        <div>
          <span>{t("preview.winSteward")}</span>
          <meter value={war.win_steward} aria-label={t("preview.winSteward")} />
          <span class="muted">{t("preview.win", { chance: winChance(war.win) })}</span>
        </div>
      </div>
      {war.lord_dies > 0 && <Notice tone="danger">{t("preview.lordDies", { chance: percent(war.lord_dies) })}</Notice>}
      {war.starves >= 0.05 && <Notice tone="warning">{t("preview.starves", { chance: percent(war.starves) })}</Notice>}
      <table class="war-facts">
        <tbody>
          {war.win_steward >= minWinForHold && (
            <Fact name={t("preview.hold", { fief: target })} value={percent(war.hold)} />
          )}
          <Fact name={t("preview.loseHome", { fief: home })} value={percent(war.lose_home)} />
          <Fact name={t("preview.theirMen")} value={about(war.their_men)} />
          <Fact name={t("preview.ourLosses")} value={about(war.our_losses)} />
          <Fact name={t("preview.theirLosses")} value={about(war.their_losses)} />
          <Fact name={t("preview.days")} value={about(war.days)} />
        </tbody>
      </table>
    </>
  );
}
