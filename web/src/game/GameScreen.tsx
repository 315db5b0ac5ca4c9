export function GameScreen({ id }: { id: string }) {
  return <p>{id}</p>;
}
