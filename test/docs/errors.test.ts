import { expect, test } from 'vitest'
import { filesLike, read } from './pages.js'

const sources = filesLike(/^packages\/\w+\/src\/.*(?<!\.test)\.ts$/)
  .map(read)
  .join('\n')

/** Each match of `code` within each match of `place`. */
const found = (place: RegExp, code: RegExp) => (sources.match(place) ?? []).flatMap((text) => text.match(code) ?? [])

const WORD = /(?<!=== '|\.get\(')(?<=')[a-z][a-z_]*(?=')/g
const STATUS = /\b[45]\d\d\b/g
const inSources = new Set([
  ...found(/(new FerruleError|super)\(\s*[^,\n]*,/g, WORD),
  // A code that is chosen before the error is made, or that a config's problem carries.
  ...found(/^ *(const code =|code:) .*|const \[code, .*\n.*|STATUS_CODES.* = \{[^}]*/gm, WORD),
  ...found(/\bunknown\(\s*'\w+'/g, WORD).map((noun) => `unknown_${noun}`),
  ...found(/new RefusalError\(\s*[^,\n]*,/g, STATUS),
  ...found(/(new RpcError\(\s*|[\w'] = |\w: )-32\d{3}\b/g, /-32\d{3}/g),
])

const firstCells = read('docs/errors.md').match(/^\| `[^|]*/gm)!
const inManual = new Set(firstCells.flatMap((cell) => cell.match(/(?<=`)[-a-z\d_]+(?=`)/g) ?? []))

test('docs/errors.md has a row for every code in the sources, and for no other', () => {
  expect([...inManual].sort()).toEqual([...inSources].sort())
})
