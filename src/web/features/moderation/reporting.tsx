// Every Report control opens the one dialog that the shell shows.
import { Flag } from "lucide-react";
import type { ComponentProps } from "react";
import { t } from "../../../contract/words.ts";
import { IconButton } from "../../ui/Button.tsx";
import { MenuItem } from "../../ui/Menu.tsx";
import { useMe, whenSignedIn } from "../accounts/index.ts";
import { type ReportTarget, reportRequest } from "./report-request.ts";

export const startReport = ({ kind, id }: ReportTarget) =>
  whenSignedIn(t("Join to report this."), () => reportRequest.set({ kind, id }));

interface ReportButtonProps
  extends ReportTarget,
    Pick<ComponentProps<typeof IconButton>, "label" | "variant" | "small" | "className"> {
  /** They are not offered it. Undefined where the reader may not know who it is. */
  authorId: number | undefined;
}

export function ReportButton({ kind, id, authorId, variant = "plain", ...look }: ReportButtonProps) {
  const me = useMe();
  if (me && me.id === authorId) return null;
  return <IconButton icon={Flag} variant={variant} onClick={() => startReport({ kind, id })} {...look} />;
}

export function ReportMenuItem(target: ReportTarget) {
  return (
    <MenuItem icon={Flag} onSelect={() => startReport(target)}>
      {t("Report")}
    </MenuItem>
  );
}
