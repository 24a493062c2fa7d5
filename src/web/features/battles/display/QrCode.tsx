import { useMemo } from "react";
import { renderSVG } from "uqr";

export function QrCode({ href, label }: { href: string; label: string }) {
  const code = useMemo(() => encodeURIComponent(renderSVG(href, { border: 4, ecc: "M" })), [href]);
  return <img src={`data:image/svg+xml,${code}`} alt={label} className="w-72 rounded-card" />;
}
