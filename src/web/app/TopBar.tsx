import { ArrowLeft, Plus } from "lucide-react";
import { Link, useLocation, useNavigate } from "react-router";
import { signInRequest, useMe } from "../features/accounts/session.ts";
import { lazyNamed } from "../lib/lazy.tsx";
import { Button, ButtonLink, IconButton } from "../ui/Button.tsx";
import icon from "../ui/icon.svg";
import { Skeleton } from "../ui/States.tsx";
import { CREATE } from "./navigation.ts";

const placeholder = <Skeleton className="size-10 rounded-full" />;
const AccountMenu = lazyNamed("AccountMenu", () => import("./AccountMenu.tsx"), placeholder);

function BackButton() {
  const navigate = useNavigate();
  // The router numbers its history entries. At the first, going back would leave the site.
  const goBack = () => (history.state?.idx > 0 ? navigate(-1) : navigate("/"));
  return (
    <IconButton
      icon={ArrowLeft}
      label="Back"
      className="max-lg:-mx-2 max-lg:bg-transparent lg:size-10"
      onClick={goBack}
    />
  );
}

function Account() {
  const me = useMe();
  if (me === undefined) return placeholder;
  if (me) return <AccountMenu me={me} />;
  return (
    <Button variant="soft" className="h-10! px-4!" onClick={() => signInRequest.set({ mode: "sign-in" })}>
      Sign in
    </Button>
  );
}

export function TopBar() {
  const { pathname } = useLocation();
  return (
    <div className="page flex h-14 items-center gap-2 lg:h-15 lg:gap-3">
      {pathname !== "/" && <BackButton />}
      <Link to="/" aria-label="Versus home" className="me-auto flex h-11 items-center gap-2 rounded-badge">
        <img src={icon} alt="" className="size-7 lg:size-8" />
        <span className="font-display text-xl font-black uppercase italic tracking-tight [font-stretch:112%] lg:text-[1.5rem]">
          Versus
        </span>
      </Link>
      <ButtonLink
        to={CREATE.to}
        aria-label={CREATE.label}
        className="h-10! max-lg:w-10 max-lg:bg-surface max-lg:px-0 max-lg:text-fore"
      >
        <Plus className="text-lg" />
        <span className="max-lg:hidden">{CREATE.label}</span>
      </ButtonLink>
      <Account />
    </div>
  );
}
