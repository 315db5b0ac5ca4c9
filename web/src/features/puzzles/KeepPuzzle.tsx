import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { puzzleOf } from "../../api/puzzles";
import { isHosted } from "../../model/app/server";
import { explain, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { keepPuzzle } from "../../model/setup/records";
import { Button } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/controls/Dialog";
import { LineForm, Select } from "../../ui/controls/fields";
import { Notice, notify } from "../../ui/controls/notices";
import { useAction } from "../../ui/controls/useAction";
import { useFetch } from "../../ui/controls/useFetch";
import { puzzleLink } from "./progress";

/** On the result of one of the player's own battles, in a game that keeps no secrets. */
export function KeepPuzzleButton() {
  const { session, position, names } = useGame();
  const [open, setOpen] = useState(false);
  const opening = session.playback.log.value.find((event) => event.kind === "battle_opened");
  if (!opening || !position.can_analyse || !position.id || !opening.data.persons.some((p) => names.isMe(p)))
    return null;
  const name = t("keep.defaultName", { fief: names.fief(opening.data.target), year: opening.year });
  return (
    <>
      <Button classes="quiet" onClick={() => setOpen(true)}>
        {t("keep.title")}
      </Button>
      {open && <KeepDialog opening={opening.id} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}

function KeepDialog({ opening, name, onClose }: { opening: number; name: string; onClose: () => void }) {
  const { id, view } = useGame().position;
  const [day, setDay] = useState(1);
  const { data, problem, loading } = useFetch(`${day}`, (signal) =>
    puzzleOf(id, { seat: view.seat, opening, day }, signal),
  );
  const days = Array.from({ length: data?.last_day ?? 0 }, (_, i) => [i + 1, t("keep.onDay", { day: i + 1 })] as const);
  const end = data?.puzzle.solution_end;
  const status = end ? t(data.own_win ? "keep.ownWin" : "keep.stewardsWin", { day: end.day }) : t("puzzle.noWin");
  return (
    <ShareDialog title={t("keep.title")} code={loading ? undefined : data?.puzzle.code} {...{ name, onClose }}>
      {data && <Select label={t("keep.day")} options={days} value={day} onChange={setDay} />}
      <Notice tone={problem ? "danger" : loading ? "info" : end ? "good" : "warning"}>
        <p role="status">{problem ? explain(problem) : loading ? t("keep.searching") : status}</p>
      </Notice>
    </ShareDialog>
  );
}

interface ShareProps {
  title: string;
  /** Undefined while it is being made. */
  code?: string;
  /** The name that it would be kept under. Without one, it is only shared. */
  name?: string;
  onClose: () => void;
  children?: ComponentChildren;
}

/** A puzzle's link and code, and a way to keep it. */
export function ShareDialog({ title, code, name: suggested, onClose, children }: ShareProps) {
  const [name, setName] = useState(suggested);
  const act = useAction();
  async function keep() {
    if (!code) return;
    await keepPuzzle(name ?? "", code);
    onClose();
    notify(t("keep.kept"));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {code && (
        <>
          {name !== undefined && !isHosted() && (
            <LineForm
              label={t("keep.name")}
              value={name}
              onChange={setName}
              button={t("keep.keep")}
              onSubmit={() => act(keep)}
            />
          )}
          <CopyField label={t("puzzle.link")} text={puzzleLink(code)} />
          <CopyField label={t("puzzle.code")} text={code} copied={t("puzzle.codeCopied")} />
          <p class="small muted">{t("keep.holds")}</p>
        </>
      )}
    </Dialog>
  );
}
