import { useQuery } from "@tanstack/react-query";
import type { OwnerProof } from "../../../../contract/api/accounts-security.ts";
import { t } from "../../../../contract/words.ts";
import { api, urlOf } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { ConfirmPasswordForm, proofFor } from "../../accounts/index.ts";

export function DownloadDialog({ name, onClose }: { name: string; onClose(): void }) {
  const security = useQuery(apiQuery("GET /api/me/security"));
  async function download(body: OwnerProof) {
    const query = await api("POST /api/admin/backups/:name/pass", { params: { name }, body });
    const href = urlOf("GET /api/admin/backups/:name/file", { params: { name }, query });
    // Unlike going to the address, this leaves the page and its socket as they are.
    Object.assign(document.createElement("a"), { href, download: name }).click();
    onClose();
  }
  return (
    <Dialog
      title={t("Download this backup")}
      description={t(
        "It holds the site's keys and everyone's data, so keep it private. The audit log will say that you took it.",
      )}
      onClose={onClose}
    >
      <Loaded query={security} skeleton={<Skeleton className="h-32 rounded-thumb" />}>
        {(facts) => (
          <ConfirmPasswordForm {...proofFor(facts)} submitLabel={t("Download")} onConfirm={download} />
        )}
      </Loaded>
    </Dialog>
  );
}
