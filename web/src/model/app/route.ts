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
