import { CircleDollarSign } from "lucide-react";
import type { Person } from "../../../contract/api/accounts.ts";
import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";
import { useTipDialog } from "./use-tip-dialog.tsx";

export function TipButton({ to }: { to: Person }) {
  const { canTip, open, dialog } = useTipDialog(to);
  if (!canTip) return null;
  return (
    <>
      <Button variant="soft" onClick={open}>
        <CircleDollarSign /> {t("Tip")}
      </Button>
      {dialog}
    </>
  );
}
