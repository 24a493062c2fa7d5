import { Check, type LucideIcon } from "lucide-react";
import type { DropdownMenu } from "radix-ui";
import {
  type ComponentProps,
  cloneElement,
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useRef,
  useState,
} from "react";
import { Link } from "react-router";
import { t } from "../../contract/words.ts";
import { noteMissingPart } from "../lib/upgrade.ts";
import type { Option } from "./Field.tsx";

const ITEM =
  "flex h-11 cursor-pointer items-center gap-3 rounded-badge px-3 font-semibold -outline-offset-2 data-highlighted:bg-surface pointer-fine:h-9";

const Library = createContext<typeof DropdownMenu | null>(null);

function useRadix() {
  const Radix = use(Library);
  if (!Radix) throw new Error("A menu's item must be inside a Menu");
  return Radix;
}

const loadLibrary = async () => (await import("./menu-library.ts")).DropdownMenu;
const preload = () => loadLibrary().catch(() => {});

interface MenuProps {
  /** The button that opens it. */
  trigger: ReactElement<ComponentProps<"button">>;
  children: ReactNode;
}

/** Only its button, until that is first pressed: the library is a tenth of a page's code. */
export function Menu({ trigger, children }: MenuProps) {
  const [opened, setOpened] = useState<{ library: typeof DropdownMenu; byKey: boolean }>();
  const open = (byKey: boolean) =>
    loadLibrary().then((library) => setOpened({ library, byKey }), noteMissingPart);
  if (opened) {
    return (
      <Library value={opened.library}>
        <LoadedMenu trigger={trigger} byKey={opened.byKey}>
          {children}
        </LoadedMenu>
      </Library>
    );
  }
  return cloneElement(trigger, {
    "aria-haspopup": "menu",
    "aria-expanded": false,
    onPointerEnter: preload,
    onFocus: preload,
    onClick: () => open(false),
    onKeyDown(event) {
      // not-text: the names of keys
      if (!["Enter", " ", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      open(true);
    },
  });
}

function LoadedMenu({ trigger, byKey, children }: MenuProps & { byKey: boolean }) {
  const Radix = useRadix();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // The library starts on the first item only if it saw the key itself.
    if (byKey)
      button.current?.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
  }, [byKey]);
  return (
    <Radix.Root modal={false} defaultOpen={!byKey}>
      <Radix.Trigger asChild ref={button}>
        {trigger}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="end"
          sideOffset={8}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) w-60 animate-appear scroll-pb-14 overflow-y-auto rounded-thumb bg-back p-1.5 shadow-floating dark:ring-1 dark:ring-line outline-none"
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
  const Radix = useRadix();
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
  const Radix = useRadix();
  return <Radix.Separator className="my-1 h-px bg-line" />;
}

/** The last item of a long menu, which stays in view while the rest scroll. */
export function MenuFoot({ children }: { children: ReactNode }) {
  return (
    <div className="sticky -bottom-1.5 -mb-1.5 mt-1 border-t border-line bg-back py-1.5">{children}</div>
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
  const Radix = useRadix();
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
  const Radix = useRadix();
  return (
    <Radix.CheckboxItem
      checked={checked}
      onCheckedChange={onChange}
      onSelect={(event) => event.preventDefault()}
      className={ITEM}
    >
      {children}
      <span aria-hidden className="ms-auto text-muted">
        {checked ? t("On") : t("Off")}
      </span>
    </Radix.CheckboxItem>
  );
}
