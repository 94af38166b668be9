// The package has no types. These are the parts that are used.

declare module "@micropython/micropython-webassembly-pyscript" {
  export interface Options {
    /** The stack for Python's calls, in words. */
    pystack: number;
    /** The heap at the start, in bytes. It grows as it needs to. */
    heapsize: number;
    linebuffer: false;
    /** Each gets one byte at a time. */
    stdout(bytes: Uint8Array): void;
    stderr(bytes: Uint8Array): void;
    stdin(): null;
    /** Emscripten's own options, which scripts/build/python.mjs lets through. */
    emscripten: {
      instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
    };
  }

  export interface MicroPython {
    FS: { mkdir(path: string): void; writeFile(path: string, text: string): void };
    globals: { get(name: string): unknown };
    runPython(source: string): unknown;
  }

  export function loadMicroPython(options: Options): Promise<MicroPython>;
}
