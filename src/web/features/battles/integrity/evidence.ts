import type { Evidence } from "../../../../contract/integrity.ts";
import { t } from "../../../../contract/words.ts";
import { formatDuration, formatUpperBound } from "../../../lib/format.ts";

/** A script's beat is often under a second, so a short one keeps its decimals. */
function formatGap(seconds: number): string {
  return seconds < 2 * 60
    ? t("{seconds, plural, one {# second} other {# seconds}}", { seconds: Number(seconds.toPrecision(2)) })
    : formatDuration(Math.round(seconds / 60) * 60);
}

export function evidenceText({ kind, voters, count = 1, seconds = 0 }: Evidence): string {
  switch (kind) {
    case "shared_device":
      return t(
        "{voters, number} of them used {count, plural, one {the same device} other {only # devices}}.",
        {
          voters,
          count,
        },
      );
    case "joined_on_one_device":
      return t(
        "{voters, number} of them had earlier signed in on {count, plural, one {the same device} other {only # devices}}.",
        { voters, count },
      );
    case "joined_in_one_browser":
      return t(
        "{voters, number} of them had earlier signed in with {count, plural, one {the very same kind of browser} other {only # kinds of browser}}.",
        { voters, count },
      );
    case "in_bursts":
      return t(
        "{voters, number} of them voted in {count, plural, one {one burst} other {# bursts}} of a few seconds, with no stragglers.",
        { voters, count },
      );
    case "joined_in_bursts":
      return t(
        "{voters, number} of them signed up in {count, plural, one {one burst} other {# bursts}} of a few seconds, with no stragglers.",
        { voters, count },
      );
    case "one_mailbox":
      return t(
        "{voters, number} of them have email addresses that lead to {count, plural, one {the same mailbox} other {only # mailboxes}}.",
        { voters, count },
      );
    case "numbered_mail":
      return t("{voters, number} of them have email addresses that are one name with different numbers.", {
        voters,
      });
    case "throwaway_mail":
      return t("{voters, number} of them have email addresses that look like throwaway ones.", { voters });
    case "deleted_since":
      return t("{voters, number} of them have deleted their accounts since voting.", { voters });
    case "same_browser":
      return t(
        "{voters, number} of them used {count, plural, one {the very same kind of browser} other {only # kinds of browser}}, where a crowd's browsers vary.",
        { voters, count },
      );
    case "no_browser":
      return t("{voters, number} of them voted from a program that is not a browser.", { voters });
    case "steady_timing":
      return t("{voters, number} of them voted in turn, one about every {gap}.", {
        voters,
        gap: formatGap(seconds),
      });
    case "steady_joining":
      return t("{voters, number} of them signed up in turn, one about every {gap}.", {
        voters,
        gap: formatGap(seconds),
      });
    case "same_order":
      return t("{voters, number} of them voted in the very order in which their accounts were made.", {
        voters,
      });
    case "moved_together":
      return t(
        "{voters, number} of them voted the same way at the same time in {count, plural, one {# earlier battle} other {# earlier battles}}.",
        { voters, count },
      );
    case "shared_network":
      return t("{voters, number} of them voted from one network.", { voters });
    case "joined_on_one_network":
      return t("{voters, number} of them had earlier signed in from one network.", { voters });
    case "one_domain":
      return t("{voters, number} of them have email addresses at one domain, as at a school or a firm.", {
        voters,
      });
    case "joined_together":
      return t("{voters, number} of them signed up within {duration} of each other.", {
        voters,
        duration: formatUpperBound(seconds),
      });
    case "new_accounts":
      return t("{voters, number} of them had accounts under a day old.", { voters });
    case "sleepers":
      return t("{voters, number} of them have older accounts that had done nothing else here.", { voters });
    case "one_sided":
      return t("{voters, number} of them backed the same entrant.", { voters });
  }
}
