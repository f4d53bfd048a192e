/** The way into a room, on the 3D page and on a controller. */
import { NOT_A_CODE, readCode } from '../../../net/codes';
import { createConnector, isClosed, JoinFailed, JoinRefused, probe } from '../../../net/connection';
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
import { SOCKET_ADVICE } from '../room/connection-news';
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
  const cancel = clock.after(SAY_WAITING_MS, () => notify('waiting', { text: 'Waiting for the server…' }));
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
): Promise<Error | undefined> {
  const navigated = watchForNavigation();
  const identity = { ...identityFor(code, name, token), device: views.device };
  rememberName(name);
  const client = await joinRoom(createConnector(SERVER), clock, code, identity, token !== undefined).catch(
    (error: Error) => error,
  );
  if (navigated())
    return client instanceof Error ? undefined : void (identity.token ? client.close() : client.leave());
  if (client instanceof JoinRefused && client.code === 'page-too-old') {
    return new Error((await updatePage(code)) ?? client.message);
  }
  if (client instanceof JoinRefused && client.code === 'place-gone' && token) forgetPlace(token);
  if (client instanceof JoinFailed && client.code === 'no-socket')
    return new Error(`${client.message} ${SOCKET_ADVICE}`);
  if (client instanceof Error) return client;
  stayInRoom(client, views);
  // A phone that types a code gets what it would have got by scanning it.
  if (code && !token && views.device === '3d' && isPhone()) await switchView('controller');
  return undefined;
}

/** What stands between the player and the room, if anything does. A `failure` to join may have shown that already. */
async function findObstacle(
  code: string | null,
  failure?: Error,
): Promise<'no-room' | 'absent' | JoinFailed['code'] | null> {
  if (failure instanceof JoinRefused && failure.code === 'no-room') return 'no-room';
  if (failure instanceof JoinFailed && failure.code === 'no-answer') return 'no-answer';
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
  failure?: Error,
): Promise<void> {
  const navigated = watchForNavigation();
  notify('online', null);
  const obstacle = await findObstacle(code, failure);
  if (navigated()) return;
  const close = (): void => navigate(TITLE);
  const enter = async (to: string | null, name: string): Promise<string | undefined> =>
    (await join(views, to, name))?.message;
  async function returnTo({ name, token }: Place): Promise<string | undefined> {
    const refusal = await join(views, code, name, token);
    if (refusal instanceof JoinRefused && refusal.code === 'place-gone')
      await showJoinDialog(views, link, code, refusal);
    return refusal?.message;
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
          refusal={failure?.message}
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
  if (!code) return showJoinDialog(views, link, null, new Error(NOT_A_CODE));
  const place = placeOfThisTab(code);
  if (!place) return showJoinDialog(views, link, code);
  notify('online', null);
  const failure = await waitingFor(join(views, code, place.name, place.token));
  if (failure) await showJoinDialog(views, link, code, failure);
}
