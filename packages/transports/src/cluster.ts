export type * from './cluster/backend.js'
export { type ClusterStore, clusterStore } from './cluster/cluster-store.js'
