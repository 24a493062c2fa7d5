import { useMutation } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { useRef, useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { RosterReview, type RosterSource } from "./RosterReview.tsx";

/** As bytes, since the server works out the encoding. One byte past the limit is enough to be refused. */
async function toSource(given: string | File): Promise<RosterSource> {
  if (typeof given === "string") return { text: given };
  const bytes = new Uint8Array(await given.slice(0, TOURNAMENT_LIMITS.rosterBytes + 1).arrayBuffer());
  const file = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { file, language: navigator.language.match(/^[a-z]{2,3}(-[A-Z]{2}\b)?/)?.[0] };
}

export function RosterDialog({ tournament: { id }, onClose }: { tournament: Tournament; onClose(): void }) {
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const read = useMutation({
    async mutationFn(given: string | File) {
      const source = await toSource(given);
      const first = await api("POST /api/tournaments/:id/roster/preview", { params: { id }, body: source });
      return { source, first };
    },
  });

  return (
    <Dialog
      title={t("Invite people")}
      description={t("Each gets an invitation, and has a place once they accept.")}
      holdsWork
      onClose={onClose}
    >
      {read.data ? (
        <RosterReview id={id} {...read.data} onBack={read.reset} onClose={onClose} />
      ) : (
        <Form onSubmit={() => read.mutate(text)} error={read.error} fields={["text"]}>
          <TextField
            name="text"
            label={t("Roster")}
            rows={6}
            placeholder={t("@ana\n@ben")}
            hint={t(
              "Usernames, or cells pasted from a spreadsheet. You check who was found before anyone is invited.",
            )}
            value={text}
            onChange={setText}
          />
          <div className="flex flex-wrap gap-2 *:flex-1">
            <Button type="submit" busy={read.isPending}>
              {t("Find people")}
            </Button>
            <Button variant="soft" onClick={() => picker.current?.click()}>
              <FileUp /> {t("Open CSV or Excel")}
            </Button>
          </div>
          <input
            ref={picker}
            type="file"
            accept=".csv,.tsv,.txt,.xlsx,text/csv,text/plain"
            hidden
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) read.mutate(file);
              target.value = "";
            }}
          />
        </Form>
      )}
    </Dialog>
  );
}
