// JavaScript's `console`, as the sandbox shows it.

import type { Printer } from "./compiler";

const METHODS = ["log", "info", "warn", "error", "debug", "table"] as const;

function plain(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  const hasNoJson = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return hasNoJson ? String(value) : value;
}

function shown(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, plain);
  } catch {
    // It holds itself.
    return Object.prototype.toString.call(value);
  }
}

export function captureConsole({ print, isFull }: Printer): void {
  const log = (...values: unknown[]): void => {
    if (!isFull()) print(`${values.map(shown).join(" ")}\n`);
  };
  for (const method of METHODS) console[method] = log;
}
