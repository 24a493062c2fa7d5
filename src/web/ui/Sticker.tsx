import { clsx } from "clsx";
import type { CSSProperties, ReactNode } from "react";
import type { Backdrop } from "../../contract/arena-looks.ts";

const FOLDER = "../../../assets/stickers";
const urls = import.meta.glob<string>("../../../assets/stickers/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

/** `name` is a file in assets/stickers. */
export function Sticker({ name, bare, className }: { name: string; bare?: boolean; className?: string }) {
  return (
    <img
      src={urls[`${FOLDER}/${name}.svg`]}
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
