import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { BUDGETS } from "../../../contract/budgets.ts";
import { t } from "../../../contract/words.ts";
import { api, reasonOf, urlOf } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { Note } from "../accounts/index.ts";

/** The browser saves the archive as it arrives, but can't show a refusal, so that is asked for first. */
async function startDownload(): Promise<void> {
  await api("GET /api/me/export/allowance");
  Object.assign(document.createElement("a"), { href: urlOf("GET /api/me/export"), download: "" }).click();
}

export function ExportCard() {
  const download = useMutation({ mutationFn: startDownload });
  return (
    <Card title={t("Download everything")}>
      <p>
        {t(
          "One ZIP file with your profile, posts, comments, messages, battles, votes and credits as JSON, and the videos, photos and sounds that you uploaded.",
        )}
      </p>
      {download.error && <ErrorPanel message={reasonOf(download.error)} />}
      {download.isSuccess && (
        <Note>{t("Your download has started. It holds your messages, so keep it safe.")}</Note>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button busy={download.isPending} onClick={() => download.mutate()}>
          <Download /> {t("Download my data")}
        </Button>
        <p className="text-sm text-muted">
          {t("Up to {count, plural, one {# time} other {# times}} an hour.", {
            count: BUDGETS.dataExport.points,
          })}
        </p>
      </div>
    </Card>
  );
}
