import { currentLanguage, t } from "../../../../contract/words.ts";
import { SelectField } from "../../../ui/Field.tsx";

// not-text: language codes
const COMMON_LANGUAGES =
  "ar bn cs da de el en es fa fi fil fr he hi hu id it ja ko ms nl no pl pt ro ru sv sw ta te th tr uk ur vi zh";

const names = new Intl.DisplayNames(currentLanguage(), { type: "language" });

export const ownLanguage = () => navigator.language.split("-")[0] ?? "en";

interface LanguageFieldProps {
  value: string;
  /** Offered besides the common ones. */
  others: string[];
  onChange(language: string): void;
}

export function LanguageField({ value, others, onChange }: LanguageFieldProps) {
  const options = [...new Set([ownLanguage(), ...others, ...COMMON_LANGUAGES.split(" ")])]
    .map((code) => ({ value: code, label: names.of(code) ?? code }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return <SelectField name="language" label={t("Language")} {...{ value, options, onChange }} />;
}
