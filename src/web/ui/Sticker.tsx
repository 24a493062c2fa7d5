import { clsx } from "clsx";
import type { CSSProperties, ReactNode } from "react";
import type { Backdrop } from "../../contract/arena-looks.ts";

/** `name` is a file in assets/stickers. Browsers keep it for a year, so new art needs a new name. */
export function Sticker({ name, bare, className }: { name: string; bare?: boolean; className?: string }) {
  return (
    <img
      src={`/assets/stickers/${name}.svg`}
      alt=""
      loading="lazy"
      draggable={false}
      className={clsx("aspect-square", !bare && "outlined", className)}
    />
  );
}

export function Pattern({
  look,
  className,
  children,
}: {
  look: Backdrop;
  className?: string;
  children?: ReactNode;
}) {
  const tones = { "--tone-a": look.tones[0], "--tone-b": look.tones[1] } as CSSProperties;
  return (
    <div style={tones} className={clsx(`pattern-${look.pattern}`, className)}>
      {children}
    </div>
  );
}
