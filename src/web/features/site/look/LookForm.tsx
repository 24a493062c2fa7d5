import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Look, LookPicture } from "../../../../contract/api/site-look.ts";
import { GROUNDS, LOOK_LIMITS, STOCK_SHADES } from "../../../../contract/look.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { useFields } from "../../../lib/fields.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Checkbox, Form, TextField } from "../../../ui/Field.tsx";
import { ColourField, colourIn } from "./ColourField.tsx";
import { Banner } from "./HomeBanner.tsx";
import { LookPreview } from "./LookPreview.tsx";
import { PictureField } from "./PictureField.tsx";

const FIELDS = [
  ...["shortName", "logoMediaId", "colours.main", "colours.left", "colours.right"],
  ...["bannerMediaId", "bannerTitle", "bannerText", "crown.one", "crown.many"],
];

const draftOf = ({ shortName, colours, logo, banner, crown, usesOwnClips }: Look) => ({
  shortName: shortName ?? "",
  main: colours.main ?? "",
  left: colours.left ?? "",
  right: colours.right ?? "",
  keptLogo: logo,
  newLogo: null as LookPicture | null,
  keptBanner: banner?.picture ?? null,
  newBanner: null as LookPicture | null,
  bannerTitle: banner?.title ?? "",
  bannerText: banner?.text ?? "",
  one: crown?.one ?? "",
  many: crown?.many ?? "",
  usesOwnClips,
});

/** What is no colour is sent as typed, for the server to say so. */
const sent = (typed: string) => colourIn(typed) ?? (typed.trim() || null);

function bodyOf(draft: ReturnType<typeof draftOf>) {
  const { shortName, bannerTitle, bannerText, one, many, usesOwnClips } = draft;
  return {
    ...{ shortName, bannerTitle, bannerText, usesOwnClips },
    colours: { main: sent(draft.main), left: sent(draft.left), right: sent(draft.right) },
    logoMediaId: (draft.newLogo ?? draft.keptLogo)?.mediaId,
    bannerMediaId: (draft.newBanner ?? draft.keptBanner)?.mediaId,
    crown: one.trim() || many.trim() ? { one, many } : null,
  };
}

const useTyped = (text: string) => colourIn(useDebounced(text));

/** `children` stand beside the Save button. */
export function LookForm({
  saved,
  onSaved,
  children,
}: {
  saved: Look;
  onSaved(look: Look): void;
  children: ReactNode;
}) {
  const { values, set, bind } = useFields(draftOf(saved));
  const { newLogo, newBanner, bannerTitle: title, bannerText: text } = values;
  const query = { main: useTyped(values.main), left: useTyped(values.left), right: useTyped(values.right) };
  const { data: shades = saved.shades } = useQuery({
    ...apiQuery("GET /api/admin/look/shades", { query }),
    placeholderData: keepPreviousData,
  });
  const save = useMutation({
    mutationFn: () => api("PUT /api/admin/look", { body: bodyOf(values) }),
    onSuccess: onSaved,
  });
  const logo = newLogo?.url ? { ...newLogo, backing: null } : values.keptLogo;
  const picture = newBanner?.url ? newBanner : values.keptBanner;
  const { logoLeastPixels, logoMostRatio, bannerLeastWidth, crownLength } = LOOK_LIMITS;

  return (
    <Form onSubmit={save.mutate} error={save.error} fields={FIELDS} className="max-w-2xl">
      <div className="z-10 bg-back py-1 tall:sticky tall:top-(--header-height)">
        <LookPreview shades={shades} logo={logo} shortName={values.shortName} />
      </div>
      <Card title={t("Logo and short name")}>
        <PictureField
          name="logoMediaId"
          label={t("Logo")}
          hint={t(
            "A still picture, at least {pixels} pixels across and no longer than {ratio} to 1. Square is best. If it would be lost on a light or dark page, it gets a backing when you save.",
            { pixels: logoLeastPixels, ratio: logoMostRatio },
          )}
          kept={values.keptLogo}
          onRemove={() => set({ keptLogo: null })}
          onChange={(upload) => set({ newLogo: upload })}
        />
        <TextField
          label={t("Short name")}
          hint={t("Optional. It stands for the name in a phone's header and under the app's icon.")}
          limit={LOOK_LIMITS.shortNameLength}
          {...bind("shortName")}
        />
      </Card>
      <Card title={t("Colours")}>
        <p className="text-muted">
          {t("Choose any. Each is made lighter or darker where it would be hard to read.")}
        </p>
        <ColourField
          label={t("Main colour")}
          hint={t("For buttons and links.")}
          stock={GROUNDS.light.fore}
          {...bind("main")}
        />
        <ColourField
          label={t("Left side")}
          hint={t("Heart's side of a battle. Use your deeper colour.")}
          stock={STOCK_SHADES.left}
          {...bind("left")}
        />
        <ColourField
          label={t("Right side")}
          hint={t("Fire's side of a battle. Use your brighter colour.")}
          stock={STOCK_SHADES.right}
          {...bind("right")}
        />
      </Card>
      <Card title={t("Home banner")}>
        <PictureField
          name="bannerMediaId"
          label={t("Banner picture")}
          hint={t("At least {pixels} pixels wide. It is cropped to 3 by 1.", { pixels: bannerLeastWidth })}
          kept={values.keptBanner}
          onRemove={() => set({ keptBanner: null })}
          onChange={(upload) => set({ newBanner: upload })}
        />
        <TextField label={t("Banner title")} limit={LOOK_LIMITS.bannerTitleLength} {...bind("bannerTitle")} />
        <TextField label={t("Banner text")} limit={LOOK_LIMITS.bannerTextLength} {...bind("bannerText")} />
        {(picture || title || text) && <Banner {...{ picture, title, text }} />}
      </Card>
      <Card title={t("Crowns")}>
        <p className="text-muted">
          {t("What winners get on your site, if not crowns. These words are not translated.")}
        </p>
        <TextField
          label={t("Name for one")}
          placeholder={t("Belt")}
          limit={crownLength}
          {...bind("one")}
          name="crown.one"
        />
        <TextField
          label={t("Name for several")}
          placeholder={t("Belts")}
          limit={crownLength}
          {...bind("many")}
          name="crown.many"
        />
      </Card>
      <Card title={t("Art")}>
        <Checkbox checked={values.usesOwnClips} onChange={(usesOwnClips) => set({ usesOwnClips })}>
          {t("Show frames of our own clips in place of the stock art")}
        </Checkbox>
        <p className="text-sm text-muted">
          {t(
            "Each arena shows its latest winner. One with a picture of its own, or no winner yet, stays as it is.",
          )}
        </p>
      </Card>
      <div className="flex flex-wrap gap-2">
        <Button type="submit" busy={save.isPending}>
          {t("Save look")}
        </Button>
        {children}
      </div>
    </Form>
  );
}
