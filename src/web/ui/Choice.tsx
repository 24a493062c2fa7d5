// One choice among a few. Both looks are radio buttons underneath, so the arrow keys work.
import { clsx } from "clsx";
import { useId } from "react";
import type { Option } from "./Field.tsx";

interface ChoiceProps<Value> {
  /** For screen readers. */
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: NoInfer<Value>) => void;
  className?: string;
}

const OPTION =
  "relative flex cursor-pointer items-center justify-center whitespace-nowrap rounded-full text-sm font-semibold text-muted transition hover:text-fore has-checked:font-bold has-focus-visible:outline-2 has-focus-visible:outline-fore has-focus-visible:-outline-offset-2";

function Choice<Value extends string>({
  label,
  value,
  options,
  onChange,
  className,
  optionClass,
}: ChoiceProps<Value> & { optionClass: string }) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx("no-scrollbar flex max-w-full overflow-x-auto", className)}
    >
      {options.map((option) => (
        <label key={option.value} className={clsx(OPTION, optionClass)}>
          <input
            type="radio"
            name={name}
            className="input-overlay"
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

export function Segmented<Value extends string>({ className, ...props }: ChoiceProps<Value>) {
  return (
    <Choice
      {...props}
      className={clsx("rounded-full bg-surface", className)}
      optionClass="isolate h-11 flex-1 px-3.5 before:absolute before:inset-[3px] before:-z-10 before:rounded-full has-checked:text-fore has-checked:before:bg-back has-checked:before:shadow-segment dark:has-checked:before:bg-line lg:not-pointer-coarse:h-9"
    />
  );
}

/** Filters. They scroll sideways when they don't fit. */
export function Chips<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <Choice
      {...props}
      optionClass="h-11 min-w-11 shrink-0 px-3.5 has-checked:bg-fore has-checked:text-back has-checked:has-focus-visible:outline-back has-checked:has-focus-visible:-outline-offset-4 lg:not-pointer-coarse:h-8"
    />
  );
}
