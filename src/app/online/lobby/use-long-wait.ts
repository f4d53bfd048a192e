import { useEffect, useState } from 'react';
import { LIMITS } from '../../../net/limits';

/** Whether the person has been ready for so long that they may start without the host. */
export function useLongWait(ready: boolean): boolean {
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = ready ? setTimeout(() => setLong(true), LIMITS.guestStartAfterMs) : undefined;
    return () => clearTimeout(timer);
  }, [ready]);
  return long;
}
