import { clsx } from "clsx";
import { Search } from "lucide-react";

interface SearchBoxProps {
  /** Also its placeholder. */
  label: string;
  value: string;
  onChange(value: string): void;
  className?: string;
}

export function SearchBox({ label, value, onChange, className }: SearchBoxProps) {
  return (
    <div className={clsx("relative min-w-0", className)}>
      <Search className="-translate-y-1/2 pointer-events-none absolute top-1/2 left-4 text-lg text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        dir="auto"
        enterKeyHint="search"
        className="h-11 w-full rounded-full bg-surface ps-11 pe-4 text-lg placeholder:text-muted lg:text-base"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
