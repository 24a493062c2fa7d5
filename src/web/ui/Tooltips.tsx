// One tooltip for the whole page, so that a control asks for it with `data-tip="Words"` and carries none of this code.
import { Tooltip as Radix } from "radix-ui";
import { useEffect, useState } from "react";

const DELAY_MS = 700;
/** Within this long of one tooltip closing, the next opens at once. */
const SKIP_DELAY_MS = 300;
/** Time for the pointer to cross from a control to its tooltip. */
const LINGER_MS = 120;

const tippedAround = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null;

/** The control that the pointer or the keyboard has rested on. */
function useTipped(): HTMLElement | null {
  const [tipped, setTipped] = useState<HTMLElement | null>(null);

  useEffect(() => {
    let wanted: HTMLElement | null = null;
    let isOpen = false;
    let closedAt = Number.NEGATIVE_INFINITY;
    let timer: number | undefined;

    function show(control: HTMLElement | null) {
      clearTimeout(timer);
      if (isOpen && !control) closedAt = performance.now();
      isOpen = control !== null;
      setTipped(control);
    }
    function restOn(control: HTMLElement | null) {
      if (control === wanted) return;
      wanted = control;
      clearTimeout(timer);
      const isBrowsing = isOpen || performance.now() - closedAt < SKIP_DELAY_MS;
      const delay = isBrowsing ? 0 : DELAY_MS;
      timer = window.setTimeout(() => show(control), control ? delay : LINGER_MS);
    }
    function onPointerMove({ target, pointerType }: PointerEvent) {
      if (pointerType === "touch") return;
      if (target instanceof Element && target.closest("[data-tip-bubble]")) clearTimeout(timer);
      else if (isOpen && !tippedAround(target)) leave();
      else restOn(tippedAround(target));
    }
    // Not on `focusin`: a dialog that focuses its own Close button should not explain it.
    function onKeyUp({ key, target }: KeyboardEvent) {
      if (key === "Tab") restOn(tippedAround(target));
    }
    function leave() {
      wanted = null;
      clearTimeout(timer);
      timer = window.setTimeout(() => show(null), LINGER_MS);
    }

    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    addEventListener("pointermove", onPointerMove, options);
    addEventListener("keyup", onKeyUp, options);
    addEventListener("focusout", ({ target }) => target === wanted && leave(), options);
    addEventListener("scroll", () => isOpen && show(null), options);
    for (const press of ["pointerdown", "keydown"]) addEventListener(press, () => show(null), options);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);

  return tipped?.isConnected ? tipped : null;
}

export function Tooltips() {
  const control = useTipped();
  if (!control) return null;
  const { top, left, width, height } = control.getBoundingClientRect();
  return (
    <Radix.Provider>
      <Radix.Root open key={`${top} ${left}`}>
        <Radix.Trigger asChild>
          <span className="pointer-events-none fixed" style={{ top, left, width, height }} />
        </Radix.Trigger>
        <Radix.Portal container={document.fullscreenElement}>
          <Radix.Content
            data-tip-bubble
            sideOffset={6}
            collisionPadding={8}
            className="z-60 max-w-64 animate-appear rounded-badge bg-ink px-2.5 py-1.5 text-sm font-semibold text-white ring-1 ring-white/25 wrap-anywhere"
          >
            {control.dataset.tip}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
