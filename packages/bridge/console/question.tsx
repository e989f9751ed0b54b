import type { FormValues } from '@ferrule/protocol'
import { useState } from 'preact/hooks'
import { type Draft, Fields, membersOf, valuesOf } from './schema-form.js'
import type { Question } from './store.js'
import { Button, Dialog, Form, textOf } from './ui.js'

/** A server's question: a form, or a page that it wants opened. */
export function QuestionDialog({ question: { server, params, answer } }: { question: Question }) {
  const [draft, setDraft] = useState<Draft>(new Map())
  const url = params.mode === 'url' ? textOf(params.url) : undefined
  const members = params.mode === 'url' ? [] : membersOf(params.requestedSchema ?? {})
  const cancel = () => answer({ action: 'cancel' })
  const accept = () => {
    if (url) open(url, '_blank', 'noopener,noreferrer')
    answer({ action: 'accept', content: url ? undefined : (valuesOf(members, draft) as FormValues) })
  }
  return (
    <Dialog title={`${server} asks`} onClose={cancel}>
      <Form
        onSubmit={accept}
        actions={
          <>
            <Button kind="quiet" onClick={cancel}>
              Cancel
            </Button>
            <Button onClick={() => answer({ action: 'decline' })}>Decline</Button>
            <Button type="submit" kind="primary">
              {url ? 'Open the page' : members.length > 0 ? 'Send' : 'Accept'}
            </Button>
          </>
        }
      >
        <p class="prose">{textOf(params.message)}</p>
        {url && (
          <p class="callout plain">
            This opens <strong>{URL.canParse(url) ? new URL(url).host : 'an invalid address'}</strong>
            <span class="reason">{url}</span>
          </p>
        )}
        <Fields members={members} draft={draft} onChange={setDraft} />
      </Form>
    </Dialog>
  )
}
