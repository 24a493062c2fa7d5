// When the focused control leaves the page, as a wizard's step or a file chooser does, the browser drops the focus.
// This hands it to the control that took its place, so that no screen has to.
import { useEffect } from "react";

const CONTROLS =
  ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'])";
/** A dialog or a new page places the focus itself within this time, and knows better. */
const GRACE_MS = 80;

function controlNear({ target, previousSibling }: MutationRecord): HTMLElement | undefined {
  if (!(target instanceof Element) || !target.isConnected) return undefined;
  const region = target.closest("[role=dialog], main, body") ?? target;
  const controls = [...region.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0,
  );
  const before = previousSibling?.isConnected ? previousSibling : null;
  const isPastGap = (control: HTMLElement) =>
    !before?.contains(control) &&
    (before ?? target).compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  const inPlace = controls.filter((control) => target.contains(control));
  return inPlace.find(isPastGap) ?? inPlace.at(-1) ?? controls.find(isPastGap) ?? controls.at(-1);
}

/** Only while the keyboard is in use: after a tap, a focused field would raise a phone's keys. */
export function useFocusRescue(): void {
  useEffect(() => {
    let focused: Element | null = null;

    const watcher = new MutationObserver((changes) => {
      if (!focused || focused.isConnected) return;
      const removal = changes.find(({ removedNodes }) =>
        [...removedNodes].some((node) => node.contains(focused)),
      );
      focused = null;
      setTimeout(() => {
        // An open dialog takes a dropped focus for itself, which sends the reader back to its top.
        const isDropped = document.activeElement?.matches("body, [role=dialog]");
        if (removal && isDropped && document.activeElement?.contains(removal.target))
          controlNear(removal)?.focus();
      }, GRACE_MS);
    });

    function noteFocus() {
      focused = document.activeElement;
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
