import { useState } from "preact/hooks";
import type { FileResult, FoundTable, SavedGame, ScenarioFault } from "../../api/types";
import { go } from "../../model/app/route";
import { valueGrid } from "../../model/game/figures";
import { dateOf, nameOf, t } from "../../model/i18n";
import { updateSetup } from "../../model/setup/gameSetup";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Segments } from "../../ui/controls/fields";
import { Notice } from "../../ui/controls/notices";
import { type Column, SortedTable } from "../../ui/controls/SortedTable";
import "./files.css";

export type ImportedFile = FileResult & { name: string };

/** The result of importing a file. */
export function FileReport({ file, onClose }: { file: ImportedFile; onClose: () => void }) {
  const { name, faults, tables, game } = file;
  const title = faults
    ? t("file.faults", { file: name, count: faults.length })
    : t(tables ? "file.snes" : game ? "file.save" : file.kind === "scenario" ? "file.scenario" : "file.cartridge");
  return (
    <Dialog title={title} wide={Boolean(tables)} onClose={onClose}>
      {faults && <Faults faults={faults} />}
      {tables && <Tables tables={tables} file={file} />}
      {game && <ImportedSave file={file} game={game} />}
      {!faults && !tables && !game && <ImportedScenarios file={file} />}
    </Dialog>
  );
}

function Faults({ faults }: { faults: ScenarioFault[] }) {
  return (
    <>
      <p>{t("file.faults.about")}</p>
      <ul class="file-faults">
        {faults.map(({ line, text }) => (
          <li key={`${line} ${text}`}>
            <strong>{t("file.line", { line })}</strong> <span lang="en">{text}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Says that the battle in progress when a memory dump was taken has been cancelled. */
export const calledOffText = ({ kind, source, target }: NonNullable<FileResult["called_off"]>): string =>
  t(`file.calledOff.${kind}`, { source: source ? nameOf(source) : "", target: nameOf(target) });

function ImportedSave({ file, game }: { file: FileResult; game: SavedGame }) {
  const date = dateOf(game.summary.year, game.summary.season);
  return (
    <>
      {file.kind === "live" && <Notice tone="warning">{t("file.live")}</Notice>}
      {file.called_off && <p>{calledOffText(file.called_off)}</p>}
      <p>{file.on_turn ? t("file.resumesAt", { fief: nameOf(file.on_turn), date }) : t("file.resumes", { date })}</p>
      {file.cartridge_fields && <p>{t("file.onCartridge")}</p>}
      <Button focused classes="primary large" icon="play" onClick={() => go("game", game.id)}>
        {t("continue")}
      </Button>
    </>
  );
}

function ImportedScenarios({ file: { kind, scenarios = [], patched, replaced } }: { file: FileResult }) {
  function setUp() {
    updateSetup(kind === "scenario" ? { scenario: scenarios[0] } : { cartridgeFields: true });
    go("new");
  }
  return (
    <>
      {patched && <Notice tone="warning">{t("file.patched")}</Notice>}
      {kind === "nes-rom" && <p>{t("file.cartridge.about")}</p>}
      {scenarios.map((name) => (
        <p key={name}>{t("file.offered", { name })}</p>
      ))}
      {replaced && <p>{t("file.replaced")}</p>}
      <Button focused classes="primary large" icon="map" onClick={setUp}>
        {t("start.new")}
      </Button>
    </>
  );
}

/** An SNES file's fiefs, each with its row of the attack matrix. A table that was read whole can be played. */
function Tables({ tables, file }: { tables: FoundTable[]; file: FileResult }) {
  const [shown, setShown] = useState(0);
  const table = tables[shown];
  if (!table) return null;
  const { scenario, matrix, year, difficulty, battlefields } = table;
  const isKept = Boolean(year) && file.scenarios?.includes(scenario.name);
  const rows = scenario.fiefs.map((fief, i) => ({ ...fief, attack: matrix.fiefs.find(({ index }) => index === i) }));
  type Row = (typeof rows)[number];
  const target = ({ attack }: Row) => scenario.fiefs[attack?.target_index ?? -1];
  const lordOf = ({ owner }: Row) => nameOf(scenario.lords[owner] ?? { name: "–", kanji: "" });
  const flags = ({ attack }: Row) =>
    attack?.favoured.flatMap((favoured, flag) => (favoured ? [flag || t("file.computer")] : [])).join("\u00a0") || "–";
  const columns: Column<Row>[] = [
    { title: t("column.fief"), value: nameOf },
    ...(year ? [{ title: t("column.lord"), value: lordOf }] : []),
    { title: t("file.target"), value: (row) => nameOf(target(row) ?? { name: "–", kanji: "" }) },
    { title: t("file.favoured"), hint: t("file.favoured.about"), value: flags },
    ...valueGrid.map((name) => ({ title: t(`figure.${name}`), value: (row: Row) => row.values[name] })),
    { title: t("figure.koku"), value: (row) => row.koku },
  ];
  const place = ({ label, offset, year, scenario }: FoundTable) =>
    year
      ? t("file.table.of", { year, fiefs: scenario.fiefs.length })
      : t("file.table.at", { label, offset: `0x${offset.toString(16).toUpperCase()}` });

  function about(): string {
    if (!year) return t("file.snes.about", { fiefs: rows.length });
    if (difficulty) return t("file.snes.dump", { year, difficulty });
    return t(battlefields ? "file.snes.whole" : "file.snes.withoutFields");
  }

  function setUp() {
    updateSetup({ scenario: scenario.name, cartridgeFields: false });
    go("new");
  }

  return (
    <>
      <Notice tone="warning">{about()}</Notice>
      {file.scenarios && (
        <p>
          {t("file.snes.kept", { count: file.scenarios.length })} {file.replaced && t("file.snes.replaced")}
        </p>
      )}
      <Segments
        label={t("file.table")}
        options={tables.map((other, i) => [i, place(other)] as const)}
        value={shown}
        onChange={setShown}
      />
      {isKept && (
        <Button focused classes="primary large" icon="map" onClick={setUp}>
          {t("file.snes.play")}
        </Button>
      )}
      <div class="found-table">
        <SortedTable label={t("file.snes")} rows={rows} columns={columns} />
      </div>
    </>
  );
}
