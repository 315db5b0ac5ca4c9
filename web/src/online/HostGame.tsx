import { useState } from "preact/hooks";
import { api, got, type HallTable, type ImportedGame, type Scenario } from "../api/client";
import { t } from "../i18n";
import { go } from "../route";
import { CampaignFields } from "../start/CampaignFields";
import { draft } from "../start/draft";
import { calledOffText } from "../start/FileReport";
import { listScenarios } from "../start/land";
import { rulesOf } from "../start/SettingFields";
import { Awaited } from "../ui/Awaited";
import { Form, NumberField } from "../ui/fields";
import { notify } from "../ui/notices";
import { Page } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { ClockSelect } from "./Clock";
import { keep, server } from "./keyring";
import "./online.css";

export function HostGame() {
  return (
    <Page title={t("host.title")} look="washi">
      <Awaited load={listScenarios}>{(scenarios) => <HostForm scenarios={scenarios} />}</Awaited>
    </Page>
  );
}

function HostForm({ scenarios }: { scenarios: Scenario[] }) {
  const [clock, setClock] = useState(0);
  const [mostTotal, setMostTotal] = useState(480);
  const [password, setPassword] = useState("");
  const [file, setFile] = useState<File>();
  const act = useAction();

  async function open() {
    const headers = { "Tenka-Password": encodeURIComponent(password) };
    const { name, scenario, difficulty, house, watch } = draft.value;
    const settings = { scenario, difficulty, house, watch, rules: rulesOf(draft.value), most_total: mostTotal };
    const upload = {
      headers: { ...headers, "Content-Type": "application/octet-stream" },
      body: "",
      bodySerializer: () => file,
    };
    const imported = file && (await got<ImportedGame>(api.POST("/api/v1/imports", upload)));
    const start = imported ? { game: imported.id } : { settings };
    const body = { name: name.trim(), clock, ...start };
    const { secret, table } = await got<{ secret: string; table: HallTable }>(
      api.POST("/api/v1/tables", { headers, body }),
    );
    keep(table.id, secret);
    go("game", table.id);
    if (imported?.called_off) notify(calledOffText(imported.called_off), "warning");
  }

  return (
    <Form look="host-form stack" onSubmit={() => act(open)}>
      <h1>{t("host.title")}</h1>
      <CampaignFields scenarios={scenarios} />
      <h2 class="heading">{t("host.table")}</h2>
      <ClockSelect value={clock} onChange={setClock} />
      <NumberField
        label={t("host.mostTotal")}
        about={t("host.mostTotal.about")}
        range={[300, 545]}
        value={mostTotal}
        onChange={setMostTotal}
      />
      {server.value?.imports && (
        <label class="field">
          {t("host.file")}
          <input type="file" onChange={(event) => setFile(event.currentTarget.files?.[0])} />
        </label>
      )}
      {server.value?.password && (
        <label class="field">
          {t("host.password")}
          <input
            type="password"
            autocomplete="current-password"
            value={password}
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        </label>
      )}
      <button type="submit" class="button danger large">
        {t("host.open")}
      </button>
    </Form>
  );
}
