import { api, got, type Position } from "../api/client";
import { Button } from "../ui/Button";
import { useAction } from "../ui/useAction";

/** A plain link could not carry an online game's secret, so the file is fetched first. */
export function ExportButton({ position: { id, name }, children }: { position: Position; children: string }) {
  const act = useAction();
  async function save() {
    const file = await got<Blob>(api.GET("/api/v1/games/{id}/export", { params: { path: { id } }, parseAs: "blob" }));
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(file),
      download: `${name || id}.tenka`,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  return (
    <Button icon="save" onClick={() => act(save)}>
      {children}
    </Button>
  );
}
