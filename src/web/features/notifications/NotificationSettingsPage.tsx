import { useMutation, useQuery } from "@tanstack/react-query";
import { Mail } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import type { NotificationSetting } from "../../../contract/api/notifications.ts";
import { NOTIFICATION_KINDS } from "../../../contract/notification-kinds.ts";
import { t, word } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { useTitle } from "../../lib/title.ts";
import { Checkbox } from "../../ui/Field.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { SignedInOnly, useMe } from "../accounts/index.ts";
import { DevicePush } from "./DevicePush.tsx";

type Channel = "inbox" | "email";

function ChannelCell({ setting, channel }: { setting: NotificationSetting; channel: Channel }) {
  const { kind } = setting;
  const [chosen, setChosen] = useState<boolean | null>(null);
  const save = useMutation({
    mutationFn: (isOn: boolean) =>
      api("PATCH /api/notification-settings/:kind", { params: { kind }, body: { [channel]: isOn } }),
    // One at a time, so that quick taps arrive in the order they were made.
    scope: { id: "notification-settings" },
    meta: { failure: t("Couldn't save that setting") },
  });
  const saved = setting[channel];
  if (saved === null) return <td />;

  function choose(isOn: boolean) {
    setChosen(isOn);
    save.mutate(isOn, { onSettled: () => setChosen(null) });
  }
  return (
    <td className="*:justify-center *:gap-0">
      <Checkbox checked={chosen ?? saved} onChange={choose}>
        <span className="sr-only">
          {t("{topic}: {channel, select, inbox {inbox} other {email}}", {
            topic: word(NOTIFICATION_KINDS[kind].label),
            channel,
          })}
        </span>
      </Checkbox>
    </td>
  );
}

function EmailNote({ isSetUp }: { isSetUp: boolean }) {
  const me = useMe();
  if (!isSetUp) return t("Email isn't set up on this site, so notifications come to your inbox here only.");
  if (me?.emailVerified)
    return t(
      "Emails go to {email}, for invitations and the battles that you enter. News of your votes comes in one summary a day at most.",
      { email: me.email },
    );
  return (
    <>
      {rich("Emails begin once your address is verified. <link>Verify it on your profile</link>.", {
        link: <Link to="/profile" className="font-bold text-link underline" />,
      })}
    </>
  );
}

function SettingsTable() {
  const settings = useQuery(apiQuery("GET /api/notification-settings"));
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const channels: Channel[] = site?.mail ? ["inbox", "email"] : ["inbox"];
  return (
    <div className="page flex max-w-3xl flex-col gap-4 py-4 lg:py-7">
      <h1 className="display text-d2 lg:text-d3">{t("Notification settings")}</h1>
      <DevicePush />
      <p className="callout">
        <Mail className="text-lg" />
        <span className="wrap-anywhere">{site && <EmailNote isSetUp={site.mail} />}</span>
      </p>
      <Loaded query={settings} skeleton={<Skeletons count={8} className="h-8 rounded-badge" />}>
        {(rows) => (
          <table>
            <thead className="text-sm text-muted">
              <tr>
                <th className="py-2 text-start">{t("Tell me about")}</th>
                {channels.map((channel) => (
                  <th key={channel} className="w-16">
                    {channel === "inbox" ? t("Inbox") : t("Email")}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((setting) => (
                <tr key={setting.kind} className="border-t border-line">
                  <th scope="row" className="text-start text-lg font-semibold">
                    {word(NOTIFICATION_KINDS[setting.kind].label)}
                  </th>
                  {channels.map((channel) => (
                    <ChannelCell key={channel} setting={setting} channel={channel} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
    </div>
  );
}

export function NotificationSettingsPage() {
  useTitle(t("Notification settings"));
  return (
    <SignedInOnly
      sticker="locked"
      title={t("Notification settings")}
      text={t("Sign in to choose what you hear about.")}
    >
      <SettingsTable />
    </SignedInOnly>
  );
}
