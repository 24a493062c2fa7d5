import { useMutation } from "@tanstack/react-query";
import type { Qualifier } from "../../../../contract/api/qualifiers-views.ts";
import { PAIR_LIMITS } from "../../../../contract/qualifiers/pair-limits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";

type Crowd = NonNullable<NonNullable<Qualifier["progress"]>["crowd"]>;

function describeShowings({ seldomJudged: count }: Crowd): string {
  const times = PAIR_LIMITS.fairShowings;
  return count === 0
    ? t("Every entry has been judged at least {times} times.", { times })
    : t(
        "{count, plural, one {# entry has} other {# entries have}} been judged fewer than {times} times, so the ranking would owe much to luck.",
        { count, times },
      );
}

/** For organisers: how far judging has got, and never a score. */
export function Progress({
  id,
  progress: { unjudged, judges, crowd },
}: {
  id: number;
  progress: NonNullable<Qualifier["progress"]>;
}) {
  const params = { id };
  const isUnfinished = judges.some(({ done, total, isAway }) => done < total && !isAway);
  const remind = useMutation({
    mutationFn: () => api("POST /api/tournaments/:id/qualifier/remind", { params }),
    onSuccess: () =>
      toast({ title: t("Reminder sent"), description: t("Each judge hears once a day at most.") }),
    meta: { failure: t("That didn't go through") },
  });
  return (
    <div className="flex flex-col gap-3 border-t border-line pt-4">
      {judges.map(({ user, done, total, isAway, mayHandOver }) => (
        <div key={user.id} className="flex min-h-9 items-center gap-2">
          <Avatar person={user} size={28} />
          <PersonName person={user} className="flex-1" />
          {isAway ? (
            <Badge tone="error">{t("Suspended")}</Badge>
          ) : (
            <Badge tone={done < total ? "soft" : "success"}>{t("{done} of {total}", { done, total })}</Badge>
          )}
          {mayHandOver && !isAway && (
            <ConfirmButton
              small
              label={t("Hand over")}
              question={t("Give the rest of {name}'s entries to the other judges?", {
                name: user.displayName,
              })}
              consequence={t(
                "The entries stay on their desk too, and every score that they give still counts.",
              )}
              act={() =>
                api("POST /api/tournaments/:id/qualifier/judges/:userId/hand-over", {
                  params: { id, userId: user.id },
                })
              }
            />
          )}
        </div>
      ))}
      {crowd && (
        <p>
          <b>
            {t("{count, plural, =0 {No pairs} one {# pair} other {# pairs}} judged so far.", {
              count: crowd.picks,
            })}
          </b>{" "}
          {unjudged === 0 && describeShowings(crowd)}
        </p>
      )}
      {unjudged > 0 && (
        <p className="text-muted">
          {t(
            "{count, plural, one {# entry has} other {# entries have}} yet to be judged, so judging can't close.",
            { count: unjudged },
          )}
        </p>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {unjudged === 0 && (
          <ConfirmButton
            variant="solid"
            label={t("Close judging")}
            question={t("Close judging now?")}
            consequence={
              isUnfinished
                ? t(
                    "Some judges haven't finished. Entries are ranked on the scores given so far, and that can't be undone.",
                  )
                : `${crowd?.seldomJudged ? describeShowings(crowd) : ""} ${t("The ranking is published, and that can't be undone.")}`
            }
            act={() => api("POST /api/tournaments/:id/qualifier/close", { params })}
          />
        )}
        {isUnfinished && (
          <Button variant="soft" busy={remind.isPending} onClick={() => remind.mutate()}>
            {t("Remind the judges")}
          </Button>
        )}
      </div>
    </div>
  );
}
