// To add a step, give it a place in `STEPS`, and its choices a place in the body of `POST /api/setup`.

import type { ComponentType } from "react";
import type { SetupChoices } from "../../../../contract/api/site.ts";
import { PRESETS } from "../../../../contract/features.ts";
import { t } from "../../../../contract/words.ts";
import type { Fields } from "../../../lib/fields.ts";
import { Button } from "../../../ui/Button.tsx";
import { Note, SignUpModeChoice, useMe, useSignOut } from "../../accounts/index.ts";
import { ArenasStep } from "../../arenas/index.ts";
import { SiteNameField } from "../admin/SiteNameField.tsx";
import { PresetChoice } from "../features/PresetChoice.tsx";
import { LanguageChoice } from "../language/LanguageChoice.tsx";

export interface Step {
  title: string;
  text: string;
  Body: ComponentType<{ choices: Fields<SetupChoices> }>;
  /** The choices that it asks for. A refusal about one of them leads back to it. */
  fields?: (keyof SetupChoices)[];
  /** A guest goes on from it by joining or signing in. */
  needsAccount?: true;
}

function Account() {
  const me = useMe();
  const signOut = useSignOut();
  if (!me) return null;
  return (
    <>
      <Note>{t("You are signed in as @{username}.", { username: me.username })}</Note>
      <Button variant="plain" small className="self-start" onClick={() => signOut.mutate()}>
        {t("Use another account")}
      </Button>
    </>
  );
}

export const STEPS: [Step, ...Step[]] = [
  {
    title: t("Choose a language"),
    text: t("It becomes the site's own. Each visitor can still choose theirs."),
    Body: LanguageChoice,
    fields: ["language"],
  },
  {
    title: t("Your account"),
    text: t("It becomes the site's first admin. You can add more admins later."),
    Body: Account,
    needsAccount: true,
  },
  {
    title: t("Name the site"),
    text: t("You can change this at any time."),
    Body: ({ choices }) => <SiteNameField {...choices.bind("name")} autoFocus />,
    fields: ["name"],
  },
  {
    title: t("Kind of site"),
    text: t("You can change this at any time."),
    Body: ({ choices: { values, set } }) => (
      <PresetChoice
        value={values.features ?? PRESETS.everything}
        onChange={(features) => set({ features })}
      />
    ),
    fields: ["features"],
  },
  {
    title: t("Arenas"),
    text: t("Untick those that you don't need, and add your own. You can change this at any time."),
    Body: ({ choices }) => <ArenasStep {...choices.bind("arenas")} />,
    fields: ["arenas"],
  },
  {
    title: t("Who can join"),
    text: t("You can change this at any time."),
    Body: ({ choices }) => <SignUpModeChoice {...choices.bind("signUp")} />,
    fields: ["signUp"],
  },
];
