import './style.css'
import { type ComponentType, render } from 'preact'
import { useErrorBoundary, useLayoutEffect, useReducer } from 'preact/hooks'
import { Connect } from './connect.js'
import { Explorer, itemsOf } from './explorer.js'
import { QuestionDialog } from './question.js'
import { Servers } from './servers.js'
import { applyTheme, Settings } from './settings.js'
import { BASE, dismiss, onChange, set, state, watch } from './store.js'
import { Traffic } from './traffic.js'
import { Button, Field, Form, Icon } from './ui.js'

const VIEWS = {
  servers: { title: 'Servers', View: Servers, count: () => state.servers.length },
  tools: { title: 'Tools', View: () => <Explorer kind="tools" />, count: () => itemsOf('tools').length },
  resources: {
    title: 'Resources',
    View: () => <Explorer kind="resources" />,
    count: () => itemsOf('resources').length,
  },
  prompts: { title: 'Prompts', View: () => <Explorer kind="prompts" />, count: () => itemsOf('prompts').length },
  traffic: { title: 'Traffic', View: Traffic },
  connect: { title: 'Connect', View: Connect },
  settings: { title: 'Settings', View: Settings },
} satisfies Record<string, { title: string; View: ComponentType; count?(): number }>
type ViewName = keyof typeof VIEWS
const NAMES = Object.keys(VIEWS) as ViewName[]

const Brand = () => (
  <div class="brand">
    <img src="icon.svg" alt="" width="28" height="28" />
    Ferrule
  </div>
)

const Locked = () => (
  <main class="gate card">
    <Brand />
    <h1>Open the console</h1>
    <p class="muted">
      Follow the link that <code>ferrule serve</code> printed, or enter the bridge's admin token.
    </p>
    <Form
      onSubmit={(data) => watch(String(data.get('token')).trim())}
      actions={
        <Button type="submit" kind="primary">
          Unlock
        </Button>
      }
    >
      <Field label="Admin token">{(labelled) => <input {...labelled} name="token" type="password" required />}</Field>
      {state.problem && (
        <p class="callout bad" role="alert">
          {state.problem}
        </p>
      )}
    </Form>
  </main>
)

/** What one server sends must not take the other views down with it. */
function Guarded({ View }: { View: ComponentType }) {
  const [error] = useErrorBoundary()
  return error ? <p class="callout bad">This view cannot be shown: {String(error)}</p> : <View />
}

function App() {
  const [, update] = useReducer((count: number, _: unknown) => count + 1, 0)
  const current = NAMES.find((name) => location.hash === `#${name}`) ?? 'servers'
  useLayoutEffect(() => onChange(() => update(undefined)), [])
  useLayoutEffect(() => {
    document.title = `${VIEWS[current].title} · Ferrule`
    scrollTo(0, 0)
  }, [current])
  if (state.link === 'locked') return <Locked />
  const [question] = state.questions
  return (
    <div class="shell">
      <button type="button" class="button skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the content
      </button>
      <header class="sidebar">
        <Brand />
        <nav aria-label="Views">
          {NAMES.map((name) => {
            const view = VIEWS[name]
            return (
              <a key={name} href={`#${name}`} aria-current={name === current ? 'page' : undefined}>
                <Icon name={name} />
                <span>{view.title}</span>
                {'count' in view && <small>{view.count() || ''}</small>}
              </a>
            )
          })}
        </nav>
        <p class={`link dot ${state.link === 'live' ? 'good' : 'warn'}`}>
          <span>{new URL(BASE).host}</span>
        </p>
      </header>
      <main class={current} tabIndex={-1}>
        {state.link === 'lost' && (
          <p class="callout warn" role="alert">
            <strong>The bridge cannot be reached.</strong> {state.problem} Trying again…
          </p>
        )}
        {state.overview && <Guarded key={current} View={VIEWS[current].View} />}
      </main>
      {question && <QuestionDialog key={question} question={question} />}
      <div class="notices" role="status">
        {state.notices.map((notice) => (
          <div key={notice.key} class={`notice dot ${notice.tone}`}>
            <span>{notice.text}</span>
            <Button icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
          </div>
        ))}
      </div>
    </div>
  )
}

/** A token leaves the address at once, so that it is not bookmarked or shared with it. */
function takeToken(): string | undefined {
  const token = new URLSearchParams(location.hash.slice(1)).get('token') ?? undefined
  if (token !== undefined) history.replaceState(null, '', '#servers')
  return token
}

addEventListener('hashchange', () => {
  const token = takeToken()
  if (token !== undefined) watch(token)
  set()
})
addEventListener('keydown', (event) => {
  const search = document.querySelector<HTMLElement>('input[type=search]')
  if (event.key !== '/' || !search || (event.target as Element).closest('input, textarea, select, dialog')) return
  event.preventDefault()
  search.focus()
})
applyTheme()
watch(takeToken())
render(<App />, document.getElementById('app') as HTMLElement)
