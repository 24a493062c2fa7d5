// When the focused control leaves the page, as a wizard's step or a file chooser does, the browser drops the focus.
// This hands it to the control that took its place, so that no screen has to.
import { useEffect } from "react";
import { focusContent, tabStopsIn } from "./focus.ts";

/** A dialog or a new page places the focus itself within this time, and knows better. */
const GRACE_MS = 80;

/** What had the focus last outside dialogs and menus. */
interface Opener {
  element: Element;
  path: string;
  removal?: MutationRecord;
}

function controlNear({ target, previousSibling }: MutationRecord): HTMLElement | undefined {
  if (!(target instanceof Element) || !target.isConnected) return undefined;
  const region = target.closest("[role=dialog], main, body") ?? target;
  const controls = tabStopsIn(region);
  const before = previousSibling?.isConnected ? previousSibling : null;
  const isPastGap = (control: HTMLElement) =>
    !before?.contains(control) &&
    (before ?? target).compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  const inPlace = controls.filter((control) => target.contains(control));
  return inPlace.find(isPastGap) ?? inPlace.at(-1) ?? controls.find(isPastGap) ?? controls.at(-1);
}

const removalOf = (element: Element, changes: MutationRecord[]) =>
  changes.find(({ removedNodes }) => [...removedNodes].some((node) => node.contains(element)));

function rescueAfterControl(removal: MutationRecord): void {
  // An open dialog takes a dropped focus for itself, which sends the reader back to its top.
  const holder = document.activeElement;
  if (holder?.matches("body, [role=dialog]") && holder.contains(removal.target))
    controlNear(removal)?.focus();
}

/** A dialog or a menu has no place in the page, so that of its opener counts, such as a row that it deleted. */
function rescueAfterLayer(opener: Opener | undefined): void {
  if (!document.activeElement?.matches("body, main")) return;
  const control = opener?.path === location.pathname && opener.removal && controlNear(opener.removal);
  if (control) control.focus();
  else focusContent();
}

/** Only while the keyboard is in use: after a tap, a focused field would raise a phone's keys. */
export function useFocusRescue(): void {
  useEffect(() => {
    let focused: Element | null = null;
    let opener: Opener | undefined;

    const watcher = new MutationObserver((changes) => {
      // A dialog and its opener can go in either order.
      if (opener && opener.element !== focused && !opener.element.isConnected && !opener.removal) {
        opener.removal = removalOf(opener.element, changes);
        if (opener.removal) setTimeout(rescueAfterLayer, GRACE_MS, opener);
      }
      if (!focused || focused.isConnected) return;
      const removal = removalOf(focused, changes);
      focused = null;
      if (removal?.target === document.body) setTimeout(rescueAfterLayer, GRACE_MS, opener);
      else if (removal) setTimeout(rescueAfterControl, GRACE_MS, removal);
    });

    function noteFocus() {
      focused = document.activeElement;
      if (focused && !focused.closest("[role=dialog], [role=menu]"))
        opener = { element: focused, path: location.pathname };
    }
    function startWatching({ key }: KeyboardEvent) {
      if (key !== "Tab") return;
      noteFocus();
      watcher.observe(document.body, { childList: true, subtree: true });
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("focusin", noteFocus, options);
    addEventListener("keyup", startWatching, options);
    addEventListener("pointerdown", () => watcher.disconnect(), options);
    return () => {
      listening.abort();
      watcher.disconnect();
    };
  }, []);
}
