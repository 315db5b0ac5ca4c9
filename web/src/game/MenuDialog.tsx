import { useState } from "preact/hooks";
import { api, got } from "../api/client";
import { dateOf, t } from "../i18n";
import { guided, pace, shortcuts } from "../settings";
import { muted } from "../sound";
import { termsOf } from "../start/wording";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check, Fold, Form, Segments, TextField } from "../ui/fields";
import { notify } from "../ui/notices";
import { LanguageButton } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { ExportButton } from "./ExportButton";
import { HandOverButton } from "./OtherSeats";
import { useGame } from "./session";
import { Prices, screens } from "./TopBar";

const paces = ["slow", "normal", "fast", "off"] as const;

const keyGuide = [
  ["G B D …", "commands"],
  ["↵ / Esc", "confirm"],
  ["H / M", "amounts"],
  ["[ / ]", "variants"],
  ["R / . / >", "repeat"],
  ["U", "undo"],
  ["F / C / J / /", "screens"],
  ["1 – 5", "layers"],
  ["← ↑ → ↓ + −", "map"],
  ["Q W E A S D", "battle"],
] as const;

export function MenuDialog({ onClose }: { onClose: () => void }) {
  const { session, position } = useGame();
  return (
    <Dialog title={position.name || t("screen.menu")} onClose={onClose}>
      <p class="row">
        {termsOf(position.summary).map((term) => (
          <span key={term} class="chip">
            {term}
          </span>
        ))}
      </p>
      <div class="row">
        {screens.map(([name, icon]) => (
          <Button key={name} icon={icon} onClick={() => (session.dialog.value = name)}>
            {t(`screen.${name}`)}
          </Button>
        ))}
      </div>
      <Prices />
      {!session.room && !position.result && (
        <div class="row">
          {position.bots.map(
            (bot, seat) => !bot && seat !== position.view.seat && <HandOverButton key={seat} seat={seat} />,
          )}
        </div>
      )}

      <h3 class="heading">{t("menu.saving")}</h3>
      {!session.room && <p class="small muted">{t(position.summary.ironman ? "problem.ironman" : "menu.autosave")}</p>}
      {!position.summary.ironman && !session.room && <SaveForm onSaved={onClose} />}
      <div class="row">
        {position.can_export ? (
          <ExportButton position={position}>{t("menu.export")}</ExportButton>
        ) : (
          <p class="small muted">{t("problem.no_export")}</p>
        )}
        <a class="button" href="#/">
          {t("menu.leave")}
        </a>
      </div>

      <h3 class="heading">{t("menu.settings")}</h3>
      <Segments
        label={t("menu.pace")}
        options={paces.map((name) => [name, t(`pace.${name}`)] as const)}
        value={pace.value}
        onChange={(chosen) => (pace.value = chosen)}
      />
      <Check label={t("mute")} value={muted.value} onChange={(on) => (muted.value = on)} />
      <Check label={t("menu.guided")} value={guided.value} onChange={(on) => (guided.value = on)} />
      <Check label={t("menu.shortcuts")} value={shortcuts.value} onChange={(on) => (shortcuts.value = on)} />
      <div>
        <LanguageButton look="" />
      </div>
      <Fold title={t("screen.keys")}>
        <table class="small">
          <tbody>
            {keyGuide.map(([keys, what]) => (
              <tr key={what}>
                <th scope="row">{keys}</th>
                <td>{t(`keys.${what}`)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Fold>
    </Dialog>
  );
}

function SaveForm({ onSaved }: { onSaved: () => void }) {
  const { position } = useGame();
  const [name, setName] = useState(dateOf(position.view.year, position.view.season));
  const act = useAction();
  const save = () =>
    act(async () => {
      await got(
        api.POST("/api/v1/games/{id}/copies", { params: { path: { id: position.id } }, body: { name, as_save: true } }),
      );
      onSaved();
      notify(t("menu.saved", { name }));
    });
  return (
    <Form look="save-form" onSubmit={save}>
      <TextField label={t("menu.saveName")} value={name} onChange={setName} />
      <button type="submit" class="button primary">
        {t("menu.save")}
      </button>
    </Form>
  );
}
