import { useEffect, useRef, useState } from "preact/hooks";
import type { Names } from "../../model/game/names";
import { t } from "../../model/i18n";
import { Button } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { saveFile } from "../../ui/controls/ExportButton";
import { notify } from "../../ui/controls/notices";
import { drawPicture, height, width } from "./picture";
import { accountOf, shareText } from "./shareText";

const failed = () => notify(t("share.picture.failed"), "warning");

/** A finished game's picture and text, and the ways to pass them on. */
export function ResultCard({ names }: { names: Names }) {
  const account = accountOf(names);
  const text = shareText(account);
  const canvas = useRef<HTMLCanvasElement>(null);
  // It is made ahead, since a browser lets a page copy or share only at the very moment of a click.
  const [file, setFile] = useState<File>();
  useEffect(() => {
    const name = `tenka-${names.position.summary.daily?.date ?? names.position.id}.png`;
    const keep = (blob: Blob | null) => (blob ? setFile(new File([blob], name, { type: blob.type })) : failed());
    if (canvas.current) drawPicture(canvas.current, names, account).then(() => canvas.current?.toBlob(keep), failed);
  }, [text]);

  function copy(picture: File) {
    const copied = () => notify(t("share.copied"));
    navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]).then(copied, failed);
  }

  function send(picture: File) {
    navigator.share({ text, files: [picture] }).catch((error: Error) => error.name === "AbortError" || failed());
  }

  return (
    <>
      <canvas ref={canvas} {...{ width, height }} role="img" aria-label={`${account.lord} ${account.result}`} />
      <div class="row">
        {file && navigator.canShare?.({ files: [file] }) && (
          <Button classes="primary" onClick={() => send(file)}>
            {t("share.send")}
          </Button>
        )}
        <Button icon="save" disabledReason={!file && t("loading")} onClick={() => file && saveFile(file, file.name)}>
          {t("share.picture.save")}
        </Button>
        {"ClipboardItem" in globalThis && (
          <Button disabledReason={!file && t("loading")} onClick={() => file && copy(file)}>
            {t("share.picture.copy")}
          </Button>
        )}
      </div>
      <CopyField label={t("share.text")} text={text} copied={t("share.copied")} />
    </>
  );
}
