import fc from 'fast-check';

// A fixed seed makes a failure the same on every machine. Set PROPERTY_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
