// What the two proof programs have in common: a stack of nodes, which is all that a paused search needs.
// So searches can take turns, and a node can be handed to another thread that shares the memory.

export const EXHAUSTED = 0;
export const FOUND = 1;
export const PAUSED = 2;
/** Stands for a move beyond those that a node remembers. */
export const UNKNOWN = -1;

/** How many nodes are expanded together, so that their lookups overlap. */
export const BATCH = 32;
/** Below the stack lies room for one batch and its candidates. */
export const BATCH_BYTES = 8 << 10;
export const SCRATCH_BYTES = 32 << 10;
const STACK_BYTES = 8 << 20;

// Globals belong to one thread, and memory to all.

/** The nodes still to be expanded, with the deepest on top. */
export let stack: usize = 0;
export let top: usize = 0;
/** How many more positions the present slice may generate. */
export let nodesLeft = 0;

export function allocateWorkspace(): usize {
  return allocate(SCRATCH_BYTES + STACK_BYTES);
}

export function useWorkspace(address: usize): void {
  stack = top = address + SCRATCH_BYTES;
}

export function setTop(address: usize): void {
  top = address;
}

export function setNodesLeft(nodes: i32): void {
  nodesLeft = nodes;
}

/** Moves nodes from the stack to `batch`, and returns where they end. Mixing depths keeps every batch full. */
// @inline
export function popBatch(batch: usize, nodeBytes: usize): usize {
  const bytes = min(top - stack, BATCH * nodeBytes);
  top -= bytes;
  copy(batch, top, bytes);
  return batch + bytes;
}

/** For a multiple of 64 bytes. `memory.copy` is a call out of the program, and slow in shared memory. */
// @inline
export function copy(to: usize, from: usize, bytes: usize): void {
  for (const end = from + bytes; from < end; from += 64, to += 64) {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
  }
}

/** Zeroed, and at the start of a cache line. Nothing is ever freed. */
export function allocate(bytes: usize): usize {
  return (heap.alloc(bytes + 63) + 63) & ~63;
}
