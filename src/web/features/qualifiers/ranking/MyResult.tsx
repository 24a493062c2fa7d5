import { useQuery } from "@tanstack/react-query";
import type { Qualifier, QualifierPlace } from "../../../../contract/api/qualifiers-views.ts";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Card } from "../../../ui/Card.tsx";
import { PersonName } from "../../../ui/Person.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { ReportButton } from "../../moderation/index.ts";
import { describePlace, formatScore } from "./wording.ts";

function Feedback({ id, criteria }: { id: number; criteria: Qualifier["criteria"] }) {
  const query = useQuery(apiQuery("GET /api/tournaments/:id/qualifier/feedback", { params: { id } }));
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-16 rounded-thumb" />}>
      {(cards) =>
        cards.map(({ id: feedbackId, judge, scores, feedback }) => (
          <div key={judge.id} className="flex flex-col gap-1 rounded-thumb bg-surface p-3">
            <div className="flex items-center justify-between gap-2">
              <PersonName person={judge} />
              {feedback && (
                <ReportButton
                  small
                  kind="qualifier_feedback"
                  id={feedbackId}
                  authorId={judge.id}
                  label={t("Report this feedback")}
                />
              )}
            </div>
            <p className="text-sm text-muted wrap-anywhere">
              {scores.map((score, index) => `${criteria[index]?.name ?? t("Overall")} ${score}`).join(" · ")}
            </p>
            {feedback && (
              <p dir="auto" className="whitespace-pre-line wrap-anywhere">
                {feedback}
              </p>
            )}
          </div>
        ))
      }
    </Loaded>
  );
}

export function MyResult({
  id,
  qualifier,
  place,
}: {
  id: number;
  qualifier: Qualifier;
  place: QualifierPlace;
}) {
  return (
    <Card title={t("Your result")} aside={t("Score {score}", { score: formatScore(place) })}>
      <p>{describePlace(place, qualifier.entries)}</p>
      {qualifier.rankedBy === "judges" && <Feedback id={id} criteria={qualifier.criteria} />}
    </Card>
  );
}
