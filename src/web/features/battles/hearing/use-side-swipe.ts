import { type ComponentProps, type PointerEvent, useRef } from "react";

const SWIPE_PX = 48;

/** Props for a frame whose panes follow a finger sideways, by `--drag`. Upward swipes are left to the page. */
export function useSideSwipe(onSwipe: (by: 1 | -1) => void): ComponentProps<"div"> {
  const startX = useRef<number | null>(null);

  function letGo({ currentTarget }: PointerEvent<HTMLElement>) {
    startX.current = null;
    currentTarget.style.removeProperty("--drag");
    currentTarget.style.removeProperty("--glide");
  }

  return {
    onPointerDown({ pointerType, currentTarget, target, clientX }) {
      // Events also arrive from the menus opened from here.
      const isOnPicture =
        target instanceof Element && currentTarget.contains(target) && !target.matches("input");
      startX.current = pointerType !== "mouse" && isOnPicture ? clientX : null;
    },
    onPointerMove({ currentTarget, clientX }) {
      if (startX.current === null) return;
      currentTarget.style.setProperty("--drag", `${clientX - startX.current}px`);
      currentTarget.style.setProperty("--glide", "0s");
    },
    onPointerUp(event) {
      const moved = event.clientX - (startX.current ?? event.clientX);
      letGo(event);
      if (Math.abs(moved) >= SWIPE_PX) onSwipe(moved < 0 ? 1 : -1);
    },
    onPointerCancel: letGo,
  };
}
