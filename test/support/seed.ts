import * as fc from 'fast-check'

// Property tests repeat exactly. Set FERRULE_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.FERRULE_SEED ?? 20260728) })
