import { Radio } from "lucide-react";
import type { ComponentProps } from "react";
import { t } from "../../../contract/words.ts";
import { useFeatures } from "../../lib/features.tsx";
import { Button } from "../../ui/Button.tsx";
import { useGoLive } from "./use-go-live.tsx";

export function GoLiveButton({
  battleId,
  children = t("Go Live"),
  ...button
}: ComponentProps<typeof Button> & { battleId?: number }) {
  const { open, dialog } = useGoLive(battleId);
  if (!useFeatures().live) return null;
  return (
    <>
      <Button {...button} onClick={open}>
        <Radio /> {children}
      </Button>
      {dialog}
    </>
  );
}
