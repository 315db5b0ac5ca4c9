import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { guided, pace, shortcuts } from "../../model/app/settings";
import { dateOf, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { describeSettings } from "../../model/setup/descriptions";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { ExportButton } from "../../ui/controls/ExportButton";
import { Check, Collapsible, LineForm, Segments } from "../../ui/controls/fields";
import { HandOverButton } from "../../ui/controls/HandOverButton";
import { notify } from "../../ui/controls/notices";
import { LanguageButton } from "../../ui/controls/Page";
import { ReviewButton } from "../../ui/controls/ReviewButton";
import { muted } from "../../ui/controls/sound";
import { useAction } from "../../ui/controls/useAction";
import { AnalyseLink } from "../advice/AnalyseLink";
import { SceneSetting } from "./Cutscene";
import { Prices, screens } from "./TopBar";

const paces = ["slow", "normal", "fast", "off"] as const;

const keyGuide = [
  ["G B D …", "commands"],
  ["↵ / Esc", "confirm"],
  ["H / M", "amounts"],
  ["[ / ]", "variants"],
  ["R / . / >", "repeat"],
  ["U", "undo"],
  ["F / Q / C / J / /", "screens"],
  ["1 – 5", "layers"],
  ["← ↑ → ↓ + −", "map"],
  ["Q W E A S D", "battle"],
] as const;

export function MenuDialog({ onClose }: { onClose: () => void }) {
  const { session, screen, position } = useGame();
  return (
    <Dialog title={position.name || t("screen.menu")} onClose={onClose}>
      <p class="row">
        {describeSettings(position.summary).map((term) => (
          <span key={term} class="chip">
            {term}
          </span>
        ))}
      </p>
      <div class="row">
        {screens.map(([name, icon]) => (
          <Button key={name} icon={icon} onClick={() => (screen.dialog.value = name)}>
            {t(`screen.${name}`)}
          </Button>
        ))}
        {position.can_analyse && <ReviewButton position={position} onClick={() => (screen.dialog.value = "review")} />}
        <AnalyseLink position={position} />
        {!session.connection && (
          <Button icon="share" onClick={() => (screen.dialog.value = "share")}>
            {t(position.result ? "share.open" : "share.challenge")}
          </Button>
        )}
      </div>
      <Prices />
      {!session.connection && !position.result && (
        <div class="row">
          {position.bots.map(
            (bot, seat) => !bot && seat !== position.view.seat && <HandOverButton key={seat} seat={seat} />,
          )}
        </div>
      )}

      <h3 class="heading">{t("menu.saving")}</h3>
      {!session.connection && (
        <p class="small muted">{t(position.summary.ironman ? "problem.ironman" : "menu.autosave")}</p>
      )}
      {!position.summary.ironman && !session.connection && <SaveForm onSaved={onClose} />}
      <div class="row">
        {position.can_export ? (
          <ExportButton game={position}>{t("menu.export")}</ExportButton>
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
      <SceneSetting />
      <Check label={t("mute")} value={muted.value} onChange={(on) => (muted.value = on)} />
      <Check label={t("menu.guided")} value={guided.value} onChange={(on) => (guided.value = on)} />
      <Check label={t("menu.shortcuts")} value={shortcuts.value} onChange={(on) => (shortcuts.value = on)} />
      <div>
        <LanguageButton classes="" />
      </div>
      <Collapsible title={t("screen.keys")}>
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
      </Collapsible>
    </Dialog>
  );
}

function SaveForm({ onSaved }: { onSaved: () => void }) {
  const { position } = useGame();
  const [name, setName] = useState(dateOf(position.view.year, position.view.season));
  const act = useAction();
  const save = () =>
    act(async () => {
      await unwrap(
        api.POST("/api/v1/games/{id}/copies", { params: { path: { id: position.id } }, body: { name, as_save: true } }),
      );
      onSaved();
      notify(t("menu.saved", { name }));
    });
  return (
    <LineForm label={t("menu.saveName")} button={t("menu.save")} value={name} onChange={setName} onSubmit={save} />
  );
}
