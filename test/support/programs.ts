import { accessSync, constants } from 'node:fs'
import { delimiter, join } from 'node:path'

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}

/**
 * The path of the first of these programs that is on PATH, for `describe.skipIf(!path)`. Without one it says that
 * tests are skipped, except in CI, where it throws: there a skipped test would pass unseen.
 */
export function findProgram(...names: string[]): string | undefined {
  const directories = (process.env.PATH ?? '').split(delimiter)
  const suffix = process.platform === 'win32' ? '.exe' : ''
  const path = names.flatMap((name) => directories.map((each) => join(each, name + suffix))).find(isExecutable)
  if (path) return path
  if (process.env.CI === 'true')
    throw new Error(`${names[0]} is not on PATH, and CI may not skip the tests that need it`)
  process.stderr.write(`Skipping the tests that need ${names[0]}, which is not on PATH\n`)
  return undefined
}
