import { expect, test } from 'vitest'
import { CLI, runNode } from './support.js'

const gauntlet = process.env.FERRULE_GAUNTLET

test.skipIf(!gauntlet)('the gauntlet passes whole, with default settings', { timeout: 60_000 }, async () => {
  const run = runNode([gauntlet!, `"${process.execPath}" "${CLI}" serve --port {port} -- {child}`])
  await run.exit
  expect(run.stdout + run.stderr).toContain('\n27 passed, 0 failed')
})
