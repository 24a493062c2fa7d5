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

let openBeforeReload = takeRemembered();

/** Whether a dialog is open. One that holds an upload uses this, so that a reload brings both back. */
export function useOpenAcrossReload(name: string): [boolean, (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    if (openBeforeReload !== name) return;
    // Only once, though several buttons on a page may lead to the same dialog.
    openBeforeReload = null;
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
