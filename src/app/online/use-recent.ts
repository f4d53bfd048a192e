import { useEffect, useState } from 'react';

/** Returns the value for `ms` after it changes, and otherwise null. The initial value doesn't count as a change. */
export function useRecent<Value>(value: Value | null, ms: number): Value | null {
  const [expired, setExpired] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return value === expired ? null : value;
}
