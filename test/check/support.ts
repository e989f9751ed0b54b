import { join } from 'node:path'
import { normalizeServer } from '@ferrule/client/config'
import { onTestFinished } from 'vitest'
import { type CheckOptions, checkServer } from '../../packages/bridge/src/check/check.js'
import type { Report } from '../../packages/bridge/src/check/findings.js'
import { serveScripted } from './scripted.mjs'

export const SCRIPTED = join(import.meta.dirname, 'scripted.mjs')

/** The header keeps the check away from this machine's stored logins. */
export const check = (entry: object, options?: CheckOptions) =>
  checkServer(
    normalizeServer('server', 'url' in entry ? { headers: { authorization: 'none' }, ...entry } : entry),
    options,
  )

export async function scripted(fault?: object) {
  const server = await serveScripted(fault)
  onTestFinished(server.close)
  return server
}

export const found = ({ findings }: Pick<Report, 'findings'>) => [
  ...new Set(findings.map(({ level, rule }) => `${level} ${rule}`)),
]
