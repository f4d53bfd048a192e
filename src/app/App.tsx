import { Fragment, type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { FramingContext } from '../stage/camera/framing-context';
import { Stage } from '../stage/canvas/Stage';
import { Announcer } from '../ui/Announcer';
import { Notices } from '../ui/Notices';
import { useSettings, wantsReducedMotion } from '../ui/use-settings';
import { hudInsets } from '../ui/Viewport';
import { screens } from './current-screen';
import { ErrorBoundary } from './ErrorBoundary';
import { attempts, reportCrash } from './errors';
import { LeaveDialog } from './LeaveDialog';
import { PictureWatch } from './PictureWatch';

function Framed({ still, children }: { still: boolean; children: ReactNode }): ReactNode {
  const insets = useStore(hudInsets);
  const framing = useMemo(() => ({ insets, still }), [insets, still]);
  return <FramingContext value={framing}>{children}</FramingContext>;
}

export function App(): ReactNode {
  const { current, serial } = useStore(screens);
  const attempt = useStore(attempts);
  const settings = useSettings();
  const reducedMotion = wantsReducedMotion(settings);
  return (
    <main className={reducedMotion ? 'app reduced-motion' : 'app'}>
      <div className="stage" aria-hidden="true">
        <ErrorBoundary key={attempt} onError={reportCrash}>
          <Stage quality={settings.quality}>
            {/* The scene is a React tree of its own, so the boundary above doesn't reach it. */}
            <ErrorBoundary onError={reportCrash}>
              <Framed still={reducedMotion}>{current?.scene}</Framed>
              <PictureWatch />
            </ErrorBoundary>
          </Stage>
        </ErrorBoundary>
      </div>
      <div className="overlay">
        <ErrorBoundary key={attempt} onError={reportCrash}>
          <Fragment key={serial}>{current?.overlay}</Fragment>
        </ErrorBoundary>
      </div>
      <LeaveDialog />
      <Notices />
      <Announcer />
    </main>
  );
}
