import { Plus } from "lucide-react";
import { useState } from "react";
import type { Track } from "../../../contract/api/music.ts";
import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";
import { whenSignedIn } from "../accounts/index.ts";
import { LinkDialog } from "./LinkDialog.tsx";

export function AddLinkButton({ pasted, onAdded }: { pasted?: string; onAdded?(track: Track): void }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => whenSignedIn(t("Join to add music."), () => setOpen(true))}>
        <Plus /> {pasted ? t("Add this link") : t("Add a link")}
      </Button>
      {isOpen && (
        <LinkDialog pasted={pasted} onSaved={(track) => onAdded?.(track)} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
