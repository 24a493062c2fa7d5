import { ArrowDown, ArrowUp } from "lucide-react";
import { useState } from "react";
import type { Person } from "../../../../contract/api/accounts.ts";
import { t } from "../../../../contract/words.ts";
import { clamp } from "../../../lib/clamp.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";

interface RowProps {
  person: Person;
  seed: number;
  onMove(seed: number): void;
}

function Row({ person, seed, onMove }: RowProps) {
  const [typed, setTyped] = useState<string | null>(null);

  function commit() {
    if (typed) onMove(Number(typed));
    setTyped(null);
  }

  return (
    <li className="flex items-center gap-2 py-1">
      <input
        aria-label={t("Seed of @{username}", { username: person.username })}
        inputMode="numeric"
        className="input w-14 shrink-0 px-1 text-center font-bold tabular-nums"
        value={typed ?? seed}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value.replace(/\D/g, ""))}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Enter moves this person. It must not publish the draw.
          event.preventDefault();
          commit();
        }}
      />
      <Avatar person={person} size={32} />
      <span className="flex min-w-0 flex-1 flex-col">
        <PersonName person={person} />
        <span className="truncate text-sm text-muted">@{person.username}</span>
      </span>
      <IconButton
        icon={ArrowUp}
        label={t("Move @{username} up", { username: person.username })}
        small
        onClick={() => onMove(seed - 1)}
      />
      <IconButton
        icon={ArrowDown}
        label={t("Move @{username} down", { username: person.username })}
        small
        onClick={() => onMove(seed + 1)}
      />
    </li>
  );
}

/** Top seed first. */
export function SeedList({ people, onChange }: { people: Person[]; onChange(people: Person[]): void }) {
  const [announcement, announce] = useState("");

  function move(person: Person, wanted: number) {
    const seed = clamp(wanted, 1, people.length);
    onChange(people.filter((other) => other !== person).toSpliced(seed - 1, 0, person));
    announce(t("{name} is seed {seed}.", { name: person.displayName, seed }));
  }

  return (
    <>
      <ol aria-label={t("Seeds")} className="-mx-1 max-h-[45dvh] overflow-y-auto px-1">
        {people.map((person, index) => (
          <Row key={person.id} person={person} seed={index + 1} onMove={(seed) => move(person, seed)} />
        ))}
      </ol>
      <p role="status" className="sr-only">
        {announcement}
      </p>
    </>
  );
}
