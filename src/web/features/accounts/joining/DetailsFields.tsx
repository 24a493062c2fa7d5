import { ACCOUNT_LIMITS } from "../../../../contract/accounts.ts";
import { t } from "../../../../contract/words.ts";
import { siteName } from "../../../lib/site-name.ts";
import { TextField } from "../../../ui/Field.tsx";
import type { AccountFormProps } from "../account-form.ts";
import { EmailField } from "../EmailField.tsx";

interface DetailsFieldsProps extends Pick<AccountFormProps, "fields"> {
  details: { name: string; username: string };
  asksEmail?: boolean;
}

export function DetailsFields({ fields, details, asksEmail = true }: DetailsFieldsProps) {
  return (
    <>
      {asksEmail && <EmailField {...fields.bind("email")} />}
      <TextField
        {...fields.bind("birthDate")}
        label={t("Date of birth")}
        type="date"
        autoComplete="bday"
        hint={t("{siteName} is for people aged {minAge} and over.", {
          siteName: siteName.get(),
          minAge: ACCOUNT_LIMITS.minAge,
        })}
        required
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField
          {...fields.bind("name")}
          value={details.name}
          label={t("Name")}
          placeholder={t("Filled in for you")}
          autoComplete="name"
        />
        <TextField
          {...fields.bind("username")}
          value={details.username}
          label={t("Username")}
          placeholder={t("Filled in for you")}
          autoComplete="nickname"
          autoCapitalize="none"
          spellCheck={false}
        />
      </div>
    </>
  );
}
