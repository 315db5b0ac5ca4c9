import { signal } from "@preact/signals";

const read = () => location.hash.replace(/^#\/?/, "").split("/");

/** The parts of the address after "#/": [""], ["new"], ["game", id], ["analyse", id, at], ["lab"] or ["rules"]. */
export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function go(...parts: string[]): void {
  location.hash = `/${parts.join("/")}`;
}

/** A part of the address without its escapes. One that is malformed stays, so that the engine can say what is wrong with it. */
export function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
