import type { Settings } from "../../../platform/settings.ts";
import type { HelpTopic } from "./help.ts";

function holdRule({ PAYOUT_HOLD_DAYS: days }: Settings): string {
  return days === 0 ? "Earnings are payable at once." : `Earnings are payable after a ${days}-day hold.`;
}

function feeRule({ PAID_CONTESTS }: Settings): string {
  return PAID_CONTESTS === "on"
    ? "Where there is an entry fee, the host gets 30% of the pot and the winner the rest."
    : "This site has no entry fees, and prizes can be spent here but not cashed out.";
}

export const moneyHelp = (settings: Settings): HelpTopic[] => [
  {
    cues: "payout, cash out, cashout, get paid, withdraw money, withdraw earnings, withdraw credits, platform fee, stripe",
    reply: `Sign the creator agreement and verify with the payment provider, then cash out your earned credits. You keep 80%, and the smallest payout is $10 after that fee. ${holdRule(settings)}`,
    link: { label: "Influencers", path: "/influencers" },
  },
  {
    cues: "buy credits, purchase, top up, add credits, get credits, refund",
    reply:
      "Adults can buy $1 to $500 of credits at a time from the wallet, if this site takes payments. One credit is one cent. For a refund, ask the site's operator through Feedback.",
    link: { label: "Wallet", path: "/wallet" },
  },
  {
    cues: "tip, send tip, tip creator, donate",
    reply:
      "Tip someone from a post or their profile: 1 to 50,000 credits, with a short message. A tip can't be taken back. Creators can turn tips off or set a minimum.",
    link: { label: "Wallet", path: "/wallet" },
  },
  {
    cues: "prize, entry fee, pot, bonus, escrow, battle pay",
    reply: `A host's prizes are set aside when the battle is created, and paid when its result is final. ${feeRule(settings)}`,
    link: { label: "Wallet", path: "/wallet" },
  },
  {
    cues: "sponsor, sponsorship, partnership, brand deal",
    reply:
      "Any adult can offer a creator credits for a post. The credits are set aside at once, and paid when the post is delivered and released. The post is labelled Paid partnership.",
    link: { label: "Influencers", path: "/influencers" },
  },
  {
    cues: "influencer, agreement, monetize, monetise, monetization, make money, earn, analytics",
    reply:
      "Creators earn from tips, partnerships and battles. Sign the agreement on the Influencers page to open your dashboard, with your earnings, views and completion. You keep 80% when you cash out.",
    link: { label: "Influencers", path: "/influencers" },
  },
  {
    cues: "ads, advert, advertise, promote, campaign",
    reply:
      "Any adult can advertise from Your ads, with a budget of 500 credits or more. An admin reviews each ad first. You pay for impressions and clicks, and what is left is refunded.",
    link: { label: "Your ads", path: "/ads" },
  },
  {
    cues: "credit, wallet, spendable, coins",
    reply:
      "One credit is one cent. Spendable credits are those that you bought or were given. Earned credits can also be cashed out. Spending takes spendable ones first.",
    link: { label: "Wallet", path: "/wallet" },
  },
];
