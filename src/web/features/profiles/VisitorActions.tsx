// What the reader can do on someone else's profile.

import {
  Ban,
  Ellipsis,
  Handshake,
  MessageCircle,
  Share2,
  Swords,
  UserMinus,
  UserPlus,
  Volume2,
  VolumeX,
} from "lucide-react";
import { useState } from "react";
import type { Profile } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { shareLink } from "../../lib/clipboard.ts";
import { IfOn } from "../../lib/features.tsx";
import { messagesPath, newBattlePath, profilePath } from "../../lib/paths.ts";
import { Button, ButtonLink, IconButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { whenSignedIn } from "../accounts/index.ts";
import { LazyOfferDialog } from "../creators/index.ts";
import { ReportButton, ReportMenuItem } from "../moderation/index.ts";
import { FollowButton, RequestButtons, usePeopleAction, useRestriction } from "../social/index.ts";
import { TipButton } from "../tips/index.ts";

function Friendship({ profile }: { profile: Profile }) {
  const ask = usePeopleAction(t("Couldn't send the request"), () =>
    api("POST /api/friends/requests", { body: { userId: profile.id } }),
  );
  if (profile.isFriend) return null;
  if (!profile.request) {
    return (
      <Button
        variant="soft"
        busy={ask.isPending}
        onClick={() => whenSignedIn(t("Join to add friends."), ask.mutate)}
      >
        <UserPlus /> {t("Add friend")}
      </Button>
    );
  }
  return (
    <div className="order-last flex w-full flex-wrap items-center gap-2 rounded-thumb border border-line py-2 ps-4 pe-2">
      <p className="flex-1 font-bold">
        {profile.request.isYours ? t("Friend request sent") : t("Wants to be friends")}
      </p>
      <RequestButtons request={profile.request} small />
    </div>
  );
}

function More({ profile }: { profile: Profile }) {
  const [asking, setAsking] = useState<"block" | "unfriend" | "sponsor" | null>(null);
  const close = () => setAsking(null);
  const mute = useRestriction("mute", profile.id);
  const block = useRestriction("block", profile.id);
  const unfriend = usePeopleAction(t("Couldn't end the friendship"), () =>
    api("DELETE /api/friends/:id", { params: { id: profile.id } }),
  );

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t("More")} />}>
        <MenuItem icon={Share2} onSelect={() => shareLink(profilePath(profile), profile.displayName)}>
          {t("Share profile")}
        </MenuItem>
        {!profile.isBot && (
          <IfOn feature="wallet">
            <MenuItem
              icon={Handshake}
              onSelect={() => whenSignedIn(t("Join to sponsor creators."), () => setAsking("sponsor"))}
            >
              {t("Offer a partnership")}
            </MenuItem>
          </IfOn>
        )}
        {profile.isFriend && (
          <MenuItem icon={UserMinus} onSelect={() => setAsking("unfriend")}>
            {t("Remove friend")}
          </MenuItem>
        )}
        <MenuItem
          icon={profile.isMuted ? Volume2 : VolumeX}
          onSelect={() => whenSignedIn(t("Join to mute people."), () => mute.mutate(!profile.isMuted))}
        >
          {profile.isMuted ? t("Unmute|person") : t("Mute")}
        </MenuItem>
        <MenuItem
          icon={Ban}
          onSelect={() => whenSignedIn(t("Join to block people."), () => setAsking("block"))}
        >
          {t("Block")}
        </MenuItem>
        <ReportMenuItem kind="user" id={profile.id} />
      </Menu>
      {asking === "sponsor" && <LazyOfferDialog username={profile.username} onClose={close} />}
      {asking === "block" && (
        <ConfirmDialog
          title={t("Block @{username}?", { username: profile.username })}
          description={t(
            "You won't see each other's posts, comments or messages, and any follow or friendship ends. Battles stay public.",
          )}
          confirmLabel={t("Block")}
          busy={block.isPending}
          onConfirm={() => block.mutate(true, { onSuccess: close })}
          onClose={close}
        />
      )}
      {asking === "unfriend" && (
        <ConfirmDialog
          title={t("Remove @{username}?", { username: profile.username })}
          description={t("You will no longer see what the other shares with friends.")}
          confirmLabel={t("Remove friend")}
          busy={unfriend.isPending}
          onConfirm={() => unfriend.mutate(undefined, { onSuccess: close })}
          onClose={close}
        />
      )}
    </>
  );
}

export function VisitorActions({ profile }: { profile: Profile }) {
  const block = useRestriction("block", profile.id);
  if (profile.isBlocked) {
    return (
      <>
        <Button busy={block.isPending} onClick={() => block.mutate(false)}>
          {t("Unblock")}
        </Button>
        <ReportButton
          kind="user"
          id={profile.id}
          authorId={profile.id}
          label={t("Report this profile")}
          variant="soft"
        />
      </>
    );
  }
  return (
    <>
      <FollowButton user={profile} />
      {!profile.isBot && (
        <>
          <IfOn feature="messages">
            <ButtonLink to={messagesPath(profile)} variant="soft">
              <MessageCircle /> {t("Message")}
            </ButtonLink>
          </IfOn>
          <ButtonLink to={newBattlePath({ invite: profile.username })} variant="soft">
            <Swords /> {t("Battle")}
          </ButtonLink>
          <TipButton to={profile} />
          <Friendship profile={profile} />
        </>
      )}
      <More profile={profile} />
    </>
  );
}
