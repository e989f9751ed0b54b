// What the caller does in each wide row. Each takes the caller, and gives a function that does one unit of work with a
// text, and throws unless all that came back is right.
import { check, toolText } from '../harness/drive.mjs'
import { base64, noise, order, prose, spoiled } from './inputs.mjs'

const run = (caller, args, _meta) => caller.ask('tools/call', { name: 'run', arguments: args, _meta })
const numberIn = (text) => Number(text.slice(-4))

async function expect(answered, read, expected) {
  const answer = await answered
  check(answer, read(answer), expected)
}

export const echo =
  (name, tail = '') =>
  (caller) =>
  (text) =>
    expect(caller.ask('tools/call', { name, arguments: { text } }), toolText, text + tail)

export async function orders(caller) {
  await expect(run(caller, spoiled(order('bad', 1))), (result) => result.isError, true)
  const all = Array.from({ length: 1024 }, (_, seed) => order('', seed))
  return (note) => {
    const sent = { ...all[numberIn(note)], note }
    return expect(run(caller, sent), toolText, `${note} ${sent.lines.length}`)
  }
}

export const text = (size) => (caller) => {
  const [body, call] = [prose(size), echo('echo')(caller)]
  return (text) => call(body + text)
}

export const image = (size) => (caller) => {
  const body = base64(noise(size - 4))
  return (text) => {
    const data = text.slice(-4) + body
    return expect(run(caller, { text: data }), (result) => result.content[0].data, data)
  }
}

const read = (caller, uri, expected, member = 'text') =>
  expect(caller.ask('resources/read', { uri }), (result) => result.contents[0][member], expected)

export const blob = (size) => (caller) => {
  const expected = base64(noise(size))
  return () => read(caller, 'files://photo', expected, 'blob')
}

export const resource = (caller) => (text) => read(caller, `notes://all/${numberIn(text)}`, `Note ${numberIn(text)}`)

export const template = (caller) => (text) => {
  const id = numberIn(text)
  return read(caller, `repo://host${id % 50}/acme/issues/${id}`, `${id % 50} acme ${id}`)
}

export const prompt = (caller) => (text) =>
  expect(
    caller.ask('prompts/get', { name: 'review', arguments: { text, tone: 'dry' } }),
    (result) => result.messages[0].content.text,
    `dry: ${text}`,
  )

export const list = (count) => (caller) => async () => {
  let [found, cursor] = [0]
  do {
    const page = await caller.ask('tools/list', { cursor })
    for (const tool of page.tools) {
      const property = found++ ? `query${found - 2}` : 'text'
      check(tool, tool.inputSchema.properties[property]?.type, 'string')
    }
    cursor = page.nextCursor
  } while (cursor)
  check(`${found} tools`, found, count)
}

/** With `resume`, every event after the first is then fetched again, as if the connection had broken there. */
export const progress = (count, resume) => (caller) => async (text) => {
  let [seen, firstId] = [0]
  caller.onNotification = (_, { progress, progressToken }, eventId) => {
    if (progress === seen + 1 && progressToken === text) seen++
    firstId ??= eventId
  }
  await expect(run(caller, { text }, { progressToken: text }), toolText, text)
  check(`${seen} events in order`, seen, count)
  if (!resume) return
  seen = 1
  await expect(caller.resume(firstId), toolText, text)
  check(`${seen} events in order`, seen, count)
}

export const fanOut = (count) => async (caller) => {
  const uri = 'notes://watched'
  /** Resolves once that many different subscriptions have had a notification that passes `test`. */
  const heard = (wanted, test) =>
    new Promise((resolve) => {
      const ids = new Set()
      caller.onNotification = (method, params) => {
        if (test(method, params) && ids.add(params._meta['io.modelcontextprotocol/subscriptionId']).size === wanted)
          resolve()
      }
    })
  // In batches, which the listener's backlog can hold.
  for (let open = 0; open < count; open += 100) {
    const acknowledged = heard(100, (method) => method === 'notifications/subscriptions/acknowledged')
    for (let at = 0; at < 100; at++)
      caller.ask('subscriptions/listen', { notifications: { resourceSubscriptions: [uri] } })
    await acknowledged
  }
  const update = echo('run')(caller)
  return (text) => Promise.all([heard(count, (_, params) => params.uri === uri), update(text)])
}
