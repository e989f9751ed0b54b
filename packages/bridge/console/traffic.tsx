import { useState } from 'preact/hooks'
import type { CallRecord } from '../src/admin/api.js'
import { Charts } from './charts.js'
import { keyOf, record, set, state, type Tone } from './store.js'
import { Badge, Button, Code, counted, duration, Empty, matches, moveInList, Page, Search, Split } from './ui.js'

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

const Details = ({ call }: { call: CallRecord }) => (
  <article class="runner">
    <header>
      <p class="hint">
        {call.client} → {call.server}
      </p>
      <div class="title">
        <h2 class="mono">{call.name ?? call.method}</h2>
        <Outcome call={call} />
        <span class="hint">{call.ms !== undefined && duration(call.ms)}</span>
      </div>
    </header>
    <div class="block">
      <h3>Request</h3>
      <Code value={call.request} what="the request" wrap />
    </div>
    {call.response !== undefined && (
      <div class="block">
        <h3>Response</h3>
        <Code value={call.response} what="the response" wrap />
      </div>
    )}
  </article>
)

export function Traffic() {
  const { calls, seconds, recording } = state
  const [query, setQuery] = useState('')
  // The record itself is kept, so that it stays open when newer calls push it off the list.
  const [picked, setPicked] = useState<CallRecord>()
  const selected = picked && (calls.find((call) => keyOf(call) === keyOf(picked)) ?? picked)
  const rows = calls.filter(({ server, method, name, outcome, client }) =>
    matches(query, server, method, name, outcome, client),
  )
  const stop = rows.find((call) => call === selected) ?? rows[0]
  const unlisted = seconds.reduce((sum, second) => sum + second.unlisted, 0)
  const list = (
    <>
      <Search label={`Filter ${counted(calls.length, 'call')}`} value={query} onInput={setQuery} />
      <div class="list">
        {unlisted > 0 && (
          <p class="hint more">{counted(unlisted, 'call')} came too fast to list. The charts count them.</p>
        )}
        <ul aria-label="Calls">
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
    set({ calls: [], seconds: [] })
  }
  return (
    <Page
      title="Traffic"
      lead={
        recording
          ? "Every client's calls, recorded only while this console is open"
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
