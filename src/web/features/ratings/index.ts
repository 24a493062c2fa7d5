export { CreatorCard } from "./CreatorCard.tsx";
export { FindOpponent } from "./FindOpponent.tsx";
export { crownsQuery, ProfileRatings, ratingsQuery } from "./ProfileRatings.tsx";
