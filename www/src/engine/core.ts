// The quick wasm functions, called on this thread. Anything that searches goes through `client.ts`.

import * as bindings from "../../generated/fewest.js";
import { guarded } from "./instance";
import { wasmModule } from "./module";

type Bindings = Omit<typeof bindings, "default" | "initSync" | "__wbg_reset_state">;
type Callable = (...values: never[]) => unknown;
type Core = { readonly [K in keyof Bindings as Bindings[K] extends Callable ? K : never]: Bindings[K] };

function wrap(binding: Callable): Callable {
  return (...values) => {
    // It throws if there is no instance to call.
    wasmModule();
    return guarded(() => binding(...values));
  };
}

/** Every free function of the Rust library. Wait for `startEngine` first. Refusals are `Fault`s. */
export const core = Object.fromEntries(
  Object.entries(bindings).map(([name, binding]) => [name, wrap(binding as Callable)]),
) as Core;
