import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { TICKET_PRICE } from "../../../../contract/creators.ts";
import { formatDollars } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDecimal, parseDecimal } from "../../../lib/format.ts";
import { apiQuery, queryClient } from "../../../lib/queries.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";

const CENTS = 100;
const ticketsQuery = apiQuery("GET /api/influencers/tickets");

function PriceForm({ price }: { price: number }) {
  const [dollars, setDollars] = useState(formatDecimal(price / CENTS, 2));
  const cents = Math.round(parseDecimal(dollars) * CENTS);
  const isInRange = cents >= TICKET_PRICE.min && cents <= TICKET_PRICE.max;
  const range = t("From $1 to $50.");
  const save = useMutation({
    mutationFn: () => api("PUT /api/influencers/tickets", { body: { price: cents } }),
    onSuccess(saved) {
      queryClient.setQueryData(ticketsQuery.queryKey, saved);
      toast({ title: t("Tickets now cost {amount}", { amount: formatDollars(saved.price) }) });
    },
  });
  return (
    <Form onSubmit={save.mutate} error={save.error} fields={["price"]}>
      <TextField
        name="price"
        label={t("Ticket price in dollars")}
        hint={range}
        inputMode="decimal"
        required
        ref={(box) => box?.setCustomValidity(isInRange ? "" : range)}
        value={dollars}
        onChange={setDollars}
      />
      <Button type="submit" busy={save.isPending} className="self-start">
        {t("Save price")}
      </Button>
    </Form>
  );
}

export function TicketSettings() {
  const tickets = useQuery(ticketsQuery);
  return (
    <Card title={t("Premium stream tickets")}>
      <p className="text-muted">{t("Your default price for a stream that people pay to watch.")}</p>
      <Loaded query={tickets} skeleton={<Skeleton className="h-38 rounded-thumb" />}>
        {({ price }) => <PriceForm price={price} />}
      </Loaded>
    </Card>
  );
}
