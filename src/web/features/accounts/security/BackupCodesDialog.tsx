import { Copy, Download } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { siteName } from "../../../lib/site-name.ts";
import { Button, buttonClass } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";

export function BackupCodesDialog({ codes, onClose }: { codes: string[]; onClose(): void }) {
  const readable = codes.map((code) => `${code.slice(0, 5)}-${code.slice(5)}`);
  const text = `${t("{siteName} backup codes for {host}. Each works once.\n\n{codes}", { siteName: siteName.get(), host: location.host, codes: readable.join("\n") })}
`;

  return (
    <Dialog
      title={t("Save your backup codes")}
      description={t("If you lose your app, each of these signs you in once. They won't be shown again.")}
      holdsWork
      onClose={onClose}
    >
      <ul className="grid grid-cols-2 gap-2 rounded-thumb bg-surface p-4 text-center font-mono">
        {readable.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <Button variant="soft" onClick={() => copyText(text, t("Backup codes copied to clipboard."))}>
          <Copy /> {t("Copy")}
        </Button>
        <a
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          download="versus-backup-codes.txt"
          className={buttonClass({ variant: "soft" })}
        >
          <Download /> {t("Download")}
        </a>
      </div>
      <Button onClick={onClose}>{t("I've saved them")}</Button>
    </Dialog>
  );
}
