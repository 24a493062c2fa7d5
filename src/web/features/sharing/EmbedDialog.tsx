import { useQuery } from "@tanstack/react-query";
import { Copy, Download } from "lucide-react";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { copyText } from "../../lib/clipboard.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button, buttonClass } from "../../ui/Button.tsx";
import { Chips } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";

interface EmbedDialogProps {
  kind: "battle" | "tournament";
  id: number;
  /** The names of a tournament's stages. */
  stages?: string[];
  onClose(): void;
}

export function EmbedDialog({ kind, id, stages = [], onClose }: EmbedDialogProps) {
  const [stage, setStage] = useState("");
  // Browsers keep a picture for minutes, and a result may be seconds old.
  const [openedAt] = useState(Date.now);
  const ofStage = stage && `stage=${stage}`;
  const embed = useQuery(apiQuery("GET /api/oembed", { query: { url: `/embed/${kind}/${id}?${ofStage}` } }));
  const picture = `/api/${kind}s/${id}/picture.jpg?shape=square&v=${openedAt}&${ofStage}`;
  const options = [
    { value: "", label: t("Latest") },
    ...stages.map((label, index) => ({ value: `${index + 1}`, label })),
  ];

  return (
    <Dialog title={t("Post or embed")} onClose={onClose}>
      {stages.length > 1 && <Chips label={t("Stage")} value={stage} options={options} onChange={setStage} />}
      <img
        src={picture}
        alt={t("The picture to post")}
        className="h-56 w-full rounded-thumb bg-ink object-contain"
      />
      <a href={picture} download={`${kind}-${id}.jpg`} className={buttonClass({ variant: "outline" })}>
        <Download /> {t("Save the picture")}
      </a>
      <p className="text-sm text-muted">
        {t("Or paste this into any website. It stays up to date by itself.")}
      </p>
      <Loaded query={embed} skeleton={<Skeleton className="h-36" />}>
        {({ html }) => (
          <>
            <code className="rounded-thumb bg-surface p-3 text-xs wrap-anywhere select-all">{html}</code>
            <Button onClick={() => copyText(html)}>
              <Copy /> {t("Copy the code")}
            </Button>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
