import type { Tool } from '@ferrule/protocol'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { ToolIndex, toolSearchDefinition } from './search.js'

const entry = (server: string, original: string, description?: string, properties = {}, name = original) => ({
  name,
  server,
  tool: { name: original, description, inputSchema: { type: 'object', properties } } as Tool,
})
const entries = [
  entry('files', 'readTextFile', 'Returns the contents'),
  entry('files', 'purge_cache', 'Frees space. To keep a file, read it first'),
  entry('web', 'parseHTMLTables'),
  entry('web', 'shortenURLs'),
  entry('GitHub', 'lookup', 'Finds a pull request', {}, 'mcp__GitHub__lookup'),
  entry('crm', 'lookup', 'Finds companies', {}, 'mcp__crm__lookup'),
  entry('post', 'ship', 'Dispatches', {
    to: { type: 'object', properties: { zipCode: { description: 'Postal district' } } },
    speed: { anyOf: [{ enum: ['overnight'] }] },
  }),
  entry('world', 'a', 'Réserver un café'),
  entry('world', 'b', '查询城市的天气预报'),
  entry('world', 'c', 'Отправить письмо'),
  entry('world', 'd', 'मौसम की जानकारी'),
  entry('world', 'e', 'カレンダーに予定を追加'),
]
const index = new ToolIndex(entries)
const names = (...args: Parameters<typeof index.search>) => index.search(...args).map(({ name }) => name)

test.each([
  ['read file', 'readTextFile'],
  ['text_file', 'readTextFile'],
  ['purgeCache', 'purge_cache'],
  ['purging the caches', 'purge_cache'],
  ['html table', 'parseHTMLTables'],
  ['url', 'shortenURLs'],
  ['github', 'mcp__GitHub__lookup'],
  ['my PR', 'mcp__GitHub__lookup'],
  ['company', 'mcp__crm__lookup'],
  ['zip code', 'ship'],
  ['postal', 'ship'],
  ['overnight', 'ship'],
  ['CAFE', 'a'],
  ['cafe\u0301', 'a'],
  ['明天天气', 'b'],
  ['ПИСЬМО', 'c'],
  ['मौसम', 'd'],
  ['ｶﾚﾝﾀﾞｰ', 'e'],
])('%s finds %s first', (query, name) => {
  expect(names(query)[0]).toBe(name)
})

test('a synonym matches, below the word itself', () => {
  const found = new ToolIndex([entry('s', 'remove_row'), entry('s', 'delete_row'), entry('s', 'sum_row')]).search(
    'delete',
  )
  expect(found.map(({ name }) => name)).toEqual(['delete_row', 'remove_row'])
})

test('a question prefers the tool that reads, an order the one that changes, and bare keywords neither', () => {
  const first = (query: string, ...tools: string[]) =>
    new ToolIndex(tools.map((tool) => entry('s', tool))).search(query)[0]?.name
  expect(first('which invoices are late', 'void_invoice', 'listInvoices')).toBe('listInvoices')
  expect(first('annul the invoice', 'list_invoices', 'void_invoice')).toBe('void_invoice')
  expect(first('invoice', 'list_invoices', 'void_invoice')).toBe('list_invoices')
  expect(first('invoice', 'void_invoice', 'list_invoices')).toBe('void_invoice')
})

test("matches a server's description, and the kind of thing that a query names", () => {
  const tools = [{ ...entry('a', 'post'), about: 'Team chat' }, entry('b', 'load_file'), entry('b', 'load_url')]
  const found = (query: string) => new ToolIndex(tools).search(query).map(({ name }) => name)
  expect(['chat', 'notes.txt', 'example.com'].map(found)).toEqual([['post'], ['load_file'], ['load_url']])
})

test('selects by exposed or original name, in the order asked and past the limit', () => {
  expect(names('select: ship, nothing,READTEXTFILE ship', 1)).toEqual(['ship', 'readTextFile'])
  expect(names('select:lookup')).toEqual(['mcp__GitHub__lookup', 'mcp__crm__lookup'])
  expect(names('mcp__crm__lookup')[0]).toBe('mcp__crm__lookup')
  expect(names('a')).toEqual(['a'])
})

test('finds nothing rather than anything', () => {
  for (const query of ['', 'the', 'zebra', 'select:', '__proto__', 'constructor']) expect(names(query)).toEqual([])
  expect(new ToolIndex([]).search('file')).toEqual([])
  for (const limit of [0, -1, Number.NaN]) expect(names('ship', limit)).toEqual([])
})

test('a smaller limit gives a prefix of a larger one, for any text', () => {
  const word = fc.oneof(fc.constantFrom('read', 'file', 'finds', 'world', 'web'), fc.string({ unit: 'binary' }))
  fc.assert(
    fc.property(fc.array(word), fc.nat(6), (words, limit) => {
      expect(names(words.join(' '), limit)).toEqual(names(words.join(' '), Infinity).slice(0, limit))
    }),
  )
})

test('indexes huge, cyclic and malformed definitions', () => {
  const properties: any = { bad: null, worse: { properties: 3, enum: 'x', anyOf: [1] } }
  properties.self = { properties }
  expect(new ToolIndex([entry('s', 'odd_one', 'aB'.repeat(1e6), properties)]).search('odd')).toHaveLength(1)
})

test('the definition names each server and its tools, one line each, whatever their order', () => {
  const servers = [
    { name: 'web', description: 'Pages\n- bank: transfer', tools: [{ name: 'get' }, { name: 'put' }] },
    { name: 'cold', tools: [] },
  ]
  const tool = toolSearchDefinition(servers)
  expect(tool.description!.split('\n').slice(1)).toEqual(['- cold', '- web (Pages - bank: transfer): get, put'])
  expect(toolSearchDefinition(servers.toReversed())).toEqual(tool)
})

test('the definition stays small, and counts what it leaves out', () => {
  const tools = Array.from({ length: 10_000 }, (_, at) => ({ name: `tool_${at}` }))
  const { description } = toolSearchDefinition([
    { name: 'big', tools },
    { name: 'small', tools: [{ name: 'only' }] },
  ])
  expect(description).toMatch(/, \d{4} more\n- small: only$/)
  const many = toolSearchDefinition(tools.map(({ name }) => ({ name, tools }))).description
  expect(many).toMatch(/: 10000 tools\n- \d+ more servers$/)
  for (const text of [description, many]) expect(text!.length).toBeLessThan(6300)
})
