import { connect } from '@ferrule/client'
import { createServer, inMemory } from '@ferrule/server'
import { expect, onTestFinished, test, vi } from 'vitest'

test.each(['2026-07-28', '2025-11-25'] as const)(
  'an update for one principal reaches no other %s client',
  async (revision) => {
    const server = createServer({ name: 'carts', version: '1.0.0' })
    const uris = ['shop://cart', 'shop://prices']
    for (const uri of uris) server.resource(uri, {}, () => '')
    const heard = await Promise.all(
      [{ id: 'a' }, { id: 'b' }, undefined].map(async (principal) => {
        const client = await connect(inMemory(server, { principal }), { revision })
        onTestFinished(() => client.close())
        const updates: string[] = []
        for (const uri of uris) await client.subscribe(uri, () => updates.push(uri))
        return updates
      }),
    )
    server.resourceUpdated('shop://cart', { principalId: 'a' })
    server.resourceUpdated('shop://prices')
    await vi.waitFor(() => expect(heard).toEqual([uris, ['shop://prices'], ['shop://prices']]))
  },
)
