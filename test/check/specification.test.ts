import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LATEST, REVISIONS } from '@ferrule/protocol'
import { expect, test } from 'vitest'
import { basisOf, RULES, type RuleId } from '../../packages/bridge/src/check/rules.js'
import { issuesIn } from '../../packages/bridge/src/check/shapes.js'

const { FERRULE_MCP_SPEC: pages, FERRULE_MCP_SCHEMA: schemas } = process.env
const rules = Object.keys(RULES) as RuleId[]

/** A page, or the part of it under one heading. */
function sectionAt(link: string): string | undefined {
  const [path = '', anchor] = link.replace('https://modelcontextprotocol.io/specification/', '').split('#')
  const file = [`${path}.mdx`, `${path}/index.mdx`].map((name) => join(pages as string, name)).find(existsSync)
  const text = file && readFileSync(file, 'utf8')
  if (!text || !anchor) return text
  const headings = [...text.matchAll(/^(#+) (.*)/gm)]
  const at = headings.findIndex(
    ([, , title]) =>
      title
        .toLowerCase()
        .replace(/[^a-z\d -]/g, '')
        .replaceAll(' ', '-') === anchor,
  )
  const next = headings.slice(at + 1).find(([, depth]) => depth.length <= headings[at]?.[1].length)
  return at === -1 ? undefined : text.slice(headings[at].index, next?.index)
}

test.skipIf(!pages).for(REVISIONS)('each rule of %s links to a section that has its level', (revision) => {
  const unfounded = rules.flatMap((rule) => {
    const { level, link } = basisOf(rule, revision) ?? {}
    if (!link || link.includes('jsonrpc.org')) return []
    const section = sectionAt(link)
    // A shape is binding because the schema is the source of truth.
    const word = level === 'advice' ? '' : link.endsWith('#schema') ? 'source of truth' : level
    return section?.replace(/\s+/g, ' ').includes(word as string) ? [] : [`${rule}: ${level} ${link}`]
  })
  expect(unfounded).toEqual([])
})

test.skipIf(!schemas)("the specification's examples have the right shapes", () => {
  const methods = {
    CallToolResult: 'tools/call',
    CompleteResult: 'completion/complete',
    DiscoverResult: 'server/discover',
    GetPromptResult: 'prompts/get',
    ListPromptsResult: 'prompts/list',
    ListResourceTemplatesResult: 'resources/templates/list',
    ListResourcesResult: 'resources/list',
    ListToolsResult: 'tools/list',
    ReadResourceResult: 'resources/read',
  }
  for (const [type, method] of Object.entries(methods)) {
    const directory = join(schemas as string, LATEST, 'examples', type)
    for (const name of readdirSync(directory))
      expect(issuesIn(LATEST, method, JSON.parse(readFileSync(join(directory, name), 'utf8'))), name).toBeUndefined()
    expect(issuesIn(LATEST, method, {})).toBeDefined()
  }
})

test('the manual names every rule', () => {
  const manual = readFileSync(join(import.meta.dirname, '../../docs/check.md'), 'utf8')
  expect(rules.filter((rule) => !manual.includes(`\`${rule}\``))).toEqual([])
})
