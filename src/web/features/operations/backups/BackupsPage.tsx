import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Backup, BackupStatus } from "../../../../contract/api/operations-backups.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatBytes, formatDateTime } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../../ui/admin/rows.tsx";
import { useAdminAction } from "../../../ui/admin/use-admin-action.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { ErrorPanel } from "../../../ui/States.tsx";
import { Note } from "../../accounts/index.ts";
import { DownloadDialog } from "./DownloadDialog.tsx";

const EMPTY = {
  sticker: "locked",
  title: t("No backups yet"),
  text: t("A backup holds the database, the media and the site's keys."),
};

function Plan({ nextAt, keptDays, place, isEncrypted }: BackupStatus) {
  return (
    <ul className="flex list-disc flex-col gap-1 ps-5 text-muted">
      <li>
        {nextAt
          ? t("One is made each night. The next is due on {time}.", { time: formatDateTime(nextAt) })
          : t("Nightly backups are off.")}
      </li>
      <li>
        {t(
          "Each is kept for {keptDays, plural, one {# day} other {# days}}, and the newest until another replaces it.",
          { keptDays },
        )}
      </li>
      <li>
        {place === "bucket"
          ? t("They go to the backups' bucket.")
          : t(
              "They are on the site's own disk, so keep a copy somewhere else. When room is short, the oldest go sooner.",
            )}
      </li>
      <li>
        {isEncrypted
          ? t("They are encrypted. Only your secret key opens them.")
          : t("They are not encrypted.")}
      </li>
    </ul>
  );
}

function Status(status: BackupStatus) {
  const { isRunning, fault, isOld, place } = status;
  const warning = fault ?? (isOld && t("There has been no backup for two days or more. Make one now."));
  return (
    <>
      {isRunning && <Note>{t("A backup is under way. It goes on if you leave this page.")}</Note>}
      {warning && !isRunning && <ErrorPanel message={warning} />}
      {place && <Plan {...status} />}
    </>
  );
}

function BackupRow({ backup, isOnly }: { backup: Backup; isOnly: boolean }) {
  const { name, bytes, createdAt, isEncrypted } = backup;
  const [isDownloading, setDownloading] = useState(false);
  return (
    <Row
      title={formatDateTime(createdAt)}
      facts={`${formatBytes(bytes)} · ${name}`}
      actions={
        <>
          {isEncrypted && <Badge>{t("Encrypted")}</Badge>}
          <Button small variant="soft" onClick={() => setDownloading(true)}>
            {t("Download")}
          </Button>
          <ConfirmButton
            small
            label={t("Delete")}
            question={t("Delete this backup?")}
            consequence={isOnly ? t("It is the site's only backup.") : t("This can't be undone.")}
            act={() => api("DELETE /api/admin/backups/:name", { params: { name } })}
          />
          {isDownloading && <DownloadDialog name={name} onClose={() => setDownloading(false)} />}
        </>
      }
    />
  );
}

export function BackupsPage() {
  const { data: status } = useQuery(apiQuery("GET /api/admin/backups/status"));
  const backups = useQuery(apiQuery("GET /api/admin/backups"));
  const start = useAdminAction(() => api("POST /api/admin/backups"));
  return (
    <AdminPage
      title={t("Backups")}
      actions={
        status?.place && (
          <Button small busy={start.isPending || status.isRunning} onClick={() => start.mutate()}>
            {t("Back up now")}
          </Button>
        )
      }
    >
      {status && <Status {...status} />}
      <Rows label={t("Backups")} list={backups} empty={EMPTY}>
        {(backup) => <BackupRow key={backup.name} backup={backup} isOnly={backups.data?.length === 1} />}
      </Rows>
    </AdminPage>
  );
}
