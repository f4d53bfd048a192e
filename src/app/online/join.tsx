/** The way into online play. Nothing of it is loaded until Invite is pressed or a room's link is opened. */
import { NOT_A_CODE, readCode } from '../../net/codes';
import { dialler, probe, type Visitor } from '../../net/connection';
import { visitRoom } from '../../net/room-client';
import { notify } from '../../ui/Notices';
import { Door, NoServer } from './JoinDialog';
import './online.css';
import { screens } from '../current-screen';
import { clock } from '../services';
import { showTitle } from '../title';
import { setRoomInAddress, showOverAlley, stayInRoom } from './room';
import { lastName, newVisitor, returningVisitor } from './saved-identity';

/** Only whoever hosts the page can name another server. A link never can. */
const NAMED_SERVER: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name="dumpster-dice-server"]')?.content ||
  import.meta.env.VITE_DUMPSTER_DICE_SERVER;

const SERVER = new URL((NAMED_SERVER || '.').replace(/\/?$/, '/'), document.baseURI).href;

function backToTitle(): void {
  setRoomInAddress(null);
  showTitle();
}

/** Gives a test of whether the person has since gone on to another screen. */
function watchScreen(): () => boolean {
  const { serial } = screens.getState();
  return () => screens.getState().serial !== serial;
}

/** Gives the reason if the visitor can't get in. */
async function enter(code: string | null, visitor: Visitor): Promise<string | undefined> {
  const movedOn = watchScreen();
  const visit = await visitRoom(dialler(SERVER), clock, code, visitor).catch((error: Error) => error);
  if (visit instanceof Error) return visit.message;
  if (movedOn()) visit.leave();
  else stayInRoom(visit, visitor.name);
  return undefined;
}

async function showDoor(code: string | null, refusal?: string): Promise<void> {
  const movedOn = watchScreen();
  const found = await probe(SERVER);
  if (movedOn()) return;
  notify('online', null);
  showOverAlley(
    found === 'found' ? (
      <Door
        code={code}
        name={lastName()}
        refusal={refusal}
        onEnter={(to, name) => enter(to, newVisitor(name, to))}
        onClose={backToTitle}
      />
    ) : (
      <NoServer
        server={NAMED_SERVER || found === 'unreachable' ? SERVER : null}
        onRetry={() => followLink()}
        onClose={backToTitle}
      />
    ),
  );
}

export function invite(): Promise<void> {
  return showDoor(null);
}

/** Goes into the room that the page's address names. */
export async function followLink(): Promise<void> {
  if (!location.hash) return invite();
  const code = readCode(location.hash);
  if (!code) return showDoor(null, NOT_A_CODE);
  const visitor = returningVisitor(code);
  if (!visitor) return showDoor(code);
  const refusal = await enter(code, visitor);
  if (refusal) await showDoor(code, refusal);
}
