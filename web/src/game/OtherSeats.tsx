import { t } from "../i18n";
import { Button } from "../ui/Button";
import { useGame } from "./session";

export function HandOverButton({ seat }: { seat: number }) {
  const { session, position, names } = useGame();
  const lord = names.person(position.view.players[seat]?.person ?? -1);
  return <Button onClick={() => session.handOver(seat)}>{t("desk.handOver", { lord })}</Button>;
}

/** The players at this screen to whom no turn will bring it: one who has just fallen, or whose steward runs everything. */
export function OtherSeats() {
  const { session, position, names } = useGame();
  const { view, left_to_steward, awaited, result } = position;
  const fallen = session.unseenEndings.value;
  const seats = [...fallen, ...left_to_steward].filter((seat) => seat !== view.seat && seat !== awaited);
  if (result) return null;
  return seats.map((seat) => (
    <div key={seat} class="guide small">
      <div class="row spread">
        {t(fallen.includes(seat) ? "desk.otherIsOut" : "steward.playsFor", {
          lord: names.person(view.players[seat]?.person ?? -1),
        })}
        <HandOverButton seat={seat} />
      </div>
    </div>
  ));
}
