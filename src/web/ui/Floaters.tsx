import { type CSSProperties, useRef, useState } from "react";
import { useReducedMotion } from "../lib/media-query.ts";
import { Sticker } from "./Sticker.tsx";

/** A crowd can send thousands. A few of each kind per update show the mood and leave the picture visible. */
export const MAX_PER_UPDATE = 3;
const MAX_ON_SCREEN = 36;

export type Floater<What> = What & {
  id: number;
  /** From 0 to 1, across and up the area where emoji may start. */
  x: number;
  y: number;
};

/** The emoji now in the air. Each stays for `seconds`. */
export function useFloaters<What>(seconds: number) {
  const [floaters, setFloaters] = useState<Floater<What>[]>([]);
  const nextId = useRef(0);
  const reducedMotion = useReducedMotion();

  function launch(what: What) {
    if (reducedMotion) return;
    const floater = { ...what, id: nextId.current++, x: Math.random(), y: Math.random() };
    setFloaters((current) => [...current.slice(1 - MAX_ON_SCREEN), floater]);
    const remove = () => setFloaters((current) => current.filter((other) => other !== floater));
    setTimeout(remove, seconds * 1000);
  }

  return { floaters, launch };
}

interface FloatingStickerProps {
  reaction: string;
  sticker: string;
  seconds: number;
  start: CSSProperties;
}

export function FloatingSticker({ reaction, sticker, seconds, start }: FloatingStickerProps) {
  return (
    <span
      data-reaction={reaction}
      className="absolute w-9 animate-float lg:w-11"
      style={{ ...start, animationDuration: `${seconds}s` }}
    >
      <Sticker name={sticker} bare className="w-full" />
    </span>
  );
}
