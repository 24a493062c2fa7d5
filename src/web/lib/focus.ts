// Keeps a keyboard user's place when what they pressed goes away.
import { useEffect, useRef, useState } from "react";
import { useLocation } from "react-router";

const focusContent = () => document.querySelector("main")?.focus({ preventScroll: true });

/** The button of the menu that had the focus last. A menu's items close with it, so this stands in for them. */
let menuButtonId: string | null | undefined;
addEventListener("focusin", ({ target }) => {
  menuButtonId =
    target instanceof Element ? target.closest("[role=menu]")?.getAttribute("aria-labelledby") : null;
});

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
