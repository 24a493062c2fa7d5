import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Roster, RosterPreview } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { rich } from "../../../lib/rich.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Form, SelectField } from "../../../ui/Field.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";

export type RosterSource = Partial<Pick<Roster, "text" | "file" | "language">>;
type Choice = Pick<Roster, "sheet" | "column">;

const REASONS = {
  no_account: t("nobody to invite has this username"),
  not_a_username: t("not a username"),
  email: t("an email address"),
  empty: t("no username given"),
};
const UNCHOSEN = { value: 0, label: t("Choose...") };

function columnOptions({ columns, column }: RosterPreview): { value: number | "all"; label: string }[] {
  const options = columns
    .filter(({ holdsEmails }) => !holdsEmails)
    .map(({ number, heading, samples }) => ({
      value: number,
      label: `${heading || t("Column {number}", { number })}: ${samples.join(", ")}`,
    }));
  return [
    ...(column ? [] : [UNCHOSEN]),
    ...options,
    ...(options.length > 1 ? [{ value: "all" as const, label: t("Every column") }] : []),
  ];
}

function Matched({ matched }: RosterPreview) {
  return (
    <ul aria-label={t("People found")} className="flex flex-col gap-2 empty:hidden">
      {matched.map(({ user, line, isListed }) => (
        <li key={user.id} className="flex items-center gap-3">
          <Avatar person={user} />
          <div className="flex min-w-0 flex-1 flex-col">
            <PersonName person={user} />
            <span className="truncate text-sm text-muted">@{user.username}</span>
          </div>
          <span className="text-sm text-muted">
            {isListed ? t("Already listed") : t("Line {line}", { line })}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Unmatched({ unmatched }: RosterPreview) {
  if (unmatched.length === 0) return null;
  return (
    <div className="flex flex-col gap-1 rounded-thumb bg-warning-tint p-3 text-warning">
      <p className="font-extrabold">
        {t("{count, plural, one {# entry} other {# entries}} matched nobody", { count: unmatched.length })}
      </p>
      <ul className="text-sm wrap-anywhere">
        {unmatched.map(({ line, text, reason }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line can hold the same text twice, and none moves
          <li key={index}>
            {rich("Line {line}: <bdi>{text}</bdi> ({reason})", {
              line,
              bdi: <bdi />,
              text,
              reason: REASONS[reason],
            })}
          </li>
        ))}
      </ul>
      <p className="text-sm">
        {t("Check the spelling, or ask them to sign up. Sending a roster again invites nobody twice.")}
      </p>
    </div>
  );
}

interface RosterReviewProps {
  id: number;
  source: RosterSource;
  /** What was read before the host chose anything. */
  first: RosterPreview;
  onBack(): void;
  onClose(): void;
}

export function RosterReview({ id, source, first, onBack, onClose }: RosterReviewProps) {
  const [{ preview, sheet }, setShown] = useState<Choice & { preview: RosterPreview }>({ preview: first });
  const choose = useMutation({
    mutationFn: (choice: Choice) =>
      api("POST /api/tournaments/:id/roster/preview", { params: { id }, body: { ...source, ...choice } }),
    onSuccess: (next, choice) => setShown({ ...choice, preview: next }),
  });
  const handles = preview.matched.filter(({ isListed }) => !isListed).map(({ user }) => `@${user.username}`);
  // The names on screen are sent, not the roster, so nobody is invited whom the host hasn't seen.
  const invite = useMutation({
    mutationFn: () =>
      api("POST /api/tournaments/:id/roster", { params: { id }, body: { text: handles.join("\n") } }),
  });

  if (invite.data) {
    return (
      <Form onSubmit={onClose} error={null}>
        <p role="status" className="text-lg font-extrabold">
          {t("{count, plural, one {# person} other {# people}} invited", {
            count: invite.data.invited.length,
          })}
        </p>
        <Unmatched {...preview} />
        <Button type="submit">{t("Done")}</Button>
      </Form>
    );
  }
  const sheets = preview.sheets.map((label, at) => ({ value: at + 1, label }));
  const needsSheet = sheets.length > 1 && !sheet;
  const canInvite = handles.length > 0 && !choose.isPending;
  return (
    <Form onSubmit={() => canInvite && invite.mutate()} error={invite.error ?? choose.error}>
      <p role="status" className="font-bold wrap-anywhere">
        {preview.doubt ??
          t("{count, plural, one {# person} other {# people}} found. Nobody is invited until you confirm.", {
            count: preview.matched.length,
          })}
      </p>
      {sheets.length > 1 && (
        <SelectField
          name="sheet"
          label={t("Sheet")}
          value={sheet ?? 0}
          options={needsSheet ? [UNCHOSEN, ...sheets] : sheets}
          onChange={(next) => choose.mutate({ sheet: next })}
        />
      )}
      {!needsSheet && (
        <SelectField
          name="column"
          label={t("Column with the usernames")}
          value={preview.column ?? 0}
          options={columnOptions(preview)}
          onChange={(column) => choose.mutate({ sheet, column })}
        />
      )}
      <Unmatched {...preview} />
      <Matched {...preview} />
      <div className="flex gap-2 *:flex-1">
        <Button variant="soft" onClick={onBack}>
          {t("Back")}
        </Button>
        <Button type="submit" disabled={!canInvite} busy={invite.isPending || choose.isPending}>
          {handles.length > 0
            ? t("Invite {count, plural, one {# person} other {# people}}", { count: handles.length })
            : t("Invite")}
        </Button>
      </div>
    </Form>
  );
}
