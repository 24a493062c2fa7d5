import { FileUp } from "lucide-react";
import { useRef, useState } from "react";
import type { Roster, RosterReport, Tournament } from "../../../../contract/api/tournaments.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { api } from "../../../lib/api.ts";
import { plural } from "../../../lib/format.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { useTournamentChange } from "../queries.ts";

/** As bytes, since the server works out the encoding. One byte past the limit is enough to be refused. */
async function toRoster(source: string | File): Promise<Roster> {
  if (typeof source === "string") return { text: source };
  const bytes = new Uint8Array(await source.slice(0, TOURNAMENT_LIMITS.rosterBytes + 1).arrayBuffer());
  return { file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function Names({ title, usernames }: { title: string; usernames: string[] }) {
  return (
    <div>
      <p className="font-extrabold">{title}</p>
      <p className="text-sm text-muted wrap-anywhere">
        {usernames.map((username) => `@${username}`).join(", ")}
      </p>
    </div>
  );
}

function Report({ invited, alreadyListed, unmatched }: RosterReport) {
  return (
    <>
      <Names title={`${plural(invited.length, "person", "people")} invited`} usernames={invited} />
      {alreadyListed.length > 0 && (
        <Names title={`${alreadyListed.length} already on the list, or judging`} usernames={alreadyListed} />
      )}
      {unmatched.length > 0 && (
        <div className="flex flex-col gap-1 rounded-badge bg-fire-tint p-3 text-fire-text">
          <p className="font-extrabold">{plural(unmatched.length, "line")} matched nobody</p>
          <ul className="text-sm wrap-anywhere">
            {unmatched.map(({ line, text }) => (
              <li key={`${line}:${text}`}>
                Line {line}: <bdi>{text}</bdi>
              </li>
            ))}
          </ul>
          <p className="text-sm">
            Check the spelling, or ask them to sign up. Sending a roster again invites nobody twice.
          </p>
        </div>
      )}
    </>
  );
}

export function RosterDialog({ tournament: { id }, onClose }: { tournament: Tournament; onClose(): void }) {
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const invite = useTournamentChange(async (source: string | File) =>
    api("POST /api/tournaments/:id/roster", { params: { id }, body: await toRoster(source) }),
  );

  return (
    <Dialog
      title="Invite people"
      description="Each gets an invitation, and has a place once they accept."
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={() => invite.mutate(text)} error={invite.error} fields={["text"]}>
        <TextField
          name="text"
          label="Roster"
          rows={6}
          placeholder={"@ana\n@ben"}
          hint="Usernames, or cells pasted from a spreadsheet. Other columns are ignored."
          value={text}
          onChange={setText}
        />
        <div className="flex flex-wrap gap-2 *:flex-1">
          <Button type="submit" busy={invite.isPending}>
            Send invitations
          </Button>
          <Button variant="soft" onClick={() => picker.current?.click()}>
            <FileUp /> Invite from a CSV
          </Button>
        </div>
        <input
          ref={picker}
          type="file"
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) invite.mutate(file);
            target.value = "";
          }}
        />
        <div role="status" className="flex flex-col gap-3 rounded-thumb bg-surface p-3 empty:sr-only">
          {invite.data && <Report {...invite.data} />}
        </div>
      </Form>
    </Dialog>
  );
}
