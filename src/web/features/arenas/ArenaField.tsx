import { type ReactNode, useEffect } from "react";
import type { Arena } from "../../../contract/api/arenas.ts";
import type { ArenaId } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { SelectField } from "../../ui/Field.tsx";
import { useArenas } from "./queries.ts";

interface Props {
  /** Empty for the first that is offered. */
  value: ArenaId;
  onChange(arena: Arena): void;
  offers?(arena: Arena): boolean;
  hint?: ReactNode;
}

/** An arena that is archived or deleted while it is chosen stays chosen, so that nothing is sent to another unseen. */
export function ArenaField({ value, onChange, offers = () => true, hint }: Props) {
  const arenas = (useArenas() ?? []).filter(
    (arena) => arena.slug === value || (!arena.archived && offers(arena)),
  );
  const [first] = arenas;
  const options = arenas.map(({ slug, name, archived }) => ({
    value: slug,
    label: archived ? t("{arena} (archived)", { arena: name }) : name,
  }));
  // Without it a browser would show the first arena as chosen, which then couldn't be picked.
  const isDeleted = first && value && !arenas.some(({ slug }) => slug === value);
  useEffect(() => {
    if (!value && first) onChange(first);
  }, [value, first, onChange]);

  return (
    <SelectField
      name="arena"
      label={t("Arena")}
      hint={hint}
      required
      value={value}
      options={isDeleted ? [{ value, label: t("Deleted arena") }, ...options] : options}
      onChange={(wanted) => {
        const arena = arenas.find(({ slug }) => slug === wanted);
        if (arena) onChange(arena);
      }}
    />
  );
}
