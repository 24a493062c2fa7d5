import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "react-router";

const VARIANTS = {
  solid: "bg-action text-back hover:opacity-85",
  soft: "bg-surface text-fore hover:bg-line",
  outline: "border-[1.5px] border-fore text-fore hover:bg-surface",
  plain: "text-fore hover:bg-surface",
  danger: "bg-danger text-white hover:opacity-85",
  /** Over footage. */
  scrim: "bg-ink/75 text-white hover:bg-ink",
};

const BASE =
  "touch-target relative inline-flex shrink-0 items-center justify-center gap-2 whitespace-nowrap rounded-full font-bold transition active:scale-95 disabled:pointer-events-none disabled:opacity-50";

interface Look {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  className?: string;
}

export function buttonClass({ variant = "solid", small, className }: Look): string {
  return clsx(
    BASE,
    VARIANTS[variant],
    // A longer language's words take a second line before they leave the screen.
    "max-w-full text-center translated:leading-none translated:whitespace-normal",
    small ? "h-9 px-4 text-sm" : "h-11 px-5 text-base",
    className,
  );
}

export function iconButtonClass({ variant = "soft", small, className }: Look): string {
  return clsx(BASE, VARIANTS[variant], small ? "size-9 text-base" : "size-11 text-lg", className);
}

interface ButtonProps extends ComponentProps<"button">, Look {
  /** Shows a spinner and ignores presses, but keeps the focus. */
  busy?: boolean;
}

export function Button({ variant, small, className, busy, children, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={buttonClass({ variant, small, className })}
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, small, className, ...props }: ComponentProps<typeof Link> & Look) {
  return <Link className={buttonClass({ variant, small, className })} {...props} />;
}

interface IconButtonProps extends ComponentProps<"button">, Look {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, variant, small, className, ...props }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      data-tip={label}
      className={iconButtonClass({ variant, small, className })}
      {...props}
    >
      <Icon />
    </button>
  );
}
