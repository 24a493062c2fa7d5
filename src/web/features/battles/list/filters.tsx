// Filters live in the address, so that a filtered list can be linked to and survives a reload.
import { useEffect, useRef } from "react";
import { useSearchParams } from "react-router";
import type { ArenaId } from "../../../../contract/arenas.ts";
import { t } from "../../../../contract/words.ts";
import { Chips } from "../../../ui/Choice.tsx";
import { findArena, useArenas } from "../../arenas/index.ts";

const ALL = "all";

const STATUSES = [
  { value: "live", label: t("Live") },
  { value: "upcoming", label: t("Starting Soon") },
  { value: "completed", label: t("Completed|plural") },
] as const;

interface Filters {
  arena?: ArenaId;
  status?: (typeof STATUSES)[number]["value"];
  mine: boolean;
  /** No value, or "all", lifts that filter. */
  set(name: "arena" | "status" | "mine", value?: string): void;
  clear(): void;
}

const IN_PLACE = { replace: true, preventScrollReset: true };

export function useFilters(): Filters {
  const [search, setSearch] = useSearchParams();
  return {
    arena: findArena(useArenas(), search.get("arena"))?.slug,
    status: STATUSES.find(({ value }) => value === search.get("status"))?.value,
    mine: search.has("mine"),
    set(name, value) {
      const next = new URLSearchParams(search);
      if (value && value !== ALL) next.set(name, value);
      else next.delete(name);
      setSearch(next, IN_PLACE);
    },
    clear: () => setSearch({}, IN_PLACE),
  };
}

export function ArenaChips() {
  const { arena = ALL, set } = useFilters();
  const offered = (useArenas() ?? []).filter(({ slug, archived }) => !archived || slug === arena);
  const frame = useRef<HTMLDivElement>(null);

  // On a phone the arena that the address names may be far along the row.
  useEffect(() => {
    const chip = frame.current?.querySelector<HTMLElement>("label:has(:checked)");
    chip?.parentElement?.scrollTo({ left: chip.offsetLeft - chip.offsetWidth });
  }, []);

  return (
    <div ref={frame} className="relative">
      <Chips
        label={t("Arena")}
        value={arena}
        options={[
          { value: ALL, label: t("All arenas") },
          ...offered.map(({ slug, name }) => ({ value: slug, label: name })),
        ]}
        onChange={(value) => set("arena", value)}
        className="lg:flex-wrap"
      />
    </div>
  );
}

export function StatusChips() {
  const { status = ALL, set } = useFilters();
  return (
    <Chips
      label={t("Status")}
      value={status}
      options={[{ value: ALL, label: t("All") }, ...STATUSES]}
      onChange={(value) => set("status", value)}
    />
  );
}
