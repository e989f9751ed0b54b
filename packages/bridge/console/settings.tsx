import { useState } from 'preact/hooks'
import type { Overview, Settings as Values } from '../src/admin/api.js'
import { ask, notify, set, state } from './store.js'
import { Button, Confirm, Field, Form, Page, Segments } from './ui.js'

const THEME_KEY = 'ferrule-theme'
const THEMES = ['System', 'Light', 'Dark'] as const
const theme = () => THEMES.find((name) => name === localStorage.getItem(THEME_KEY)) ?? 'System'

export function applyTheme(chosen?: string): void {
  if (chosen) localStorage.setItem(THEME_KEY, chosen)
  document.documentElement.dataset.theme = theme()
  set()
}

const FIELDS: [key: keyof Values, label: string, min: number, max: number, hint: string][] = [
  ['retryAttempts', 'Retry attempts', 0, 10, 'From 0 to 10.'],
  ['retryDelayMs', 'First retry delay (ms)', 500, 30_000, 'From 500 to 30,000. It then doubles.'],
  ['connectionTimeoutMs', 'Connection timeout (ms)', 1000, 60_000, 'From 1,000 to 60,000.'],
]

async function save(data: FormData): Promise<void> {
  await ask('configure', Object.fromEntries(FIELDS.map(([key]) => [key, Number(data.get(key))])) as Values)
  notify('good', 'Saved the settings')
}

export function Settings() {
  const { settings, configFile, stateFile, edited, version } = state.overview as Overview
  const [discarding, setDiscarding] = useState(false)
  return (
    <Page title="Settings" lead={`Ferrule ${version}`}>
      <section class="card panel">
        <div>
          <h2>Retries and timeout</h2>
          <p class="muted">
            While a console is open, a failed server is retried. At other times the next call starts it.
          </p>
        </div>
        <Form
          onSubmit={save}
          actions={
            <Button type="submit" kind="primary">
              Save
            </Button>
          }
        >
          <div class="pair">
            {FIELDS.map(([key, label, min, max, hint]) => (
              <Field key={`${key} ${settings[key]}`} label={label} hint={hint}>
                {(labelled) => (
                  <input
                    {...labelled}
                    type="number"
                    name={key}
                    min={min}
                    max={max}
                    defaultValue={settings[key]}
                    required
                  />
                )}
              </Field>
            ))}
          </div>
        </Form>
      </section>
      <section class="card panel">
        <div class="section-head">
          <h2>Appearance</h2>
          <Segments label="Theme" options={THEMES} value={theme()} onChange={applyTheme} />
        </div>
      </section>
      <section class="card panel">
        <div>
          <h2>Where changes are kept</h2>
          <p class="muted">The console keeps its changes in a file of its own, and never writes to your config.</p>
        </div>
        <dl class="addresses">
          {Object.entries({ Config: configFile, Changes: stateFile }).map(
            ([term, file]) =>
              file && (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd class="mono">{file}</dd>
                </div>
              ),
          )}
        </dl>
        <div>
          <Button disabled={!edited} onClick={() => setDiscarding(true)}>
            Discard all changes
          </Button>
        </div>
      </section>
      {discarding && (
        <Confirm
          title="Discard all changes?"
          verb="Discard"
          onConfirm={() => ask('revert', {})}
          onClose={() => setDiscarding(false)}
        >
          Servers that were added here are removed, with their secrets. All else is again as the bridge was started.
        </Confirm>
      )}
    </Page>
  )
}
