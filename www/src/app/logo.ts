import { html } from "lit";

/** A knight's move, from a dot to its goal. */
export const logo = html`<svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
  <rect width="24" height="24" rx="6" fill="#2453c9" />
  <path d="M8 17V7h8" fill="none" stroke="#fff" stroke-width="2" stroke-linejoin="round" />
  <circle cx="8" cy="17" r="2.6" fill="#fff" /><circle cx="16.5" cy="7" r="2.6" fill="#f2c56b" />
</svg>`;
