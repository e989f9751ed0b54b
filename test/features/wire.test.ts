import { REVISIONS, type Revision } from '@ferrule/client'
import { describe, expect, test } from 'vitest'
import { SCHEMA_DIRECTORY, Wire } from '../support/wire.js'

const _meta = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
}

function faultsOf(revision: Revision, request: object, result?: object): string {
  const wire = new Wire(revision)
  wire.record('Client', { jsonrpc: '2.0', id: 1, ...request })
  if (result) wire.record('Server', { jsonrpc: '2.0', id: 1, result })
  return wire.faults.join('\n')
}

describe.skipIf(!SCHEMA_DIRECTORY)('the schema check', () => {
  const call = { method: 'tools/call', params: { name: 'a', _meta } }

  test.each(REVISIONS)('tells right messages from wrong ones in %s', (revision) => {
    expect(faultsOf(revision, call, { content: [], resultType: 'complete' })).toBe('')
    expect(faultsOf(revision, { ...call, params: { _meta } })).toContain('not a CallToolRequest')
    expect(faultsOf(revision, { ...call, jsonrpc: '1.0' })).toContain('not a JSONRPCMessage')
    expect(faultsOf(revision, { method: 'roots/list' })).toContain('not a ClientRequest')
    expect(faultsOf(revision, call, { tools: [], resultType: 'complete' })).toContain('not a CallToolResult')

    const wire = new Wire(revision)
    wire.record('Server', { jsonrpc: '2.0', method: 'notifications/progress', params: { progress: 1 } })
    wire.record('Server', { jsonrpc: '2.0', id: 9, result: { resultType: 'complete' } })
    expect(wire.faults).toEqual([
      expect.stringContaining('not a ProgressNotification'),
      expect.stringContaining('an answer to no request'),
    ])
  })

  test('knows what each revision added', () => {
    const audio = { content: [{ type: 'audio', data: 'AAAA', mimeType: 'audio/wav' }] }
    expect(faultsOf('2024-11-05', call, audio)).toContain('not a CallToolResult')
    expect(faultsOf('2025-03-26', call, audio)).toBe('')
    expect(faultsOf('2026-07-28', call, audio)).toContain("required property 'resultType'")
    expect(faultsOf('2025-11-25', call, { content: [], structuredContent: [1] })).toContain('must be object')
  })
})
