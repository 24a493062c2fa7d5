import { Code } from "lucide-react";
import { useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { nameFormats } from "../../../../contract/stages.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { LazyEmbedDialog } from "../../sharing/index.ts";

export function EmbedButton({ tournament: { id, formats } }: { tournament: Tournament }) {
  const [isOpen, setOpen] = useState(false);
  const stages = formats.map((format) => nameFormats([format]));
  return (
    <>
      <Button variant="outline" small onClick={() => setOpen(true)}>
        <Code /> {t("Post or embed")}
      </Button>
      {isOpen && <LazyEmbedDialog kind="tournament" id={id} stages={stages} onClose={() => setOpen(false)} />}
    </>
  );
}
