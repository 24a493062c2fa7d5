import type { Criterion } from "../../../../contract/criteria.ts";
import { CARD_LIMITS } from "../../../../contract/qualifiers/limits.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Checkbox, TextField } from "../../../ui/Field.tsx";
import { Folded } from "../../../ui/Folded.tsx";
import { isComplete, ScoreCard, useDeskKeys } from "../../desk/index.ts";
import type { Marks } from "./outbox.ts";

interface CardFormProps {
  criteria: Criterion[];
  marks: Marks;
  isOpen: boolean;
  onChange(marks: Marks): void;
  onSave(): void;
}

export function CardForm({ criteria, marks, isOpen, onChange, onSave }: CardFormProps) {
  const { scores, hasConflict, note, feedback } = marks;
  const maySave = isOpen && (hasConflict || isComplete(criteria, scores));
  const change = (part: Partial<Marks>) => isOpen && onChange({ ...marks, ...part });
  useDeskKeys({ enter: maySave ? onSave : undefined });
  return (
    <>
      <ScoreCard
        criteria={criteria}
        scores={hasConflict ? [] : scores}
        disabled={hasConflict || !isOpen}
        onChange={(given) => change({ scores: given })}
      />
      {isOpen && (
        <Button disabled={!maySave} onClick={onSave}>
          {hasConflict ? t("Step aside from this entry") : t("Save and go on")}
        </Button>
      )}
      <Folded title={note || feedback ? t("Note and feedback (written)") : t("Note and feedback")}>
        <TextField
          name="note"
          label={t("Private note")}
          hint={t("Only you see it.")}
          rows={2}
          limit={CARD_LIMITS.noteLength}
          value={note}
          onChange={(text) => change({ note: text })}
        />
        <TextField
          name="feedback"
          label={t("Feedback for the entrant")}
          hint={t("They read it, with your name, after judging closes.")}
          rows={3}
          limit={CARD_LIMITS.feedbackLength}
          value={feedback}
          onChange={(text) => change({ feedback: text })}
        />
      </Folded>
      <Checkbox checked={hasConflict} onChange={(checked) => change({ hasConflict: checked })}>
        {t("I have a conflict of interest. Leave this entry to the other judges.")}
      </Checkbox>
      {isOpen && (
        <p className="text-sm text-muted max-lg:hidden">
          {t(
            "Keys: 1 to 9, and 0 for 10, score the underlined criterion. Backspace goes back one. Enter saves, Space pauses, N and P move.",
          )}
        </p>
      )}
    </>
  );
}
