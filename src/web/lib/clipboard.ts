import { t } from "../../contract/words.ts";
import { servedFacts } from "./hydration.ts";
import { toast } from "./toast.ts";

/** For pages served over plain HTTP, such as to a phone on the same network, which get no Clipboard API. */
function copyBySelection(text: string): void {
  const onCopy = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", onCopy);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", onCopy);
  if (!copied) throw new Error("The browser refused to copy.");
}

export async function putOnClipboard(text: string): Promise<void> {
  if (navigator.clipboard) await navigator.clipboard.writeText(text);
  else copyBySelection(text);
}

export async function copyText(text: string, description = t("Text copied to clipboard.")): Promise<void> {
  try {
    await putOnClipboard(text);
    toast({ title: t("Copied"), description });
  } catch {
    toast({
      title: t("Copy Failed"),
      description: t("Unable to copy text to clipboard."),
      destructive: true,
    });
  }
}

export const hasShareSheet = () =>
  !servedFacts() && "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** Opens the phone's share sheet, or else copies the link. */
export async function shareLink(path: string, title: string): Promise<void> {
  const url = new URL(path, location.origin).href;
  if (!hasShareSheet()) return copyText(url, t("Link copied to clipboard."));
  // Closing the sheet rejects, and is no failure.
  await navigator.share({ title, url }).catch(() => {});
}
