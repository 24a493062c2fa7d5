import { X } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Field } from "../../../ui/Field.tsx";

/** The colour that has been typed, or undefined while it is not one. */
export const colourIn = (text: string) =>
  text
    .trim()
    .match(/^#?([\da-f]{6})$/i)?.[1]
    ?.replace(/^/, "#");

interface ColourFieldProps {
  name: string;
  label: string;
  hint: string;
  /** Shown while nothing is chosen. */
  stock: string;
  value: string;
  onChange(value: string): void;
}

/** A brand's colour is usually known by its code, which a phone's picker may have no box for. */
export function ColourField({ name, label, hint, stock, value, onChange }: ColourFieldProps) {
  return (
    <Field name={`colours.${name}`} label={label} hint={hint}>
      {(control) => (
        <div className="flex items-center gap-2">
          <input
            type="color"
            aria-label={t("Pick: {label}", { label })}
            className="size-11 shrink-0 cursor-pointer rounded-thumb border border-outline p-1"
            value={colourIn(value) ?? stock}
            onChange={({ target }) => onChange(target.value)}
          />
          <input
            {...control}
            dir="ltr"
            autoCapitalize="none"
            spellCheck={false}
            placeholder={stock}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
          {value && (
            <IconButton icon={X} label={t("Clear: {label}", { label })} onClick={() => onChange("")} />
          )}
        </div>
      )}
    </Field>
  );
}
