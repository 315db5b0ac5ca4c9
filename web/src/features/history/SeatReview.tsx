import type { ComponentChildren } from "preact";
import type { ReviewMistake } from "../../api/types";
import type { Names } from "../../model/game/names";
import { t } from "../../model/i18n";
import { Chart } from "../../ui/controls/Chart";
import { Select } from "../../ui/controls/fields";
import { ReviewPanel } from "./ReviewPanel";
import { chancesOf, pointOf } from "./reviewPoints";
import type { Season } from "./seasons";
import { useReview } from "./useReview";

/** What a chart needs of the timeline. */
export interface Charted {
  names: Names;
  timeline: Season[];
  /** The point that the map shows. */
  at: number;
  years: number[];
  pointName: (point: number) => string;
}

export type DrawField = (mistake: ReviewMistake, names: Names) => ComponentChildren;

interface SeatReviewProps extends Charted {
  seat: number;
  drawField: DrawField;
  onSeat: (seat: number) => void;
  onSeek: (point: number) => void;
}

const indigo = "#27466e";

/** One seat's graph of winning chances and its review, both tied to the timeline's map. */
export function SeatReview({ names, timeline, seat, drawField, onSeat, onSeek, ...axis }: SeatReviewProps) {
  const run = useReview(names.position, seat);
  const { review } = run;
  const { players } = names.position.view;
  const values = review ? chancesOf(timeline, review).map((chance) => Math.round(1000 * chance) / 10) : [];
  const dots = [
    ...(review?.luck ?? []).map((luck) => ({ ...luck, classes: luck.swing < 0 ? "unlucky" : "lucky" })),
    ...(review?.mistakes ?? []).toReversed().map((mistake) => ({ ...mistake, classes: mistake.grade })),
  ].map((dot) => ({ point: pointOf(timeline, dot), classes: dot.classes }));
  return (
    <>
      <div class="review-graph">
        {review && (
          <Chart
            {...axis}
            title={t("review.chances")}
            lines={[{ name: names.seatLord(seat), colour: indigo, values }]}
            height={130}
            top={100}
            dots={dots}
            onPick={onSeek}
          />
        )}
      </div>
      <ReviewPanel
        {...{ names, run }}
        drawField={(mistake) => drawField(mistake, names)}
        onShow={(date) => onSeek(pointOf(timeline, date))}
      >
        {players.length > 1 && (
          <Select
            label={t("review.player")}
            options={players.map((_, i) => [i, names.seatLord(i)] as const)}
            value={seat}
            onChange={onSeat}
          />
        )}
      </ReviewPanel>
    </>
  );
}
