import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { TICKET_PRICE } from "../../../contract/creators.ts";
import { LIVE_LIMITS as LIMITS } from "../../../contract/live.ts";
import { t } from "../../../contract/words.ts";
import { useFeatures } from "../../lib/features.tsx";
import type { Fields } from "../../lib/fields.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { CreditsField } from "../../ui/CreditsField.tsx";
import { Checkbox, TextField } from "../../ui/Field.tsx";

export const NEW_DRAFT = { title: "", description: "", isPremium: false, ticketPrice: 0 };

interface Props {
  fields: Fields<typeof NEW_DRAFT>;
}

function Premium({ fields: { values, set, bind } }: Props) {
  const usual = useQuery(apiQuery("GET /api/influencers/tickets")).data?.price ?? TICKET_PRICE.initial;
  return (
    <>
      <Checkbox checked={values.isPremium} onChange={(isPremium) => set({ isPremium, ticketPrice: usual })}>
        {t("Premium stream: viewers need a ticket")}
      </Checkbox>
      {values.isPremium && (
        <CreditsField
          label={t("Ticket price in credits")}
          hint={t("From $1 to $50. Tickets are refunded if the stream never starts.")}
          min={TICKET_PRICE.min}
          max={TICKET_PRICE.max}
          {...bind("ticketPrice")}
        />
      )}
    </>
  );
}

function Tickets({ fields }: Props) {
  const agreement = useQuery(apiQuery("GET /api/influencers/agreement")).data?.agreement;
  return (
    <>
      {agreement && <Premium fields={fields} />}
      {agreement === null && (
        <p className="text-sm text-muted">
          {rich("To sell tickets, first <link>sign the influencer agreement</link>.", {
            link: <Link to="/influencers" target="_blank" className="font-semibold text-link underline" />,
          })}
        </p>
      )}
    </>
  );
}

export function StreamFields({ fields }: Props) {
  const { wallet } = useFeatures();
  return (
    <>
      <TextField label={t("Title")} required limit={LIMITS.titleLength} {...fields.bind("title")} />
      <TextField
        label={t("Description (optional)")}
        rows={2}
        limit={LIMITS.descriptionLength}
        {...fields.bind("description")}
      />
      {wallet ? <Tickets fields={fields} /> : fields.values.isPremium && <Premium fields={fields} />}
    </>
  );
}
