// What a creator signs. A change of meaning needs a new `AGREEMENT_VERSION`.
import { t } from "../../../../contract/words.ts";

export const TERMS = [
  {
    title: t("Revenue split"),
    text: t("You keep 80% of what you earn. The platform's 20% is taken once, when you cash out."),
  },
  {
    title: t("Payouts"),
    text: t(
      "The minimum payout is $10.00 after the fee, and it arrives in 2-7 business days. New earnings may be held first, in case a card payment is reversed.",
    ),
  },
  {
    title: t("Paid battles"),
    text: t(
      "Where the site allows them, entry fees are $5-$500. The winner gets 70% of the pot and the host 30%.",
    ),
  },
  { title: t("Premium streams"), text: t("You set the ticket price, from $1-$50.") },
  {
    title: t("Partnerships"),
    text: t(
      "A sponsor's credits wait in escrow until you deliver. The post is labelled as a paid partnership.",
    ),
  },
  {
    title: t("Your work and your taxes"),
    text: t("What you post stays yours, and you must have the right to post it. You report your own income."),
  },
];

export const REQUIREMENTS = [
  t("18+ or parental consent"),
  t("Government ID"),
  t("Bank account in own name"),
  t("PG-13 content"),
];
