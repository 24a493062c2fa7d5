export { AdminOnly } from "./AdminOnly.tsx";
export { LazySignInSheet } from "./lazy.ts";
export { useLinkToken } from "./links/LinkPage.tsx";
export { Note } from "./Note.tsx";
export { accountsFeature } from "./routes.ts";
export { SignedInOnly } from "./SignedInOnly.tsx";
export { SignInPrompt } from "./SignInPrompt.tsx";
export { ConfirmPasswordForm } from "./security/ConfirmPasswordForm.tsx";
export { proofFor } from "./security/dialog-props.ts";
export { LoginFacts } from "./security/LoginFacts.tsx";
export { Protections } from "./security/Protections.tsx";
export {
  changeUser,
  followSignOutInOtherTabs,
  meQuery,
  signInRequest,
  useDropOnSignOut,
  useMe,
  useMyTopic,
  whenSignedIn,
} from "./session.ts";
export { forgetPrivateData, useSignOut } from "./sign-out.ts";
export { SignUpModeChoice } from "./sign-up/SignUpModeChoice.tsx";
