import { useEffect, useState } from 'react';

/** Gives a value for so long after it changes, and otherwise null. What was there at the start is old. */
export function useRecent<Value>(value: Value | null, ms: number): Value | null {
  const [expired, setExpired] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return value === expired ? null : value;
}
