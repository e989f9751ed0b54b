import type { CallObserver } from './calls.js'

export type LogFormat = 'text' | 'json'
type Log = (message: string, fields?: { server?: string }) => void

/** As text, only the server is named. As JSON, each record is one line whatever its message holds. */
export function createLog(write: (line: string) => void, format: LogFormat = 'text'): Log {
  if (format === 'text') return (message, fields) => write(fields?.server ? `[${fields.server}] ${message}` : message)
  if (format !== 'json') throw new TypeError('logFormat must be "text" or "json"')
  return (message, fields) => write(JSON.stringify({ time: new Date().toISOString(), message, ...fields }))
}

export const callLog = (log: Log): CallObserver => ({
  ended(record) {
    const { method, name, revision, outcome, code, ms } = record
    const what = name === undefined ? method : `${method} ${name}`
    const how = outcome === 'tool_error' ? 'tool error' : code === undefined ? outcome : `${outcome} ${code}`
    log(`${what} (${revision}): ${how}, ${Math.round(ms)} ms`, record)
  },
})
