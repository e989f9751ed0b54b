// What a tool, a prompt or a resource gave. Nothing in it is run, fetched or read as markup.

import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { objectsIn } from '../src/loose-json.js'
import { Code, counted, textOf } from './ui.js'

function Bytes({ data, mimeType }: { data: string; mimeType: string }) {
  const [, kind] = /^(image|audio)\/[\w.+-]+$/.exec(mimeType) ?? []
  const size = counted(Math.floor((data.replace(/=+$/, '').length * 3) / 4), 'byte')
  const src = `data:${kind ? mimeType : 'application/octet-stream'};base64,${data}`
  return (
    <figure>
      {kind === 'image' && <img src={src} alt={`From the server, as ${mimeType}`} />}
      {/* biome-ignore lint/a11y/useMediaCaption: a server sends no captions */}
      {kind === 'audio' && <audio src={src} controls />}
      <figcaption class="hint">
        {mimeType || 'Binary'}, {size}.{' '}
        <a href={src} download="content">
          Save
        </a>
      </figcaption>
    </figure>
  )
}

function Block({ block }: { block: JsonObject }) {
  const { type, text, uri, mimeType, resource } = block
  const data = block.data ?? block.blob
  if (type === 'resource' && isObject(resource)) return <Block block={{ ...resource, type: undefined }} />
  return (
    <div class="block">
      {uri ? <p class="hint mono">{textOf(uri)}</p> : null}
      {typeof text === 'string' ? (
        <Code value={text} what="the text" wrap />
      ) : typeof data === 'string' ? (
        <Bytes data={data} mimeType={textOf(mimeType)} />
      ) : (
        <Code value={block} what="the content" />
      )}
    </div>
  )
}

export function Content({ result }: { result: JsonObject }) {
  const blocks = objectsIn(result.content ?? result.contents)
  const messages = objectsIn(result.messages)
  const structured = result.structuredContent !== undefined
  return (
    <>
      {structured && (
        <div class="block">
          <h4>Structured</h4>
          <Code value={result.structuredContent} what="the structured result" />
        </div>
      )}
      {structured && blocks.length > 0 && <h4>Content</h4>}
      {blocks.map((block) => (
        <Block key={block} block={block} />
      ))}
      {messages.map((message) => (
        <div key={message} class="block">
          <h4>{textOf(message.role)}</h4>
          {objectsIn([message.content]).map((block) => (
            <Block key={block} block={block} />
          ))}
        </div>
      ))}
      {!structured && blocks.length + messages.length === 0 && <p class="muted">The result is empty.</p>}
    </>
  )
}
