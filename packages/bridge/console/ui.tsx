// The controls that every view uses.
import { messageOf } from '@ferrule/jsonrpc'
import type { ButtonHTMLAttributes, ComponentChildren } from 'preact'
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { notify, type Tone } from './store.js'

const ICONS = {
  servers: 'M4 4h16v6H4zM4 14h16v6H4zM8 7h.01M8 17h.01',
  tools: 'M13 3 5 13.5h6L10 21l9-11h-6z',
  resources: 'M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4',
  prompts: 'M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5',
  traffic: 'M3 12h4l3-7 4 14 3-7h4',
  connect: 'M9 3v5M15 3v5M6 8h12v4a6 6 0 0 1-12 0zM12 18v3',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6',
  add: 'M12 5v14M5 12h14',
  edit: 'm4 20 1-4L16 5l3 3L8 19zM14 7l3 3',
  remove: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  restart: 'M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  close: 'm6 6 12 12M18 6 6 18',
  run: 'M8 5v14l11-7z',
  pause: 'M9 5v14M15 5v14',
  back: 'm14 6-6 6 6 6',
  search: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM20 20l-4-4',
  import: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  export: 'M12 15V4M8 8l4-4 4 4M5 20h14',
}
type IconName = keyof typeof ICONS
type Children = { children?: ComponentChildren }

/** A server may put anything where a string belongs. */
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '')
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`
export const duration = (ms: number) =>
  ms >= 1000 ? `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 0)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
)

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'icon' | 'role'> & {
  icon?: IconName
  /** Names a button that shows only its icon. */
  label?: string
  kind?: 'primary' | 'danger' | 'quiet'
}

export const Button = ({ icon, label, kind, children, ...rest }: ButtonProps) => (
  <button
    type="button"
    class={`button ${kind ?? (label ? 'quiet square' : '')}`}
    aria-label={label}
    title={label}
    {...rest}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
)

export const Switch = (props: { label: string; on: boolean; tabIndex?: number; onChange(on: boolean): void }) => (
  <button
    type="button"
    class="switch"
    role="switch"
    aria-checked={props.on}
    aria-label={props.label}
    tabIndex={props.tabIndex}
    onClick={() => props.onChange(!props.on)}
  />
)

export const Badge = ({ tone = 'plain', dot, children }: Children & { tone?: Tone; dot?: boolean }) => (
  <span class={`badge ${tone} ${dot ? 'dot' : ''}`}>{children}</span>
)

export function Segments<Value extends string>(props: {
  label: string
  options: readonly Value[]
  value: Value
  onChange(value: NoInfer<Value>): void
}) {
  const name = useId()
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {props.options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === props.value} onChange={() => props.onChange(option)} />
          {option}
        </label>
      ))}
    </div>
  )
}

export interface Labelled {
  id: string
  'aria-describedby': string | undefined
}

export function Field(props: {
  label: string
  note?: string
  hint?: string
  children(labelled: Labelled): ComponentChildren
}) {
  const id = useId()
  return (
    <div class="field">
      <div class="label">
        <label for={id}>{props.label}</label>
        {props.note && <span class="note">{props.note}</span>}
      </div>
      {props.children({ id, 'aria-describedby': props.hint ? `${id}-hint` : undefined })}
      {props.hint && (
        <p class="hint" id={`${id}-hint`}>
          {props.hint}
        </p>
      )}
    </div>
  )
}

/** Shows what `onSubmit` throws above its `actions`, and keeps what was typed. */
export function Form(props: Children & { actions: ComponentChildren; onSubmit(data: FormData): unknown }) {
  const [problem, setProblem] = useState('')
  const submit = async (event: SubmitEvent) => {
    event.preventDefault()
    setProblem('')
    try {
      await props.onSubmit(new FormData(event.currentTarget as HTMLFormElement))
    } catch (error) {
      setProblem(messageOf(error))
    }
  }
  return (
    <form class="form" onSubmit={submit}>
      {props.children}
      {problem && (
        <p class="callout bad" role="alert">
          {problem}
        </p>
      )}
      <div class="actions">{props.actions}</div>
    </form>
  )
}

/** The platform's modal dialog, which holds the focus and closes on Escape. */
export function Dialog({ title, onClose, children }: Children & { title: string; onClose(): void }) {
  const id = useId()
  const element = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const dialog = element.current
    dialog?.showModal()
    // Closing gives the focus back, as removing does not.
    return () => dialog?.close()
  }, [])
  return (
    <dialog ref={element} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  )
}

