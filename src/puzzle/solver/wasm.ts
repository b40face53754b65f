// Every host has WebAssembly, but the core is compiled without any host's types.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

export interface Memory {
  readonly buffer: ArrayBuffer;
}

export interface Global {
  readonly value: number;
}

const modules = new Map<Uint8Array, object>();

/** A fresh copy of a program, with its own memory. The program is compiled only once. */
export function instantiate<Exports>(bytes: Uint8Array): Exports {
  const module = modules.get(bytes) ?? new WebAssembly.Module(bytes);
  modules.set(bytes, module);
  return new WebAssembly.Instance(module).exports as Exports;
}
