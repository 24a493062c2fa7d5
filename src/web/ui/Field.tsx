import { clsx } from "clsx";
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useId, useRef } from "react";
import { cleanText, countCharacters } from "../../contract/text.ts";
import { t } from "../../contract/words.ts";
import { ApiError, reasonOf } from "../lib/api.ts";
import { holdComposingEnter } from "../lib/composing.ts";
import { ButtonLink } from "./Button.tsx";
import { ErrorPanel } from "./States.tsx";

const FormError = createContext<unknown>(null);

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSubmit(): void;
  /** The last refusal. It shows beside the field that it names, if that is in `fields`, or else at the top. */
  error: unknown;
  fields?: string[];
}

/** A try that turns out to have arrived is no failure, and leads to what it made. */
function FormNotice({ error }: { error: unknown }) {
  if (!(error instanceof ApiError && error.code === "key_reused"))
    return <ErrorPanel message={reasonOf(error)} error={error} />;
  return (
    <div
      role="alert"
      className="flex flex-wrap items-center gap-3 rounded-thumb bg-surface p-4 font-semibold"
    >
      <p className="min-w-0 flex-1 basis-48">{error.reason}</p>
      {error.path && (
        <ButtonLink to={error.path} small>
          {t("See the first one")}
        </ButtonLink>
      )}
    </div>
  );
}

export function Form({ onSubmit, error, fields = [], className, children, ...props }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const isAboutField = error instanceof ApiError && fields.includes(error.field ?? "");

  useEffect(() => {
    if (!error) return;
    const fault = form.current?.querySelector<HTMLElement>("[aria-invalid=true], [role=alert]");
    fault?.closest("details")?.setAttribute("open", "");
    fault?.scrollIntoView({ block: "center" });
    fault?.focus();
  }, [error]);

  return (
    <form
      ref={form}
      className={clsx("flex flex-col gap-4", className)}
      onKeyDown={holdComposingEnter}
      // The browser can't point at a field that is folded away.
      onInvalid={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
      onSubmit={(event) => {
        event.preventDefault();
        // React passes events up through portals, so a dialog's form would also submit the one around it.
        event.stopPropagation();
        onSubmit();
      }}
      {...props}
    >
      {Boolean(error) && !isAboutField && <FormNotice error={error} />}
      <FormError value={error}>{children}</FormError>
    </form>
  );
}

interface ControlProps {
  id: string;
  name: string;
  className: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

interface FieldProps {
  /** The name of this input in the API. */
  name: string;
  label: string;
  hint?: ReactNode;
  aside?: ReactNode;
  children(control: ControlProps): ReactNode;
}

export function Field({ name, label, hint, aside, children }: FieldProps) {
  const id = useId();
  const error = use(FormError);
  const fault = error instanceof ApiError && error.field === name ? error.reason : null;
  const noteId = `${id}-note`;
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="flex items-baseline justify-between gap-2">
        <label htmlFor={id} className="font-bold">
          {label}
        </label>
        {aside}
      </div>
      {children({ id, name, className: "input", "aria-invalid": fault !== null, "aria-describedby": noteId })}
      {/* An alert, because Enter in the faulty field moves no focus, and nothing else would read the fault out. */}
      <p
        key={fault}
        id={noteId}
        role={fault ? "alert" : undefined}
        className={clsx("text-sm empty:hidden", fault ? "font-semibold text-error" : "text-muted")}
      >
        {fault ?? hint}
      </p>
    </div>
  );
}

/** Where a refusal shows that is about a part of a form, and no one box. */
export function FieldFault({ names }: { names: string[] }) {
  const error = use(FormError);
  const isHere = error instanceof ApiError && names.includes(error.field ?? "");
  return isHere && <ErrorPanel message={error.reason} error={error} />;
}

/** Counts as the server does. Text is never cut off: past the limit the count turns red. */
export function CharacterCount({ text, limit }: { text: string; limit: number }) {
  const count = countCharacters(cleanText(text));
  return (
    <span className={clsx("text-sm tabular-nums", count > limit ? "font-bold text-error" : "text-muted")}>
      {count}/{limit}
    </span>
  );
}

interface TextFieldProps
  extends Omit<FieldProps, "children">,
    Omit<ComponentProps<"input">, "name" | "onChange"> {
  value: string;
  onChange(value: string): void;
  /** Shows a live count of characters. */
  limit?: number;
  /** Makes it a box for several lines. */
  rows?: number;
}

export function TextField({
  name,
  label,
  hint,
  aside,
  value,
  onChange,
  limit,
  rows,
  ...input
}: TextFieldProps) {
  const shared = {
    value,
    dir: "auto",
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Field
      name={name}
      label={label}
      hint={hint}
      aside={limit ? <CharacterCount text={value} limit={limit} /> : aside}
    >
      {(control) =>
        rows ? (
          <textarea {...control} {...shared} rows={rows} placeholder={input.placeholder} />
        ) : (
          <input {...control} {...shared} {...input} />
        )
      }
    </Field>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
}

interface SelectFieldProps<Value> extends Omit<FieldProps, "children"> {
  value: Value;
  options: Option<Value>[];
  onChange: (value: NoInfer<Value>) => void;
  /** An option whose value is empty then counts as no choice. */
  required?: boolean;
}

export function SelectField<Value extends string | number>({
  value,
  options,
  onChange,
  required,
  ...field
}: SelectFieldProps<Value>) {
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          required={required}
          value={value}
          onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}) {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3">
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-fore"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
