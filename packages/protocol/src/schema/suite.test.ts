import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { compileSchema } from '../schema.js'

// A directory with draft7/ and draft2020-12/ of https://github.com/json-schema-org/JSON-Schema-Test-Suite.
const suite = process.env.FERRULE_JSON_SCHEMA_SUITE

/** The groups that refer to a meta-schema or to the suite's remote documents. */
const OUTSIDE = new Set([
  'validate definition against metaschema',
  'remote ref, containing refs itself',
  'strict-tree schema, guards against misspelled properties',
  'tests for implementation dynamic anchor and reference link',
  '$ref and $dynamicAnchor are independent of order - $defs first',
  '$ref and $dynamicAnchor are independent of order - $ref first',
  '$ref to $dynamicRef finds detached $dynamicAnchor',
])

describe.skipIf(!suite)('the JSON Schema test suite', () => {
  test.each([
    ['draft2020-12', {}],
    ['draft7', { $schema: 'http://json-schema.org/draft-07/schema#' }],
  ])('%s', (draft, dialect) => {
    let passed = 0
    for (const file of readdirSync(join(suite!, draft)))
      for (const { description, schema, tests } of JSON.parse(readFileSync(join(suite!, draft, file), 'utf8'))) {
        const compile = () => compileSchema(typeof schema === 'boolean' ? schema : { ...dialect, ...schema })
        if (OUTSIDE.has(description)) {
          expect(compile, description).toThrow(/another document, which is never fetched/)
          continue
        }
        const validate = compile()
        for (const { data, valid, description: name } of tests) {
          const issues = validate(data)
          expect
            .soft(issues ? issues.length > 0 && 'invalid' : 'valid', `${file}: ${description}: ${name}`)
            .toBe(valid ? 'valid' : 'invalid')
          passed++
        }
      }
    expect(passed).toBeGreaterThan(800)
  })
})
