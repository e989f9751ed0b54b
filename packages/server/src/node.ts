export {
  type Listening,
  type ListenOptions,
  listen,
  type NodeHandler,
  nodeHandler,
  type StdioOptions,
  type StdioServer,
  serveStdio,
} from '@ferrule/transports/node'
