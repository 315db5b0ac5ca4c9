import { api, unwrap } from "../../api/client";
import { Button } from "./Button";
import { useAction } from "./useAction";

export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Fetches the file before it saves it. A plain link would bypass the API client, and carry no secret. */
export function ExportButton({
  game: { id, name },
  children,
}: {
  game: { id: string; name: string };
  children: string;
}) {
  const act = useAction();
  async function save() {
    const file = await unwrap(api.GET("/api/v1/games/{id}/export", { params: { path: { id } }, parseAs: "blob" }));
    saveFile(file, `${name || id}.tenka`);
  }
  return (
    <Button icon="save" onClick={() => act(save)}>
      {children}
    </Button>
  );
}
