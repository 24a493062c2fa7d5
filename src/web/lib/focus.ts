// Keeps a keyboard user's place when what they pressed goes away.
import { useEffect, useRef, useState } from "react";
import { useLocation } from "react-router";

export const focusContent = () => document.querySelector("main")?.focus({ preventScroll: true });

const CONTROLS =
  ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'])";

/** Tab enters a group of radio buttons at the chosen one. */
function isPassedOver(control: HTMLElement): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== "radio" || control.checked) return false;
  return [...document.getElementsByName(control.name)].some((radio) => radio.matches(":checked"));
}

export function tabStopsIn(region: Element): HTMLElement[] {
  return [...region.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0 && !isPassedOver(control),
  );
}

/**
 * For a dialog's `onOpenAutoFocus`. Its first control may come late, as a file chooser or a fetched form does,
 * so the focus follows whichever is first until the reader does something.
 */
export function focusFirstControl(event: Event): void {
  const dialog = event.target as HTMLElement;
  let placed: HTMLElement | undefined;
  function place() {
    const first = tabStopsIn(dialog).find((control) => !control.matches("a")) ?? dialog;
    if (first === placed) return;
    placed = first;
    first.focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
  }
  const watcher = new MutationObserver(() => {
    if (document.activeElement === placed) place();
    else watcher.disconnect();
  });

  event.preventDefault();
  place();
  watcher.observe(dialog, { childList: true, subtree: true });
  for (const use of ["keydown", "pointerdown", "click", "input"])
    dialog.addEventListener(use, () => watcher.disconnect(), { capture: true, once: true });
}

/** The button of the menu that had the focus last. A menu's items close with it, so this stands in for them. */
let menuButtonId: string | null | undefined;

export function followMenuFocus(): void {
  addEventListener("focusin", ({ target }) => {
    menuButtonId =
      target instanceof Element ? target.closest("[role=menu]")?.getAttribute("aria-labelledby") : null;
  });
}

const findOpener = () =>
  menuButtonId ? document.getElementById(menuButtonId) : (document.activeElement as HTMLElement | null);

/** For a dialog's `onCloseAutoFocus`: back to what opened it, or else to the page. */
export function useReturnFocus(): (event: Event) => void {
  const [opener] = useState(findOpener);
  return (event) => {
    event.preventDefault();
    if (opener?.isConnected && opener !== document.body) opener.focus({ preventScroll: true });
    else if (document.activeElement === document.body) focusContent();
  };
}

/** Following a link starts the reader at the new page's content, unless that page has placed the focus itself. */
export function useFocusOnNewPage(): void {
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (document.activeElement?.matches("body, a:not(main a)")) focusContent();
  }, [pathname]);
}
