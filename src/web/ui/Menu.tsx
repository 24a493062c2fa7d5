import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import type { Option } from "./Field.tsx";

const ITEM =
  "flex h-11 cursor-pointer items-center gap-3 rounded-badge px-3 font-semibold -outline-offset-2 data-highlighted:bg-surface pointer-fine:h-9";

/** `trigger` is the button that opens it. */
export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="end"
          sideOffset={8}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) w-60 animate-appear scroll-pb-14 overflow-y-auto rounded-thumb bg-white p-1.5 shadow-floating outline-none"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MenuItemProps {
  icon: LucideIcon;
  children: ReactNode;
  /** Makes it a link. */
  to?: string;
  onSelect?(): void;
}

export function MenuItem({ icon: Icon, children, to, onSelect }: MenuItemProps) {
  const content = (
    <>
      <Icon className="text-lg" />
      {children}
    </>
  );
  return (
    <Radix.Item asChild onSelect={onSelect} className={ITEM}>
      {to ? <Link to={to}>{content}</Link> : <div>{content}</div>}
    </Radix.Item>
  );
}

export function MenuSeparator() {
  return <Radix.Separator className="my-1 h-px bg-line" />;
}

/** The last item of a long menu, which stays in view while the rest scroll. */
export function MenuFoot({ children }: { children: ReactNode }) {
  return (
    <div className="sticky -bottom-1.5 -mb-1.5 mt-1 border-t border-line bg-white py-1.5">{children}</div>
  );
}

interface MenuChoiceProps<Value> {
  label: string;
  value: Value;
  options: Option<Value>[];
  onChange(value: Value): void;
}

export function MenuChoice<Value extends string>({
  label,
  value,
  options,
  onChange,
}: MenuChoiceProps<Value>) {
  return (
    <Radix.RadioGroup aria-label={label} value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      <Radix.Label className="px-3 pt-2 pb-1 text-sm text-muted">{label}</Radix.Label>
      {options.map((option) => (
        <Radix.RadioItem key={option.value} value={option.value} className={ITEM}>
          {option.label}
          <Radix.ItemIndicator className="ms-auto">
            <Check />
          </Radix.ItemIndicator>
        </Radix.RadioItem>
      ))}
    </Radix.RadioGroup>
  );
}

export function MenuToggle({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}) {
  return (
    <Radix.CheckboxItem
      checked={checked}
      onCheckedChange={onChange}
      onSelect={(event) => event.preventDefault()}
      className={ITEM}
    >
      {children}
      <span aria-hidden className="ms-auto text-muted">
        {checked ? "On" : "Off"}
      </span>
    </Radix.CheckboxItem>
  );
}
