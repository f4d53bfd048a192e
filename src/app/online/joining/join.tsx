/** The way into a room, on the 3D page and on a controller. */
import { t } from '@lingui/core/macro';
import { readCode } from '../../../net/codes';
import { createConnector, isClosed, JoinError, probe } from '../../../net/connection';
import { joinRoom } from '../../../net/room-client';
import { notify } from '../../../ui/Notices';
import { clock } from '../../clock';
import { navigate, watchForNavigation } from '../../navigation';
import { TITLE } from '../../routes';
import { NoServer, RoomClosed } from './CannotJoin';
import { JoinDialog } from './JoinDialog';
import { updatePage } from './update-page';
import '../online.css';
import '../people/people.css';
import { switchView } from '../../switch-view';
import { isPhone } from '../../view-choice';
import {
  forgetPlace,
  identityFor,
  lastName,
  type Place,
  placeOfThisTab,
  placesIn,
  rememberName,
} from '../identity/saved-identity';
import type { Trouble } from '../room/reason-text';
import { stayInRoom } from '../room/room';
import type { RoomViews } from '../room/room-views';
import { ReturnDialog } from './ReturnDialog';

/** Only whoever hosts the page can name another server. A link never can. */
const NAMED_SERVER: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name="dumpster-dice-server"]')?.content ||
  import.meta.env.VITE_DUMPSTER_DICE_SERVER;
const SERVER = new URL((NAMED_SERVER || '.').replace(/\/?$/, '/'), document.baseURI).href;

/** A server that is slow to answer must not look like a button that did nothing. */
const SAY_WAITING_MS = 1500;

async function waitingFor<Value>(answer: Promise<Value>): Promise<Value> {
  const cancel = clock.after(SAY_WAITING_MS, () => notify('waiting', { text: t`Waiting for the server…` }));
  return answer.finally(() => {
    cancel();
    notify('waiting', null);
  });
}

/** Returns the reason if the player can't join. With a `token`, it only takes that place back. */
async function join(
  views: RoomViews,
  code: string | null,
  name: string,
  token?: string,
): Promise<Trouble | undefined> {
  const navigated = watchForNavigation();
  const identity = { ...identityFor(code, name, token), device: views.device };
  rememberName(name);
  const client = await joinRoom(createConnector(SERVER), clock, code, identity, token !== undefined).catch(
    (error: Error) => error,
  );
  if (navigated())
    return client instanceof Error ? undefined : void (identity.token ? client.close() : client.leave());
  if (client instanceof Error) {
    const reason: Trouble = client instanceof JoinError ? client.reason : { code: 'dropped' };
    if (reason.code === 'place-gone' && token) forgetPlace(token);
    return reason.code === 'page-too-old' ? ((await updatePage(code)) ?? reason) : reason;
  }
  stayInRoom(client, views);
  // A phone that types a code gets what it would have got by scanning it.
  if (code && !token && views.device === '3d' && isPhone()) await switchView('controller');
  return undefined;
}

/** What stands between the player and the room, if anything does. A `failure` to join may have shown that already. */
async function findObstacle(
  code: string | null,
  failure?: Trouble,
): Promise<'no-room' | 'absent' | 'unreachable' | 'no-answer' | null> {
  if (failure?.code === 'no-room' || failure?.code === 'no-answer') return failure.code;
  const found = await waitingFor(probe(SERVER));
  if (found !== 'found' && found !== 'newer') return found;
  // If the update fails, joining says why.
  if (found === 'newer' && !failure) await updatePage(code);
  return code && !failure && (await waitingFor(isClosed(SERVER, code))) ? 'no-room' : null;
}

async function showJoinDialog(
  views: RoomViews,
  link: string | undefined,
  code: string | null,
  failure?: Trouble,
): Promise<void> {
  const navigated = watchForNavigation();
  notify('online', null);
  const obstacle = await findObstacle(code, failure);
  if (navigated()) return;
  const close = (): void => navigate(TITLE);
  const enter = (to: string | null, name: string): Promise<Trouble | undefined> => join(views, to, name);
  async function returnTo({ name, token }: Place): Promise<Trouble | undefined> {
    const refusal = await join(views, code, name, token);
    if (refusal?.code === 'place-gone') await showJoinDialog(views, link, code, refusal);
    return refusal;
  }
  const places = failure ? [] : placesIn(code);
  if (code && obstacle === 'no-room') {
    views.show(<RoomClosed code={code} onNew={() => navigate({ screen: 'online' })} onClose={close} />);
  } else if (obstacle) {
    views.show(
      <NoServer
        server={NAMED_SERVER || obstacle !== 'absent' ? SERVER : null}
        isSilent={obstacle === 'no-answer'}
        canPlayHere={views.device === '3d'}
        onRetry={() => navigate({ screen: 'online', link })}
        onClose={close}
      />,
    );
  } else {
    views.show(
      <ReturnDialog places={places} onReturn={returnTo} onClose={close}>
        <JoinDialog
          code={code}
          name={places.length > 0 ? '' : lastName()}
          refusal={failure}
          onEnter={enter}
          onClose={close}
        />
      </ReturnDialog>,
    );
  }
}

/** Joins the room that a link names. With no link, or no code in it, it offers to open a room or to type a code. */
export async function openOnline(views: RoomViews, link?: string): Promise<void> {
  if (!link || link === 'room=') return showJoinDialog(views, link, null);
  const code = readCode(`#${link}`);
  if (!code) return showJoinDialog(views, link, null, { code: 'not-a-code' });
  const place = placeOfThisTab(code);
  if (!place) return showJoinDialog(views, link, code);
  notify('online', null);
  const failure = await waitingFor(join(views, code, place.name, place.token));
  if (failure) await showJoinDialog(views, link, code, failure);
}
