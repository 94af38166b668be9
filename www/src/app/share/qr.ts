import { html, type TemplateResult } from "lit";
import { encode } from "uqr";

/** The bytes that the largest QR code holds. */
const MOST_BYTES = 2953;

/** Black on white in every theme, with the least error correction, which gives the largest modules. */
export function qrCode(address: string, name: string): TemplateResult | undefined {
  if (address.length > MOST_BYTES) return undefined;
  const { data, size } = encode(address, { ecc: "L", border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${name} shape-rendering="crispEdges">
    <rect width=${size} height=${size} fill="#fff" /><path d=${path} fill="#000" />
  </svg>`;
}
