import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'

export const root = join(import.meta.dirname, '../..')

export const FENCE = /^( *)```(\S*)(.*)\n([\s\S]*?)^\1```$/gm

export const read = (path: string): string => readFileSync(join(root, path), 'utf8')

/** The paths from the root that match, leaving out what is hidden, installed or built. */
export const filesLike = (pattern: RegExp, directory = '.'): string[] =>
  readdirSync(join(root, directory), { withFileTypes: true })
    .filter(({ name }) => !/^(\.|node_modules$|dist$)/.test(name))
    .flatMap((entry) => {
      const path = posix.join(directory, entry.name)
      return entry.isDirectory() ? filesLike(pattern, path) : pattern.test(path) ? [path] : []
    })
