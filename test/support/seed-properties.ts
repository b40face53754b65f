import fc from "fast-check";

// Set TILECADE_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.TILECADE_SEED ?? 15) });
