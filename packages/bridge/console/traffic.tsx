import { isObject } from '@ferrule/jsonrpc'
import { useMemo, useState } from 'preact/hooks'
import type { CallRecord } from '../src/admin/api.js'
import { Charts } from './charts.js'
import { keyOf, record, set, state, type Tone } from './store.js'
import {
  Badge,
  Button,
  Code,
  counted,
  duration,
  Empty,
  matches,
  moveInList,
  Page,
  Search,
  Segments,
  Split,
} from './ui.js'

const OUTCOMES: Record<CallRecord['outcome'], [Tone, string]> = {
  running: ['warn', 'Running'],
  ok: ['good', 'OK'],
  error: ['bad', 'Error'],
  asked: ['plain', 'Asked'],
  task: ['plain', 'Task'],
  cancelled: ['plain', 'Cancelled'],
}

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' })
const Outcome = ({ call }: { call: CallRecord }) => (
  <Badge tone={OUTCOMES[call.outcome][0]}>{OUTCOMES[call.outcome][1]}</Badge>
)

/** The protocol's own `_meta` is the same in every call, and would push the rest out of sight. */
function brief(message: unknown): unknown {
  const text = JSON.stringify(message, (key, value) => {
    if (key !== '_meta' || !isObject(value)) return value
    const own = Object.entries(value).filter(([name]) => !/^(io\.modelcontextprotocol\/|progressToken$)/.test(name))
    return own.length > 0 ? Object.fromEntries(own) : undefined
  })
  return text && JSON.parse(text)
}

function Details({ call }: { call: CallRecord }) {
  const [form, setForm] = useState<'Brief' | 'Full'>('Brief')
  const messages = useMemo(() => {
    const shown = form === 'Brief' ? brief : (message: unknown) => message
    return Object.entries({ Request: shown(call.request), Response: shown(call.response) })
  }, [call, form])
  return (
    <article class="runner">
      <header>
        <p class="hint">
          {call.client} → {call.server}
        </p>
        <div class="title">
          <h2 class="mono">{call.name ?? call.method}</h2>
          <Outcome call={call} />
          <span class="hint">{call.ms !== undefined && duration(call.ms)}</span>
          <Segments label="Messages" options={['Brief', 'Full']} value={form} onChange={setForm} />
        </div>
      </header>
      {messages.map(
        ([title, message]) =>
          message !== undefined && (
            <div key={title} class="block">
              <h3>{title}</h3>
              <Code value={message} what={`the ${title.toLowerCase()}`} />
            </div>
          ),
      )}
    </article>
  )
}

export function Traffic() {
  const { calls, seconds, recording } = state
  const [query, setQuery] = useState('')
  // The record itself is kept, so that it stays open when newer calls push it off the list.
  const [picked, setPicked] = useState<CallRecord>()
  const selected = picked && (calls.find((call) => keyOf(call) === keyOf(picked)) ?? picked)
  // New rows would move the one that is about to be clicked.
  const [heldAt, setHeldAt] = useState<number>()
  const rows = calls
    .filter(({ at }) => at <= (heldAt ?? at))
    .filter(({ server, method, name, outcome, client }) => matches(query, server, method, name, outcome, client))
  const stop = rows.find((call) => call === selected) ?? rows[0]
  const unlisted = seconds.reduce((sum, second) => sum + second.unlisted, 0)
  const list = (
    <>
      <Search label={`Filter ${counted(calls.length, 'call')}`} value={query} onInput={setQuery} />
      <div class="list">
        {unlisted > 0 && (
          <p class="hint more">{counted(unlisted, 'call')} came too fast to list. The charts count them.</p>
        )}
        <ul
          aria-label="Calls"
          onPointerEnter={() => setHeldAt(calls[0]?.at)}
          onPointerLeave={() => setHeldAt(undefined)}
        >
          {rows.map((call) => (
            <li key={keyOf(call)} class={call === selected ? 'selected' : ''}>
              <button
                type="button"
                class="pick call"
                aria-current={call === selected}
                tabIndex={call === stop ? 0 : -1}
                onClick={() => setPicked(call)}
                onKeyDown={moveInList}
              >
                <time class="hint">{clock.format(call.at)}</time>{' '}
                <span class="what">
                  <span class="name mono">{call.name ?? call.method}</span>{' '}
                  <span class="hint">{call.name ? `${call.server} · ${call.method}` : call.server}</span>
                </span>{' '}
                <span class="hint">{call.ms !== undefined && duration(call.ms)}</span> <Outcome call={call} />
              </button>
            </li>
          ))}
        </ul>
        {rows.length === 0 && (
          <p class="hint more">
            {calls.length > 0 ? 'Nothing matches.' : recording ? 'Waiting for calls…' : 'Recording is paused.'}
          </p>
        )}
      </div>
    </>
  )
  const clear = () => {
    setPicked(undefined)
    setHeldAt(undefined)
    set({ calls: [], seconds: [] })
  }
  return (
    <Page
      title="Traffic"
      lead={
        recording
          ? heldAt
            ? 'New calls wait while the pointer is on the list'
            : "Every client's calls, while the console is open"
          : 'Paused. Nothing is being recorded'
      }
      actions={
        <>
          <Button icon={recording ? 'pause' : 'run'} onClick={() => record(!recording)}>
            {recording ? 'Pause' : 'Resume'}
          </Button>
          <Button onClick={clear}>Clear</Button>
        </>
      }
    >
      <Charts seconds={seconds} />
      <Split list={list} open={selected && keyOf(selected)} onBack={() => setPicked(undefined)}>
        {selected ? (
          <Details call={selected} />
        ) : (
          <Empty icon="traffic" title="Choose a call">
            <p>Its request and response appear here, with secrets masked.</p>
          </Empty>
        )}
      </Split>
    </Page>
  )
}
