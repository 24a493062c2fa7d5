import { Plus, Trash2 } from "lucide-react";
import type { ArenaChoices } from "../../../../contract/api/arenas.ts";
import { ARENA_LIMITS, ARENA_TEXTS } from "../../../../contract/arenas.ts";
import { t } from "../../../../contract/words.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Checkbox, TextField } from "../../../ui/Field.tsx";
import { useArenas, useOpenArenas } from "../queries.ts";
import { SecondsField, USUAL_SECONDS } from "./fields.tsx";
import { suggestSlug } from "./slugs.ts";

const AS_THEY_ARE: ArenaChoices = { archived: [], added: [] };

interface Props {
  value: ArenaChoices | undefined;
  onChange(choices: ArenaChoices): void;
}

/** For set-up: which of the stock arenas to keep, and the site's own. */
export function ArenasStep({ value: { archived, added } = AS_THEY_ARE, onChange }: Props) {
  const slugs = (useArenas() ?? []).map(({ slug }) => slug);
  const open = useOpenArenas();
  const keepsAny = open.some(({ slug }) => !archived.includes(slug));
  const setArchived = (next: string[]) => onChange({ added, archived: next });
  function setAdded(next: Omit<ArenaChoices["added"][number], "slug">[]) {
    const named: ArenaChoices["added"] = [];
    for (const arena of next)
      named.push({ ...arena, slug: suggestSlug(arena.name, [...slugs, ...named.map(({ slug }) => slug)]) });
    onChange({ archived, added: named });
  }

  return (
    <>
      <fieldset className="min-w-0">
        <legend className="sr-only">{t("Arenas to keep")}</legend>
        <Button
          variant="soft"
          small
          onClick={() => setArchived(keepsAny ? open.map(({ slug }) => slug) : [])}
        >
          {keepsAny ? t("Untick all") : t("Tick all")}
        </Button>
        <div className="mt-1 grid grid-cols-2 gap-x-3">
          {open.map(({ slug, name }) => (
            <Checkbox
              key={slug}
              checked={!archived.includes(slug)}
              onChange={(isKept) =>
                setArchived(isKept ? archived.filter((other) => other !== slug) : [...archived, slug])
              }
            >
              {name}
            </Checkbox>
          ))}
        </div>
      </fieldset>
      {added.map((arena, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: its slug changes as its name is typed
        <div key={index} className="flex items-start gap-2 rounded-thumb border border-line p-3">
          <div className="grid min-w-0 flex-1 gap-3 sm:grid-cols-2">
            <TextField
              name={`arenas.added.${index}.name`}
              label={t("Arena name")}
              required
              pattern=".*\S.*"
              autoFocus={!arena.name}
              autoComplete="off"
              maxLength={ARENA_TEXTS.name}
              value={arena.name}
              onChange={(name) => setAdded(added.with(index, { ...arena, name }))}
            />
            <SecondsField
              name={`arenas.added.${index}.maxSeconds`}
              value={arena.maxSeconds}
              onChange={(maxSeconds) => setAdded(added.with(index, { ...arena, maxSeconds }))}
            />
          </div>
          <IconButton
            icon={Trash2}
            label={t("Remove")}
            small
            onClick={() => setAdded(added.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button
        variant="outline"
        disabled={slugs.length + added.length >= ARENA_LIMITS.arenas}
        onClick={() => setAdded([...added, { name: "", maxSeconds: USUAL_SECONDS }])}
      >
        <Plus /> {t("Add an arena")}
      </Button>
      {!keepsAny && added.length === 0 && (
        <p role="status" className="callout text-sm">
          {t("At least one arena must stay open.")}
        </p>
      )}
    </>
  );
}
