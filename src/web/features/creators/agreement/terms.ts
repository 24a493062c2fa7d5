// What a creator signs. A change of meaning needs a new `AGREEMENT_VERSION`.

export const TERMS = [
  {
    title: "Revenue split",
    text: "You keep 80% of what you earn. The platform's 20% is taken once, when you cash out.",
  },
  {
    title: "Payouts",
    text: "The minimum payout is $10.00 after the fee, and it arrives in 2-7 business days. New earnings may be held first, in case a card payment is reversed.",
  },
  {
    title: "Paid battles",
    text: "Where the site allows them, entry fees are $5-$500. The winner gets 70% of the pot and the host 30%.",
  },
  { title: "Premium streams", text: "You set the ticket price, from $1-$50." },
  {
    title: "Partnerships",
    text: "A sponsor's credits wait in escrow until you deliver. The post is labelled as a paid partnership.",
  },
  {
    title: "Your work and your taxes",
    text: "What you post stays yours, and you must have the right to post it. You report your own income.",
  },
];

export const REQUIREMENTS = [
  "18+ or parental consent",
  "Government ID",
  "Bank account in own name",
  "PG-13 content",
];
