import { useEffect, useState } from "react";

const KEY = "versus:open-dialog";

function takeRemembered(): string | null {
  try {
    const name = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return name;
  } catch {
    return null;
  }
}

let waiting = takeRemembered();

/** For a page that leads on to another, where this dialog is the next step. */
export function openOnArrival(name: string): void {
  waiting = name;
}

/** Whether a dialog is open. One that holds an upload uses this, so that a reload brings both back. */
export function useOpenAcrossReload(name: string): [boolean, (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    if (waiting !== name) return;
    // Only once, though several buttons on a page may lead to the same dialog.
    waiting = null;
    setOpen(true);
  }, [name]);

  useEffect(() => {
    if (!isOpen) return;
    const remember = () => sessionStorage.setItem(KEY, name);
    addEventListener("pagehide", remember);
    return () => removeEventListener("pagehide", remember);
  }, [isOpen, name]);

  return [isOpen, setOpen];
}
