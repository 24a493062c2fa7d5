// A column of screens that snaps, for the feeds that are swiped.
import { type ReactNode, type RefObject, useDeferredValue, useLayoutEffect, useRef, useState } from "react";
import { useDebounced } from "../lib/debounced.ts";

/** More is fetched when this few are left. */
const FETCH_AHEAD = 3;
const HEAD_START_MS = 150;

export interface ReelState {
  scroller: RefObject<HTMLDivElement | null>;
  /** The screen in view. After the last item it is the ending. */
  index: number;
  /** The middle of the three screens that are mounted. It follows `index` a moment later. */
  centre: number;
  move(by: number): void;
  onScroll(): void;
}

export function useReel(length: number, onNearEnd: () => void): ReelState {
  const scroller = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState(0);
  // The next screen gets moving first. Making the one after it ready would hold up a slow phone.
  const settled = useDeferredValue(useDebounced(index, HEAD_START_MS));
  const placeInView = ({ scrollTop, clientHeight }: HTMLElement) => Math.round(scrollTop / clientHeight);

  // When items arrive, Chromium snaps again to the screen that it last snapped to. If `move` came in the last frames
  // of a swipe, that is the screen before this one. Scrolling to this one anew corrects its memory.
  const restingAt = useRef<number | null>(null);
  const knownLength = useRef(length);
  useLayoutEffect(() => {
    const { current } = scroller;
    if (current && length > knownLength.current && restingAt.current !== null)
      current.scrollTo({ top: restingAt.current * current.clientHeight });
    knownLength.current = length;
  }, [length]);

  function onScroll() {
    const { current } = scroller;
    if (!current) return;
    const place = placeInView(current);
    restingAt.current = Math.abs(current.scrollTop - place * current.clientHeight) < 1 ? place : null;
    if (place === index) return;
    setIndex(place);
    if (length - place <= FETCH_AHEAD) onNearEnd();
  }

  function move(by: number) {
    const { current } = scroller;
    // The screen that leaves is about to become unreachable, and would take the focus with it.
    if (current?.contains(document.activeElement)) current.closest<HTMLElement>("[role=dialog]")?.focus();
    // At once, not smoothly, so that quick presses each move a whole screen.
    current?.scrollTo({ top: (placeInView(current) + by) * current.clientHeight });
    // The scroll event would come a frame later.
    onScroll();
  }

  return { scroller, index, centre: Math.abs(index - settled) <= 1 ? settled : index, move, onScroll };
}

interface ReelProps<Item> {
  reel: ReelState;
  items: Item[];
  /** Called only for the item in view and its neighbours. */
  screen(item: Item, isCurrent: boolean): ReactNode;
  /** The screen after the last item. */
  ending: ReactNode;
  /** Laid over the column, and scrolled with it. */
  children?: ReactNode;
}

export function Reel<Item extends { id: number }>({
  reel,
  items,
  screen,
  ending,
  children,
}: ReelProps<Item>) {
  const { scroller, index, centre, onScroll } = reel;
  return (
    <div
      ref={scroller}
      onScroll={onScroll}
      className="no-scrollbar relative h-full snap-y snap-mandatory overflow-y-auto overscroll-contain"
    >
      {items.map((item, place) => (
        <div key={item.id} className="relative h-full snap-start snap-always">
          {Math.abs(place - centre) <= 1 && screen(item, place === index)}
        </div>
      ))}
      {/* Keyed, or a browser that had snapped to it would follow it down past the items that then arrive. */}
      <div
        key={items.length}
        inert={index < items.length}
        className="grid h-full snap-start place-items-center p-4"
      >
        {ending}
      </div>
      {children}
    </div>
  );
}
