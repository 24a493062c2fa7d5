import { LogOut, Megaphone, Mic, ShieldCheck } from "lucide-react";
import type { Me } from "../../contract/api/accounts.ts";
import { t } from "../../contract/words.ts";
import { useGuardedSignOut } from "../features/live/index.ts";
import { isFeedbackOpen } from "../features/operations/index.ts";
import { isVoicePanelOpen } from "../features/speech/index.ts";
import { IfOn, useFeatures } from "../lib/features.tsx";
import { Menu, MenuFoot, MenuItem, MenuSeparator } from "../ui/Menu.tsx";
import { Avatar, PersonName } from "../ui/Person.tsx";
import { accountMenuSection, offeredBy, sectionsFor } from "./navigation.ts";

function Links({ section }: { section: number }) {
  return accountMenuSection(section)
    .filter(offeredBy(useFeatures()))
    .map(({ to, label, icon, detail: Detail }) => (
      <MenuItem key={to} icon={icon} to={to}>
        {label} {Detail && <Detail />}
      </MenuItem>
    ));
}

export function AccountMenu({ me }: { me: Me }) {
  const signOut = useGuardedSignOut();
  const [staffPage] = sectionsFor(me.role);
  const trigger = (
    <button
      type="button"
      aria-label={t("Your account")}
      className="grid size-11 shrink-0 place-items-center rounded-full"
    >
      <Avatar person={me} size={36} />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <div className="mb-1 flex flex-col border-b border-line px-3 py-2">
          <PersonName person={me} />
          <span className="truncate text-sm text-muted">@{me.username}</span>
        </div>
        <Links section={0} />
        {staffPage && (
          <MenuItem icon={ShieldCheck} to={staffPage.to}>
            {me.role === "admin" ? t("Admin") : t("Moderation")}
          </MenuItem>
        )}
        <MenuSeparator />
        <Links section={1} />
        <IfOn feature="voice">
          <MenuItem icon={Mic} onSelect={() => isVoicePanelOpen.set(true)}>
            {t("Voice assistant")}
          </MenuItem>
        </IfOn>
        <MenuSeparator />
        <MenuItem icon={Megaphone} onSelect={() => isFeedbackOpen.set(true)}>
          {t("Feedback")}
        </MenuItem>
        <Links section={2} />
        <MenuFoot>
          <MenuItem icon={LogOut} onSelect={signOut.mutate}>
            {t("Sign out")}
          </MenuItem>
        </MenuFoot>
      </Menu>
      {signOut.dialog}
    </>
  );
}
