import { Copy, ExternalLink } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { putOnClipboard } from "../../../lib/clipboard.ts";
import { toast } from "../../../lib/toast.ts";
import { IconButton, iconButtonClass } from "../../../ui/Button.tsx";

/** A labelled address, to copy or to open in a new tab. */
export function Address({ label, url, shown = url }: { label: string; url: string; shown?: string }) {
  const copy = () =>
    putOnClipboard(url).then(
      () => toast({ title: t("Copied!"), description: t("{label} copied to clipboard", { label }) }),
      () =>
        toast({ title: t("Copy Failed"), description: t("Could not copy to clipboard"), destructive: true }),
    );
  return (
    <div className="flex items-center gap-2">
      <p className="me-auto min-w-0">
        <span className="block font-bold first-letter:uppercase">{label}</span>
        <code className="text-sm text-muted wrap-anywhere">{shown}</code>
      </p>
      <IconButton icon={Copy} label={t("Copy {label}", { label })} small onClick={copy} />
      <a
        href={url}
        target="_blank"
        rel="noreferrer"
        aria-label={t("Open {label}", { label })}
        className={iconButtonClass({ small: true })}
      >
        <ExternalLink />
      </a>
    </div>
  );
}
