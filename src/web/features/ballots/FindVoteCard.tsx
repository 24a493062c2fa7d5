import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, FileUp } from "lucide-react";
import { useRef, useState } from "react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import {
  MAX_RECEIPT_FILE_BYTES,
  readReceiptCode,
  readReceiptFile,
} from "../../../contract/ballots/receipts.ts";
import { t } from "../../../contract/words.ts";
import { faultOf } from "../../lib/download.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button, buttonClass } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { TextField } from "../../ui/Field.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { receiptsDownload } from "../battles/index.ts";
import { Findings } from "./Findings.tsx";

async function openReceipts(file: File) {
  const start = file.slice(0, MAX_RECEIPT_FILE_BYTES + 1);
  return readReceiptFile(new Uint8Array(await start.arrayBuffer()));
}

function useOwnReceipts({ id, myVote }: Battle) {
  const receipts = apiQuery("GET /api/battles/:id/receipts", { params: { id } });
  // A vote in a later round adds one, so they are fetched on each visit.
  return useQuery({ ...receipts, enabled: myVote !== null, refetchOnMount: "always" });
}

/** Looks for what was typed, or else for an opened file's receipts, or else for the reader's own. */
export function FindVoteCard({ battle, revision }: { battle: Battle; revision: number }) {
  const [typed, setTyped] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const opened = useMutation({ mutationFn: openReceipts, onMutate: () => setTyped("") });
  const own = useOwnReceipts(battle);

  const receipt = readReceiptCode(typed);
  const signed = opened.isIdle ? own : opened;
  const isTyping = typed.trim() !== "";
  const typedClaims = receipt ? [{ receipt }] : [];
  const claims = isTyping ? typedClaims : (signed.data ?? []);

  return (
    <Card title={t("Find your vote")}>
      <TextField
        name="receipt"
        label={t("Receipt")}
        hint={t("The search happens here: what you type or open isn't sent anywhere.")}
        placeholder={t("XXXX-XXXX-XXXX-XXXX")}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        value={typed}
        onChange={(text) => {
          setTyped(text);
          opened.reset();
        }}
      />
      <div role="status" className="flex flex-col gap-2 empty:sr-only">
        {isTyping && !receipt && <p className="text-muted">{t("A receipt has 16 letters and digits.")}</p>}
        {claims.length > 0 && <Findings battle={battle} revision={revision} claims={claims} />}
      </div>
      {!isTyping && signed.error && <ErrorPanel message={faultOf(signed.error)} />}
      <div className="flex flex-wrap gap-2">
        <Button variant="soft" small onClick={() => picker.current?.click()}>
          <FileUp />
          {t("Open a receipt file")}
        </Button>
        {battle.myVote && (
          <a {...receiptsDownload(battle)} className={buttonClass({ variant: "soft", small: true })}>
            <Download />
            {t("Download signed receipt")}
          </a>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) opened.mutate(file);
          target.value = "";
        }}
      />
    </Card>
  );
}
