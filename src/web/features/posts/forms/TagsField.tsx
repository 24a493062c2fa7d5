import { X } from "lucide-react";
import { useState } from "react";
import { cleanTag, distinctTags } from "../../../../contract/hashtags.ts";
import { t } from "../../../../contract/words.ts";
import { isComposing } from "../../../lib/composing.ts";
import { Button } from "../../../ui/Button.tsx";
import { Field } from "../../../ui/Field.tsx";

export function TagsField({ value, onChange }: { value: string[]; onChange(tags: string[]): void }) {
  const [typed, setTyped] = useState("");
  const [hasFault, setHasFault] = useState(false);

  /** Adds what can be a tag, and leaves the rest in the box. */
  function add() {
    const words = typed.split(/[\s,]+/).filter(Boolean);
    const rejected = words.filter((word) => !cleanTag(word));
    onChange(distinctTags([...value, ...words.flatMap((word) => cleanTag(word) ?? [])]));
    setTyped(rejected.join(" "));
    setHasFault(rejected.length > 0);
  }

  const fault = (
    <span role="alert" className="font-semibold text-error">
      {t("A hashtag is made of letters, with digits and underscores if you like.")}
    </span>
  );
  return (
    <Field name="hashtags" label={t("Hashtags")} hint={hasFault && fault}>
      {(control) => (
        <>
          <div className="flex gap-2">
            <input
              {...control}
              dir="auto"
              placeholder={t("#dance")}
              autoCapitalize="none"
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              // Someone who types a tag and goes straight to Share means it to be added.
              onBlur={add}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || isComposing(event)) return;
                event.preventDefault();
                add();
              }}
            />
            <Button variant="soft" onClick={add}>
              {t("Add")}
            </Button>
          </div>
          <div className="flex min-h-9 flex-wrap gap-2">
            {value.map((tag) => (
              <Button
                key={tag}
                variant="soft"
                small
                className="max-w-full"
                aria-label={t("Remove #{tag}", { tag })}
                onClick={() => onChange(value.filter((other) => other !== tag))}
              >
                <bdi className="truncate">#{tag}</bdi> <X />
              </Button>
            ))}
          </div>
        </>
      )}
    </Field>
  );
}
