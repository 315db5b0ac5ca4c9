import type { ComponentChildren } from "preact";

interface PictureProps {
  class: string;
  viewBox: string;
  size: number;
  label?: string;
  children: ComponentChildren;
}

/** A square drawing. Without a label it is decoration, and screen readers pass over it. */
export function Picture({ size, label, ...svg }: PictureProps) {
  return <svg {...svg} width={size} height={size} role="img" aria-label={label} aria-hidden={!label} />;
}
