import {
  FileArchive,
  Gem,
  HardDrive,
  LogOut,
  Medal,
  Megaphone,
  Mic,
  Rocket,
  Scale,
  ScrollText,
  ShieldCheck,
  Sparkles,
  Swords,
  Trophy,
  UserRound,
  Users,
  Wallet,
} from "lucide-react";
import type { Me } from "../../contract/api/accounts.ts";
import { STORAGE_PATH } from "../../contract/media.ts";
import { DECISIONS_PATH } from "../../contract/moderation.ts";
import { sectionsFor } from "../features/admin/sections.ts";
import { isFeedbackOpen } from "../features/feedback/request.ts";
import { useGuardedSignOut } from "../features/live/use-guarded-sign-out.tsx";
import { isVoicePanelOpen } from "../features/voice/state.ts";
import { WalletBalance } from "../features/wallet/WalletLink.tsx";
import { Menu, MenuFoot, MenuItem, MenuSeparator } from "../ui/Menu.tsx";
import { Avatar, PersonName } from "../ui/Person.tsx";

export function AccountMenu({ me }: { me: Me }) {
  const signOut = useGuardedSignOut();
  const [staffPage] = sectionsFor(me.role);
  const trigger = (
    <button type="button" aria-label="Your account" className="shrink-0 rounded-full">
      <Avatar person={me} size={40} />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <div className="mb-1 flex flex-col border-b border-line px-3 py-2">
          <PersonName person={me} />
          <span className="truncate text-sm text-muted">@{me.username}</span>
        </div>
        <MenuItem icon={UserRound} to="/profile">
          Profile
        </MenuItem>
        <MenuItem icon={Wallet} to="/wallet">
          Wallet <WalletBalance />
        </MenuItem>
        <MenuItem icon={Users} to="/friends">
          Friends
        </MenuItem>
        {staffPage && (
          <MenuItem icon={ShieldCheck} to={staffPage.to}>
            {me.role === "admin" ? "Admin" : "Moderation"}
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem icon={Trophy} to="/arena">
          Arena
        </MenuItem>
        <MenuItem icon={Medal} to="/tournaments">
          Tournaments
        </MenuItem>
        <MenuItem icon={Swords} to="/battles/new">
          Start a battle
        </MenuItem>
        <MenuItem icon={Sparkles} to="/ai-assistant">
          AI Assistant
        </MenuItem>
        <MenuItem icon={Gem} to="/influencers">
          Influencers
        </MenuItem>
        <MenuItem icon={Rocket} to="/ads">
          Your ads
        </MenuItem>
        <MenuItem icon={Mic} onSelect={() => isVoicePanelOpen.set(true)}>
          Voice assistant
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Megaphone} onSelect={() => isFeedbackOpen.set(true)}>
          Feedback
        </MenuItem>
        <MenuItem icon={Scale} to={DECISIONS_PATH}>
          Account standing
        </MenuItem>
        <MenuItem icon={HardDrive} to={STORAGE_PATH}>
          Storage
        </MenuItem>
        <MenuItem icon={FileArchive} to="/your-data">
          Your data
        </MenuItem>
        <MenuItem icon={ScrollText} to="/terms">
          Terms and privacy
        </MenuItem>
        <MenuFoot>
          <MenuItem icon={LogOut} onSelect={signOut.mutate}>
            Sign out
          </MenuItem>
        </MenuFoot>
      </Menu>
      {signOut.dialog}
    </>
  );
}
