import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ARENA_COLOURS, type LookChoices } from "../../../../contract/arena-art.ts";
import { PATTERNS } from "../../../../contract/arena-looks.ts";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { STICKER_NAMES } from "./sticker-names.ts";

const PATTERN_NAMES = { rays: t("Rays"), rings: t("Rings"), checks: t("Checks") };
const PATTERN_OPTIONS = PATTERNS.map((value) => ({ value, label: PATTERN_NAMES[value] }));

interface TilesProps {
  group: string;
  options: string[];
  names?: Record<string, string>;
  value: string;
  onChange(value: string): void;
  children(option: string): ReactNode;
}

function Tiles({ group, options, names, value, onChange, children }: TilesProps) {
  return options.map((option) => (
    <label
      key={option}
      className="relative size-11 cursor-pointer rounded-badge border-2 border-transparent p-1 has-checked:border-fore has-focus-visible:outline-2"
    >
      <input
        type="radio"
        name={group}
        aria-label={names?.[option] ?? option}
        className="sr-only"
        checked={option === value}
        onChange={() => onChange(option)}
      />
      {children(option)}
    </label>
  ));
}

export function LookFields({
  value,
  onChange,
}: {
  value: Required<LookChoices>;
  onChange(changes: LookChoices): void;
}) {
  const stickers = useQuery(apiQuery("GET /api/admin/stickers"));
  return (
    <>
      <fieldset className="flex min-w-0 flex-wrap items-center gap-1">
        <legend className="mb-1.5 font-bold">{t("Colour")}</legend>
        <Tiles
          group="colour"
          options={ARENA_COLOURS}
          value={value.colour.toUpperCase()}
          onChange={(colour) => onChange({ colour })}
        >
          {(colour) => <span style={{ background: colour }} className="block size-full rounded-full" />}
        </Tiles>
        <label className="flex min-h-11 cursor-pointer items-center gap-2 px-1.5 text-sm font-semibold">
          <input
            type="color"
            className="size-8"
            value={value.colour}
            onChange={({ target }) => onChange({ colour: target.value })}
          />
          {t("Another colour")}
        </label>
      </fieldset>
      <Segmented
        label={t("Pattern")}
        options={PATTERN_OPTIONS}
        value={value.pattern}
        onChange={(pattern) => onChange({ pattern })}
      />
      <fieldset className="min-w-0">
        <legend className="mb-1.5 font-bold">{t("Sticker")}</legend>
        <Loaded query={stickers} skeleton={<Skeleton className="h-40 rounded-thumb" />}>
          {(names) => (
            <div className="flex h-40 flex-wrap gap-1 overflow-y-auto rounded-thumb bg-surface p-1">
              <Tiles
                group="sticker"
                options={names}
                names={STICKER_NAMES}
                value={value.sticker}
                onChange={(sticker) => onChange({ sticker })}
              >
                {(name) => <Sticker name={name} bare className="w-full" />}
              </Tiles>
            </div>
          )}
        </Loaded>
      </fieldset>
    </>
  );
}
