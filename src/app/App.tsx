import { Fragment, type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { FramingContext } from '../stage/framing-context';
import { Stage } from '../stage/Stage';
import { Announcer } from '../ui/Announcer';
import { Notices, notify } from '../ui/Notices';
import { useSettings, wantsReducedMotion } from '../ui/use-settings';
import { hudInsets } from '../ui/Viewport';
import { screens } from './current-screen';
import { Guard } from './ErrorBoundary';
import { attempts, reportFault, reportLostPicture } from './errors';

const clearFault = (): void => notify('fault', null);

function Framed({ still, children }: { still: boolean; children: ReactNode }): ReactNode {
  const insets = useStore(hudInsets);
  const framing = useMemo(() => ({ insets, still }), [insets, still]);
  return <FramingContext value={framing}>{children}</FramingContext>;
}

export function App(): ReactNode {
  const { current, serial } = useStore(screens);
  const attempt = useStore(attempts);
  const settings = useSettings();
  const calm = wantsReducedMotion(settings);
  return (
    <main className={calm ? 'app calm' : 'app'}>
      <div className="stage" aria-hidden="true">
        <Guard key={attempt} onFault={reportFault}>
          <Stage quality={settings.quality} onContextLost={reportLostPicture} onContextRestored={clearFault}>
            <Framed still={calm}>{current?.scene}</Framed>
          </Stage>
        </Guard>
      </div>
      <div className="overlay">
        <Guard key={attempt} onFault={reportFault}>
          <Fragment key={serial}>{current?.overlay}</Fragment>
        </Guard>
      </div>
      <Notices />
      <Announcer />
    </main>
  );
}
