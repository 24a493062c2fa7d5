export { ProfileHeader } from "./ProfileHeader.tsx";
