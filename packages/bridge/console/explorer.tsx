// The tools, resources or prompts of every server.

import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { useState } from 'preact/hooks'
import type { Lists } from '../src/admin/api.js'
import { fieldsOf } from '../src/loose-json.js'
import { type Item, Runner } from './runner.js'
import { act, state } from './store.js'
import { counted, Empty, matches, moveInList, Page, Search, Split, Switch, textOf } from './ui.js'
import { expand, variablesOf } from './uri-template.js'

type Kind = 'tools' | 'resources' | 'prompts'

const MAX_ROWS = 300
const WORDS: Record<Kind, [title: string, noun: string, lead: string]> = {
  tools: ['Tools', 'tool', 'Try a tool, or switch it off for every client'],
  resources: ['Resources', 'resource', 'Read what the servers offer as context'],
  prompts: ['Prompts', 'prompt', "Fill in a server's prompt, and see its messages"],
}

const textsSchema = (fields: JsonObject[]): JsonObject => ({
  properties: Object.fromEntries(fields.map((field) => [textOf(field.name), { ...field, type: 'string' }])),
  required: fields.filter(({ required }) => required).map(({ name }) => name),
})

function itemsIn(server: string, lists: Lists): Record<Kind, Item[]> {
  const item = (definition: JsonObject & { name: string }, verb: string, schema: unknown, send: Item['send']): Item => {
    const { name, uri, uriTemplate } = definition
    const key = JSON.stringify([verb, server, uri ?? uriTemplate ?? name])
    return { key, server, name, definition, verb, schema: fieldsOf(schema), send }
  }
  return {
    tools: lists.tools.map((tool) =>
      item(tool, 'Run', tool.inputSchema, (client, values, options) => client.callTool(tool.name, values, options)),
    ),
    prompts: lists.prompts.map((prompt) =>
      item(
        prompt,
        'Get',
        textsSchema([prompt.arguments].flat().filter(isObject) as JsonObject[]),
        (client, values, options) => client.getPrompt(prompt.name, values as Record<string, string>, options),
      ),
    ),
    resources: [
      ...lists.resourceTemplates.map((template) => {
        const pattern = textOf(template.uriTemplate)
        return item(template, 'Read', textsSchema(variablesOf(pattern)), (client, values, options) =>
          client.readResource(expand(pattern, values), options),
        )
      }),
      ...lists.resources.map((resource) =>
        item(resource, 'Read', {}, (client, _, options) => client.readResource(resource.uri, options)),
      ),
    ],
  }
}

const made = new WeakMap<Lists, Record<Kind, Item[]>>()

export const itemsOf = (kind: Kind): Item[] =>
  state.servers.flatMap(({ name }) => {
    const lists = state.lists.get(name)
    if (lists && !made.has(lists)) made.set(lists, itemsIn(name, lists))
    return (lists && made.get(lists)?.[kind]) ?? []
  })

const chosen: Partial<Record<Kind, string>> = {}

export function Explorer({ kind }: { kind: Kind }) {
  const [title, noun, lead] = WORDS[kind]
  const [query, setQuery] = useState('')
  const [key, setKey] = useState(chosen[kind])
  const off = new Map(state.servers.map(({ name, toolsOff }) => [name, new Set(toolsOff)]))
  const withSwitch = (item: Item) => (kind === 'tools' ? { ...item, on: !off.get(item.server)?.has(item.name) } : item)
  const all = itemsOf(kind)
  const found = all.filter(({ server, name, definition: { title, description, uri, uriTemplate } }) =>
    matches(query, server, name, title, description, uri, uriTemplate),
  )
  const rows = found.slice(0, MAX_ROWS).map(withSwitch)
  const selected = all.find((item) => item.key === key)
  const stop = (rows.find((item) => item.key === chosen[kind]) ?? rows[0])?.key
  const choose = (key: string) => {
    chosen[kind] = key
    setKey(key)
  }

  const row = ({ key: own, server, name, on, definition }: Item) => (
    <li key={own} class={`${own === key ? 'selected' : ''} ${on === false ? 'off' : ''}`}>
      <button
        type="button"
        class="pick"
        aria-current={own === key}
        tabIndex={own === stop ? 0 : -1}
        onClick={() => choose(own)}
        onKeyDown={moveInList}
      >
        <span class="name mono">{name}</span>{' '}
        <span class="hint">
          {textOf(definition.description ?? definition.uri ?? definition.uriTemplate).slice(0, 120)}
        </span>
      </button>
      {on !== undefined && (
        <Switch
          label={`Enable ${name} of ${server}`}
          on={on}
          tabIndex={own === stop ? 0 : -1}
          onChange={(enabled) => act('enable', { name: server, tool: name, enabled })}
        />
      )}
    </li>
  )
  const list = (
    <>
      <Search label={`Search ${counted(all.length, noun)}`} value={query} onInput={setQuery} />
      <div class="list">
        {[...new Set(rows.map(({ server }) => server))].map((server) => (
          <div key={server}>
            <h2>{server}</h2>
            <ul>{rows.filter((item) => item.server === server).map(row)}</ul>
          </div>
        ))}
        {found.length === 0 && <p class="hint more">Nothing matches.</p>}
        {found.length > MAX_ROWS && <p class="hint more">Search to see the other {found.length - MAX_ROWS}.</p>}
      </div>
    </>
  )
  return (
    <Page title={title} lead={lead}>
      {all.length === 0 ? (
        <div class="card">
          <Empty icon={kind} title={`No ${kind}`}>
            <p>
              None of the connected <a href="#servers">servers</a> offers any.
            </p>
          </Empty>
        </div>
      ) : (
        <Split list={list} open={selected?.key} onBack={() => setKey(undefined)}>
          {selected ? (
            <Runner key={selected.key} item={withSwitch(selected)} />
          ) : (
            <Empty icon={kind} title={`Choose a ${noun}`}>
              <p>Its form appears here.</p>
            </Empty>
          )}
        </Split>
      )}
    </Page>
  )
}
