/** Sets a key as the map's newest, and drops the oldest once there are more than `max`. */
export function remember<K, V>(map: Map<K, V>, key: K, value: V, max: number): V {
  map.delete(key)
  map.set(key, value)
  if (map.size <= max) return value
  // Finding the oldest passes over all that were deleted before it, so a very large map drops several at once.
  let count = 1 + (max >> 14)
  for (const oldest of map.keys()) {
    map.delete(oldest)
    if (--count === 0) break
  }
  return value
}
