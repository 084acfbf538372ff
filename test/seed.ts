import fc from 'fast-check';

// One seed keeps CI repeatable. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1994) });
