import { appendFileSync } from 'node:fs'
import { appendFile } from 'node:fs/promises'
import { messageOf } from '@ferrule/jsonrpc'

/** Writes records in order, one JSON object a line. Throws now if it cannot, so that no call goes unrecorded. */
export function auditFile(path: string): (line: string) => Promise<void> {
  try {
    appendFileSync(path, '', { mode: 0o600 })
  } catch (cause) {
    throw new TypeError(`The audit file cannot be written: ${messageOf(cause)}`, { cause })
  }
  let waiting = ''
  let written: Promise<void> = Promise.resolve()
  return (line) => {
    if (waiting === '') {
      const write = () => {
        const text = waiting
        waiting = ''
        return appendFile(path, text, { mode: 0o600 })
      }
      written = written.then(write, write)
    }
    waiting += `${line}\n`
    return written
  }
}
