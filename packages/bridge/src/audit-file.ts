import { appendFile } from 'node:fs/promises'

/** Writes records in order, one JSON object a line. */
export function auditFile(path: string): (line: string) => Promise<void> {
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
