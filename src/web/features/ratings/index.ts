export { CreatorCard } from "./CreatorCard.tsx";
export { FindOpponent } from "./FindOpponent.tsx";
export { ProfileRatings, ratingsQuery } from "./ProfileRatings.tsx";