export const Confirm = (
  props: Children & { title: string; verb: string; onConfirm(): Promise<unknown>; onClose(): void },
) => (
  <Dialog title={props.title} onClose={props.onClose}>
    <Form
      onSubmit={() => props.onConfirm().then(props.onClose)}
      actions={
        <>
          <Button onClick={props.onClose}>Cancel</Button>
          <Button type="submit" kind="danger">
            {props.verb}
          </Button>
        </>
      }
    >
      <p class="muted">{props.children}</p>
    </Form>
  </Dialog>
)

export function Copy({ text, what }: { text: string; what: string }) {
  // A page on plain HTTP, beyond loopback, has no clipboard.
  const copy = async () => navigator.clipboard.writeText(text)
  const onClick = () =>
    copy().then(
      () => notify('good', `Copied ${what}`),
      () => notify('bad', 'The browser does not let this page copy. Select the text instead'),
    )
  return <Button icon="copy" label={`Copy ${what}`} onClick={onClick} />
}

const JSON_TOKEN = /("(?:[^"\\]|\\.)*":?|\b(?:true|false|null)\b|-?\d[\d.e+-]*)/
const MAX_COLOURED = 50_000
const MAX_SHOWN = 500_000

/** Text as it is, or any other value as JSON. */
export function Code({ value, what, wrap }: { value: unknown; what: string; wrap?: boolean }) {
  const [text, shown] = useMemo(() => {
    const text = typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? '')
    if (text.length > MAX_SHOWN) return [text, `${text.slice(0, MAX_SHOWN)}\n… Copy it to get the rest.`]
    if (typeof value === 'string' || text.length > MAX_COLOURED) return [text, text]
    const kindOf = (token: string) => (token.endsWith(':') ? 'key' : token.startsWith('"') ? 'string' : 'literal')
    return [text, text.split(JSON_TOKEN).map((part, at) => (at % 2 ? <span class={kindOf(part)}>{part}</span> : part))]
  }, [value])
  return (
    <div class="code">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach that */}
      <pre class={wrap ? 'wrap' : ''} tabIndex={0}>
        {shown}
      </pre>
      <Copy text={text} what={what} />
    </div>
  )
}

export const Page = ({
  title,
  lead,
  actions,
  children,
}: Children & { title: string; lead: string; actions?: ComponentChildren }) => (
  <>
    <header class="page-head">
      <div>
        <h1>{title}</h1>
        <p class="muted">{lead}</p>
      </div>
      {actions && <div class="actions">{actions}</div>}
    </header>
    {children}
  </>
)

export const Empty = ({ icon, title, children }: Children & { icon: IconName; title: string }) => (
  <div class="empty">
    <Icon name={icon} />
    <h2>{title}</h2>
    {children}
  </div>
)

export const Search = (props: { label: string; value: string; onInput(value: string): void }) => (
  <div class="search">
    <Icon name="search" />
    <input
      type="search"
      aria-label={props.label}
      aria-keyshortcuts="/"
      placeholder={props.label}
      value={props.value}
      onInput={(event) => props.onInput(event.currentTarget.value)}
    />
    <kbd>/</kbd>
  </div>
)

/** Whether every word of the query is somewhere in the texts. */
export function matches(query: string, ...texts: unknown[]): boolean {
  const all = query && texts.map(textOf).join(' ').toLowerCase()
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word))
}

/** A list is one stop for Tab. The arrows, Home and End move among its rows. */
export function moveInList(event: KeyboardEvent): void {
  const row = event.currentTarget as HTMLElement
  const rows = [...(row.closest('.list')?.querySelectorAll<HTMLElement>('.pick') ?? [])]
  const at = rows.indexOf(row)
  const next = rows[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 }[event.key] ?? -1]
  if (!next) return
  event.preventDefault()
  next.focus()
}

/** A list beside the details of one row. On a narrow screen, one or the other. */
export function Split(props: Children & { list: ComponentChildren; open: string | undefined; onBack(): void }) {
  const element = useRef<HTMLDivElement>(null)
  const { open } = props
  const last = useRef(open)
  useLayoutEffect(() => {
    const narrow = matchMedia('(max-width: 900px)').matches
    if (narrow && last.current !== open)
      element.current?.querySelector<HTMLElement>(open ? '.back button' : '.pick[tabindex="0"]')?.focus()
    last.current = open
  }, [open])
  return (
    <div ref={element} class={`split card ${open ? 'open' : ''}`}>
      <div class="master">{props.list}</div>
      <div class="detail">
        <div class="back">
          <Button kind="quiet" icon="back" onClick={props.onBack}>
            Back
          </Button>
        </div>
        {props.children}
      </div>
    </div>
  )
}
