import { SseParser } from '@ferrule/transports/sse'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { EventStream } from '../../packages/transports/src/server/event-stream.js'
import { ReplayLog, ResumableStream } from '../../packages/transports/src/server/resumable-stream.js'
import { ADAPTERS, LEGACY, MODERN, open, proxy, serve, textOf, until } from './harness.js'

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1)

/** A connection whose bytes wait until the test lets them through, or loses them. */
function wire() {
  let pending = ''
  let onClose = () => {}
  const http: any = {
    backlog: 0,
    open() {},
    write(text: string) {
      pending += text
      return true
    },
    end: () => onClose(),
    destroy: () => onClose(),
    onClose(listener: () => void) {
      onClose = listener
    },
  }
  function take(count: number) {
    const taken = pending.slice(0, count)
    pending = pending.slice(count)
    return new TextEncoder().encode(taken)
  }
  return { connection: new EventStream(http, 60_000), take, close: http.destroy }
}

test('under any order of sends, reads and disconnects, a stream gives each message once and in order, or says it cannot', () => {
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.constant('send') },
    { weight: 3, arbitrary: fc.nat(150) },
    fc.constantFrom('resume', 'noticed', 'release', 'end'),
  )
  const outcomes = new Set<boolean>()
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 60, size: 'max' }),
      fc.constantFrom(400, 1e9),
      fc.boolean(),
      (steps, maxBytes, polls) => {
        const log = new ReplayLog(maxBytes)
        const stream = new ResumableStream(
          1,
          log,
          () => polls,
          () => {},
        )
        const received: number[] = []
        let sent = 0
        let line = wire()
        const parse = (lastEventId?: string) =>
          new SseParser({ lastEventId, onEvent: ({ data }) => data && received.push(Number(data)), onError() {} })
        let parser = parse()
        function resume(): boolean {
          const position = Number(parser.lastEventId.split('-')[1] ?? 0)
          if (!stream.holdsAfter(position)) return false
          parser = parse(parser.lastEventId)
          line = wire()
          stream.attach(line.connection, position)
          return true
        }
        stream.attach(line.connection)
        for (const each of [...steps, 'end']) {
          if (typeof each === 'number') parser.push(line.take(each))
          else if (each === 'resume') resume()
          else if (each === 'noticed') line.close()
          else if (each === 'release') stream.release()
          else if (!stream.ended) stream[each as 'send' | 'end'](`${++sent}`)
          expect(log.bytes).toBeLessThan(maxBytes + 200)
        }
        const whole = resume()
        if (whole) parser.push(line.take(Infinity))
        else expect(maxBytes).toBe(400)
        outcomes.add(whole)
        expect(received).toEqual(upTo(whole ? sent : received.length))
        stream.discard()
        expect([log.bytes, log.undelivered.size]).toEqual([0, 0])
      },
    ),
    { numRuns: 500 },
  )
  expect(outcomes.size).toBe(2)
})

describe.each(ADAPTERS)('through a proxy that cuts connections, on %s', (adapter) => {
  /** Shortens the server's `retry`, keeping the length of the chunk. */
  const hurry = (chunk: Buffer) =>
    chunk.write(chunk.toString('latin1').replaceAll('retry: 500', 'retry: 001'), 'latin1')

  test('a legacy call gets each message once and in order, wherever the cuts fall', async () => {
    const { port, started, calls } = await serve(adapter)
    let cuts: number[] = []
    const { url } = await proxy(port, (chunk) => {
      hurry(chunk)
      if (cuts.length === 0) return undefined
      cuts[0]! -= chunk.length
      return cuts[0]! < 0 ? cuts.shift()! + chunk.length : undefined
    })
    const client = await open(adapter, url, { revision: LEGACY })
    // Mostly past the response's head: a run of attempts that bring nothing is slowed down by backoff.
    const offset = fc.oneof(fc.nat(300), { weight: 6, arbitrary: fc.integer({ min: 600, max: 1200 }) })
    await fc.assert(
      fc.asyncProperty(fc.array(offset, { minLength: 1, maxLength: 4 }), async (offsets) => {
        const seen: number[] = []
        const result = client.callTool('wait', {}, { onProgress: ({ progress }) => seen.push(progress) })
        const { ctx, finish } = await started(calls.length)
        await until(() => expect(seen).toEqual([0]))
        cuts = [...offsets]
        for (const step of upTo(60)) await ctx.progress(step)
        finish('whole')
        expect(textOf(await result)).toBe('whole')
        expect([seen, cuts]).toEqual([[0, ...upTo(60)], []])
      }),
      { numRuns: 8, endOnFailure: true },
    )
  })

  test('the GET stream resumes with what it missed', async () => {
    const { port, server } = await serve(adapter)
    const { url, cut } = await proxy(port, (chunk) => void hurry(chunk))
    const client = await open(adapter, url, { revision: LEGACY })
    const seen: string[] = []
    const uris = upTo(4).map((id) => `note://${id}`)
    for (const uri of uris) await client.subscribe(uri, () => seen.push(uri))
    for (const uri of uris) {
      cut()
      server.resourceUpdated(uri)
      await until(() => expect(seen).toContain(uri))
    }
    expect([seen, client.diagnostics]).toEqual([uris, []])
  })

  test('history that was trimmed fails the call, and is reported for the GET stream', async () => {
    const { port, server, started } = await serve(adapter, { limits: { maxReplayBytes: 500 } })
    const { url, cut } = await proxy(port, (chunk) => void hurry(chunk))
    const client = await open(adapter, url, { revision: LEGACY })
    await client.subscribe('note://1', () => {})
    const seen: number[] = []
    const result = client.callTool('wait', {}, { onProgress: ({ progress }) => seen.push(progress) })
    await until(() => expect(seen).toEqual([0]))
    const { ctx } = await started()
    cut()
    for (const step of upTo(20)) {
      ctx.progress(step)
      server.resourceUpdated('note://1')
    }
    await expect(result).rejects.toMatchObject({
      code: 'connection_lost',
      message: expect.stringMatching(/maxReplayBytes.*may have run/),
    })
    expect(seen).toEqual([0])
    await until(() => expect(client.diagnostics.join()).toContain('notifications were missed'))
  })

  test('a broken modern stream is reissued only for reads and idempotent tools, and only once', async () => {
    const { port, started, calls, server } = await serve(adapter)
    server.resource('slow://a', {}, (_, ctx) => new Promise<string>((finish) => calls.push({ finish, ctx })))
    const { url, cut } = await proxy(port)
    const client = await open(adapter, url, { revision: MODERN })
    await client.listTools()
    const interrupt = async () => {
      const { ctx } = await started(calls.length)
      cut()
      return ctx
    }
    const harmless = [
      () => client.callTool('wait-read'),
      () => client.callTool('wait-idempotent'),
      () => client.readResource('slow://a'),
    ]
    for (const send of harmless) {
      const result = send()
      const ctx = await interrupt()
      ;(await started(calls.length)).finish('again')
      expect(JSON.stringify(await result)).toContain('again')
      await until(() => expect(ctx.signal.aborted).toBe(true))
    }
    await Promise.all([expect(client.callTool('wait')).rejects.toThrow('The tool may have run'), interrupt()])
    await Promise.all([
      expect(client.callTool('wait-read')).rejects.toMatchObject({ code: 'connection_lost' }),
      interrupt().then(interrupt),
    ])
    expect(calls).toHaveLength(9)
  })
})
