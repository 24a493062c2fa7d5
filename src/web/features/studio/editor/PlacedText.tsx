// A text on the preview. It is drawn by the code that the site renders it with.

import { clsx } from "clsx";
import {
  type KeyboardEvent,
  type PointerEvent,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Size } from "../../../../contract/edits.ts";
import { drawText, setText, TEXT_WEIGHT } from "../../../../contract/lettering.ts";
import { cleanText } from "../../../../contract/text.ts";
import { t } from "../../../../contract/words.ts";
import { clamp } from "../../../lib/clamp.ts";
import type { Text } from "../draft/model.ts";
import { rounded } from "../draft/timeline.ts";

// not-text: CSS
const FAMILIES = '"Figtree Variable", system-ui, sans-serif';
/** The layout is the same at any size. */
const DRAWN_SIDE = 720;
/** In shares of the frame. */
const STEP = 0.01;
const SNAP = 0.02;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const snapped = (share: number) => (Math.abs(share - 0.5) < SNAP ? 0.5 : share);

/** A canvas doesn't wait for a font, so this changes once the letters of these words have come. */
function useLoadedFor(words: string): string {
  const [loadedFor, setLoadedFor] = useState("");
  useEffect(() => {
    const note = () => setLoadedFor(words);
    // not-text: CSS
    document.fonts.load(`${TEXT_WEIGHT} 1em ${FAMILIES}`, words).then(note, note);
  }, [words]);
  return loadedFor;
}

interface PlacedTextProps {
  text: Text;
  frame: Size;
  isSelected: boolean;
  onSelect(): void;
  onMove(place: { x: number; y: number }): void;
}

export function PlacedText({ text, frame, isSelected, onSelect, onMove }: PlacedTextProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const grip = useRef<{ x: number; y: number }>(undefined);
  const words = cleanText(text.text) || t("Your text");
  const loadedFor = useLoadedFor(words);
  const scale = DRAWN_SIDE / Math.min(frame.width, frame.height);
  const [width, height] = [frame.width * scale, frame.height * scale];

  // biome-ignore lint/correctness/useExhaustiveDependencies: a font that has come is a reason to measure again
  const set = useMemo(() => {
    const ruler = document.createElement("canvas").getContext("2d");
    return ruler && setText(ruler, { ...text, text: words }, { width, height }, FAMILIES);
  }, [text, words, width, height, loadedFor]);

  useLayoutEffect(() => {
    if (!canvas.current || !set) return;
    const pen = Object.assign(canvas.current, { width: set.box.width, height: set.box.height }).getContext(
      "2d",
    );
    if (pen) drawText(pen, set);
  }, [set]);

  if (!set) return null;
  const [across, down] = [set.box.width / width, set.box.height / height];
  const [left, top] = [set.box.left / width, set.box.top / height];
  const middle = { x: clamp(text.x, across / 2, 1 - across / 2), y: clamp(text.y, down / 2, 1 - down / 2) };
  const moveTo = (x: number, y: number) => onMove({ x: rounded(clamp(x, 0, 1)), y: rounded(clamp(y, 0, 1)) });

  function pointerIn({ currentTarget, clientX, clientY }: PointerEvent) {
    const area = (currentTarget.parentElement ?? currentTarget).getBoundingClientRect();
    return { x: (clientX - area.left) / area.width, y: (clientY - area.top) / area.height };
  }
  function grab(event: PointerEvent) {
    const { x, y } = pointerIn(event);
    grip.current = { x: x - middle.x, y: y - middle.y };
    event.currentTarget.setPointerCapture(event.pointerId);
    onSelect();
  }
  function drag(event: PointerEvent) {
    const { x, y } = pointerIn(event);
    if (grip.current) moveTo(snapped(x - grip.current.x), snapped(y - grip.current.y));
  }
  function nudge(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? STEP * 10 : STEP;
    moveTo(middle.x + arrow[0] * step, middle.y + arrow[1] * step);
  }

  return (
    <button
      type="button"
      aria-label={t("Move “{words}” by dragging, or with the arrow keys", { words })}
      className={clsx(
        "absolute cursor-move! touch-none rounded-badge",
        isSelected && "outline-1 outline-dashed outline-white",
        !text.text.trim() && "opacity-60",
      )}
      style={{
        left: `${left * 100}%`,
        top: `${top * 100}%`,
        width: `${across * 100}%`,
        height: `${down * 100}%`,
      }}
      onClick={onSelect}
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        grip.current = undefined;
      }}
      onKeyDown={nudge}
    >
      <canvas ref={canvas} className="size-full" />
    </button>
  );
}
