// One tool, resource or prompt: its form, its running call and its result.

import type { CallOptions, Client, Progress } from '@ferrule/client'
import { isObject, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { useMemo, useState } from 'preact/hooks'
import { fieldsOf } from '../src/loose-json.js'
import { Content } from './content.js'
import { type Draft, Fields, membersOf, parseJson, valuesOf } from './schema-form.js'
import { clientOf, set, type Tone } from './store.js'
import { Badge, Button, Code, duration, Field, Form, Segments, textOf } from './ui.js'

export interface Item {
  key: string
  server: string
  name: string
  definition: JsonObject
  schema: JsonObject
  verb: string
  /** Only a tool has a switch. */
  on?: boolean
  send(client: Client, values: JsonObject, options: CallOptions): Promise<JsonObject>
}

interface Run {
  draft: Draft
  /** Set while the arguments are typed as JSON. */
  json?: string
  running?: AbortController
  progress?: Progress
  outcome?: { tone: Tone; title: string; ms: number; result?: JsonObject; problem?: string }
}

const MAX_RUNS = 30
/** What was typed and what came back outlasts a look at another view. */
const runs = new Map<string, Run>()

function runOf(key: string): Run {
  const run = runs.get(key) ?? { draft: new Map() }
  runs.delete(key)
  for (const [other, { running }] of runs) if (runs.size >= MAX_RUNS && !running) runs.delete(other)
  runs.set(key, run)
  return run
}

function change(run: Run, changes: Partial<Run>): void {
  Object.assign(run, changes)
  set()
}

async function start(item: Item, run: Run, values: JsonObject): Promise<void> {
  const running = new AbortController()
  const { signal } = running
  change(run, { running, progress: undefined, outcome: undefined })
  let since = performance.now()
  const end = (tone: Tone, title: string, rest?: object) =>
    change(run, { running: undefined, outcome: { tone, title, ms: performance.now() - since, ...rest } })
  try {
    const client = await clientOf(item.server)
    since = performance.now()
    const result = await item.send(client, values, { signal, onProgress: (progress) => change(run, { progress }) })
    if (result.isError) end('bad', 'Tool error', { result })
    else end('good', 'Done', { result })
  } catch (error) {
    if (signal.aborted) end('plain', 'Cancelled')
    else end('bad', 'Failed', { problem: messageOf(error) })
  }
}

const HINTS: [key: string, tone: Tone, title: string][] = [
  ['readOnlyHint', 'plain', 'Read-only'],
  ['destructiveHint', 'warn', 'Destructive'],
  ['idempotentHint', 'plain', 'Idempotent'],
]

function Working({ progress: { progress, total, message } = { progress: Number.NaN } }: { progress?: Progress }) {
  const known = Number.isFinite(progress) && typeof total === 'number' && total > 0
  const count = known ? `${progress} of ${total}` : Number.isFinite(progress) && `${progress}`
  return (
    <div class="block">
      {known ? (
        <progress key="known" aria-label="Progress" value={progress} max={total} />
      ) : (
        <progress key="unknown" aria-label="Progress" />
      )}
      <p class="hint">{[textOf(message), count].filter(Boolean).join(' · ') || 'Running…'}</p>
    </div>
  )
}

export function Runner({ item }: { item: Item }) {
  const { definition, schema } = item
  const run = runOf(item.key)
  const { draft, json, running, outcome } = run
  const members = useMemo(() => membersOf(schema), [schema])
  const [shown, setShown] = useState<'Content' | 'JSON'>('Content')
  const annotations = fieldsOf(definition.annotations)
  const submit = () => {
    const values = json === undefined ? valuesOf(members, draft) : parseJson('Arguments', json)
    if (!isObject(values)) throw new Error('Arguments must be a JSON object')
    if (!running && item.on !== false) start(item, run, values)
  }
  const asJson = () => {
    try {
      return JSON.stringify(valuesOf(members, draft), null, 2)
    } catch {
      return '{}'
    }
  }
  return (
    <article class="runner">
      <header>
        <p class="hint">{[item.server, textOf(definition.title)].filter(Boolean).join(' · ')}</p>
        <div class="title">
          <h2 class="mono">{item.name}</h2>
          {HINTS.map(
            ([key, tone, title]) =>
              annotations[key] === true && (
                <Badge key={key} tone={tone}>
                  {title}
                </Badge>
              ),
          )}
        </div>
        <p class="prose muted">{textOf(definition.description)}</p>
        <p class="hint mono">{textOf(definition.uri ?? definition.uriTemplate)}</p>
      </header>
      {(item.on !== undefined || members.length > 0) && (
        <div class="section-head">
          <h3>Arguments</h3>
          <Segments
            label="Arguments as"
            options={['Form', 'JSON']}
            value={json === undefined ? 'Form' : 'JSON'}
            onChange={(mode) => change(run, { json: mode === 'JSON' ? asJson() : undefined })}
          />
        </div>
      )}
      <Form
        onSubmit={submit}
        actions={
          <>
            <Button type="submit" kind="primary" icon="run" aria-disabled={!!running || item.on === false}>
              {item.verb}
            </Button>
            {running && <Button onClick={() => running.abort()}>Cancel</Button>}
            {item.on === false && <span class="hint">This tool is switched off, for every client.</span>}
          </>
        }
      >
        {json === undefined ? (
          <Fields members={members} draft={draft} onChange={(draft) => change(run, { draft })} />
        ) : (
          <Field label="Arguments" note="JSON">
            {(labelled) => (
              <textarea
                {...labelled}
                class="mono"
                spellcheck={false}
                value={json}
                onInput={(event) => change(run, { json: event.currentTarget.value })}
              />
            )}
          </Field>
        )}
      </Form>
      <section class="result" aria-label="Result">
        {running && <Working progress={run.progress} />}
        <div class={outcome ? 'section-head' : ''}>
          <div class="title" role="status">
            {outcome && (
              <>
                <h3>Result</h3>
                <Badge tone={outcome.tone} dot>
                  {outcome.title}
                </Badge>
                <span class="hint">{duration(outcome.ms)}</span>
              </>
            )}
          </div>
          {outcome?.result && (
            <Segments label="Result as" options={['Content', 'JSON']} value={shown} onChange={setShown} />
          )}
        </div>
        {outcome?.problem && <p class="callout bad prose">{outcome.problem}</p>}
        {outcome?.result &&
          (shown === 'JSON' ? <Code value={outcome.result} what="the result" /> : <Content result={outcome.result} />)}
      </section>
      <details>
        <summary>Definition</summary>
        <Code value={definition} what="the definition" />
      </details>
    </article>
  )
}
