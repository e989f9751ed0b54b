/** Sets a key as the map's newest, and drops the oldest once there are more than `max`. */
export function remember<K, V>(map: Map<K, V>, key: K, value: V, max: number): V {
  map.delete(key)
  map.set(key, value)
  if (map.size > max) map.delete(map.keys().next().value as K)
  return value
}
