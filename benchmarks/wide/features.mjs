// What a server of servers/ offers in a wide row. Each feature is written once, over each library's own way to do it.
import * as z from 'zod'
import { base64, noise, orderSchemas } from './inputs.mjs'

const input = z.object({ text: z.string() })
const form = z.object({ reason: z.string(), copies: z.number() })
const said = (text) => ({ content: [{ type: 'text', text }] })
const messages = (text) => ({ messages: [{ role: 'user', content: { type: 'text', text } }] })
const contents = (uri, value) => ({
  contents: [{ uri: `${uri}`, ...(typeof value === 'string' ? { text: value } : { blob: base64(value) }) }],
})

function sdk(server, { ResourceTemplate, updated }, progress, elicit) {
  return {
    tool: (name, inputSchema, run, description) => server.registerTool(name, { description, inputSchema }, run),
    resource: (uri, read) => server.registerResource(uri, uri, {}, () => contents(uri, read())),
    template: (uri, read) =>
      server.registerResource(uri, new ResourceTemplate(uri, { list: undefined }), {}, (url, variables) =>
        contents(url, read(variables)),
      ),
    prompt: (name, { shape }, get) => server.registerPrompt(name, { argsSchema: shape }, (args) => messages(get(args))),
    progress: (context, done, total) => progress(context, 'notifications/progress', { progress: done, total }),
    elicit,
    updated,
  }
}

const requestedSchema = z.toJSONSchema(form)

const libraries = {
  ferrule: (server) => ({
    tool: (name, input, run, description) => server.tool(name, { description, input }, run),
    resource: (uri, read) => server.resource(uri, {}, read),
    template: (uri, read) => server.resource(uri, {}, read),
    prompt: (name, input, get) => server.prompt(name, { input }, get),
    progress: (context, done, total) => context.progress(done, total),
    elicit: (context, key, message) => context.elicit(key, { message, schema: form }),
    updated: (uri) => server.resourceUpdated(uri),
  }),
  tmcp: (server) => ({
    tool: (name, schema, run, description = name) => server.tool({ name, description, schema, replayable: true }, run),
    resource: (uri, read) => server.resource({ name: uri, description: uri, uri }, () => contents(uri, read())),
    template: (uri, read) =>
      server.template({ name: uri, description: uri, uri }, (url, variables) => contents(url, read(variables))),
    prompt: (name, schema, get) => server.prompt({ name, description: name, schema }, (args) => messages(get(args))),
    progress: (_, done, total) => server.progress(done, total),
    elicit: (_, key, message) => server.elicitation(message, form, { key }),
    updated: (uri) => server.changed('resource', uri),
  }),
  'mcp-lite': (server) => ({
    tool: (name, inputSchema, handler, description) => server.tool(name, { description, inputSchema, handler }),
  }),
  sdk1: (server, extras) =>
    sdk(
      server,
      extras,
      ({ sendNotification, _meta }, method, params) =>
        sendNotification({ method, params: { progressToken: _meta.progressToken, ...params } }),
      (_, _key, message) => server.server.elicitInput({ message, requestedSchema }),
    ),
  sdk2: (server, extras) =>
    sdk(
      server,
      extras,
      ({ mcpReq }, method, params) =>
        mcpReq.notify({ method, params: { progressToken: mcpReq._meta.progressToken, ...params } }),
      ({ mcpReq }, _key, message) => mcpReq.elicitInput({ message, requestedSchema }),
    ),
}

/** A library that takes only a Standard Schema gets Ajv inside one. */
async function withAjv(schema) {
  const { Ajv2020 } = await import('ajv/dist/2020.js')
  const valid = new Ajv2020().compile(schema)
  const validate = (value) => (valid(value) ? { value } : { issues: valid.errors })
  return { '~standard': { version: 1, vendor: 'ajv', validate, jsonSchema: { input: () => schema } } }
}

const times = (count, each) => Array.from({ length: count }, (_, at) => each(at))

/** Each prepares what is costly, and returns what registers it: the SDK makes a server for each request. */
const features = {
  async: () => (api) =>
    api.tool('run', input, async ({ text }) => said(await new Promise((done) => setImmediate(done, text)))),
  async order(notation, library) {
    let schema = await orderSchemas[notation]()
    if (notation === 'json' && library !== 'ferrule') schema = await withAjv(schema)
    return (api) => api.tool('run', schema, ({ note, lines }) => said(`${note} ${lines.length}`))
  },
  image: () => (api) =>
    api.tool('run', input, ({ text }) => ({ content: [{ type: 'image', mimeType: 'image/png', data: text }] })),
  blob(size) {
    const bytes = noise(Number(size))
    return (api) => api.resource('files://photo', () => bytes)
  },
  // The server has `echo` already.
  tools: (count) => (api) =>
    times(count - 1, (at) => {
      const schema = z.object({
        [`query${at}`]: z.string().describe('What to find'),
        limit: z.int().max(50).optional(),
      })
      return api.tool(`find_${at}`, schema, () => said(''), `Finds records in collection ${at}, newest first`)
    }),
  resources: () => (api) => times(1024, (at) => api.resource(`notes://all/${at}`, () => `Note ${at}`)),
  templates: () => (api) =>
    times(50, (at) => api.template(`repo://host${at}/{owner}/issues/{id}`, ({ owner, id }) => `${at} ${owner} ${id}`)),
  prompt: () => (api) =>
    api.prompt('review', input.extend({ tone: z.enum(['dry', 'warm']) }), ({ text, tone }) => `${tone}: ${text}`),
  progress: (count) => (api) =>
    api.tool('run', input, async ({ text }, context) => {
      for (let done = 1; done <= count; done++) await api.progress(context, done, Number(count))
      return said(text)
    }),
  elicit: () => (api) =>
    api.tool('run', input, async ({ text }, context) => {
      const first = await api.elicit(context, 'first', text)
      const second = await api.elicit(context, 'second', `${first.content.reason}?`)
      return said(second.content.reason)
    }),
  watched: () => (api) => {
    api.resource('notes://watched', () => '')
    api.tool('run', input, ({ text }) => {
      api.updated('notes://watched')
      return said(text)
    })
  },
}

/** `feature` is a name, or `NAME:ARGUMENT`. */
export async function prepare(library, feature) {
  const [name, argument] = feature.split(':')
  const register = await features[name](argument, library)
  return (server, extras) => register(libraries[library](server, extras))
}
