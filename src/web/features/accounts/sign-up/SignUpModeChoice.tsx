import type { SignUpMode } from "../../../../contract/site.ts";
import { t } from "../../../../contract/words.ts";
import { Segmented } from "../../../ui/Choice.tsx";

const MODES = [
  { value: "open", label: t("Open") },
  { value: "invitation", label: t("By invitation") },
  { value: "approval", label: t("By approval") },
] as const;

const MEANINGS: Record<SignUpMode, string> = {
  open: t("Anyone can create an account."),
  invitation: t("Only someone with an invitation's link can create an account."),
  approval: t("Anyone can ask, and then waits until an admin approves them. An invitation skips the wait."),
};

interface SignUpModeChoiceProps {
  value: SignUpMode;
  onChange(mode: SignUpMode): void;
  isUnsaved?: boolean;
}

export function SignUpModeChoice({ value, onChange, isUnsaved }: SignUpModeChoiceProps) {
  return (
    <>
      <Segmented
        label={t("Who can join")}
        value={value}
        options={MODES}
        onChange={onChange}
        className="sm:max-w-md"
      />
      <p>
        {isUnsaved && <strong>{t("Once you save:")} </strong>}
        {`${MEANINGS[value]} ${t("Guests can always look around.")}`}
      </p>
    </>
  );
}
