import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { HandOverButton } from "../../ui/controls/HandOverButton";

/** Offers the screen to players who will get no turn: one who has just lost, or whose steward runs everything. */
export function OtherSeats() {
  const { session, position, names } = useGame();
  const { view, left_to_steward, awaited, result } = position;
  const fallen = session.hotSeat.unseenEndings.value;
  const seats = [...fallen, ...left_to_steward].filter((seat) => seat !== view.seat && seat !== awaited);
  if (result) return null;
  return seats.map((seat) => (
    <div key={seat} class="guide small">
      <div class="row spread">
        {t(fallen.includes(seat) ? "turnPanel.otherIsOut" : "steward.playsFor", {
          lord: names.seatLord(seat),
        })}
        <HandOverButton seat={seat} />
      </div>
    </div>
  ));
}
