import { useQuery } from "@tanstack/react-query";
import type { PostChoices } from "../../../../contract/api/posts.ts";
import { ANSWERERS, type Answerers } from "../../../../contract/posts.ts";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Checkbox, SelectField } from "../../../ui/Field.tsx";
import { useMe } from "../../accounts/index.ts";

const LABELS: Record<Answerers, string> = {
  everyone: t("Everyone"),
  friends: t("Friends"),
  nobody: t("Nobody"),
};
const OPTIONS = ANSWERERS.map((value) => ({ value, label: LABELS[value] }));

interface AnswerFieldsProps {
  /** One that is left out is as its author last chose. */
  values: Partial<PostChoices>;
  mayBeAnswered: boolean;
  hasOwnSound: boolean;
  onChange(choices: Partial<PostChoices>): void;
}

export function AnswerFields({ values, mayBeAnswered, hasOwnSound, onChange }: AnswerFieldsProps) {
  const { data: last } = useQuery({ ...apiQuery("GET /api/me/post-choices"), enabled: Boolean(useMe()) });
  const { answerableBy = last?.answerableBy, sharesSound = last?.sharesSound } = values;
  return (
    <>
      {mayBeAnswered && answerableBy && (
        <SelectField
          name="answerableBy"
          label={t("Who can answer it")}
          hint={t("With a duet, or with a battle that you can take up or decline.")}
          value={answerableBy}
          options={OPTIONS}
          onChange={(chosen) => onChange({ answerableBy: chosen })}
        />
      )}
      {hasOwnSound && sharesSound !== undefined && (
        <Checkbox checked={sharesSound} onChange={(chosen) => onChange({ sharesSound: chosen })}>
          {t("Let others use its sound in their clips")}
        </Checkbox>
      )}
    </>
  );
}
