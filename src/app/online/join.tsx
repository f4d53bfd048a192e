/** The way into a room, on the 3D table and on a controller. */
import { NOT_A_CODE, readCode } from '../../net/codes';
import { createConnector, type Identity, probe } from '../../net/connection';
import { joinRoom } from '../../net/room-client';
import { notify } from '../../ui/Notices';
import { clock } from '../clock';
import { navigate, watchForNavigation } from '../navigation';
import { TITLE } from '../routes';
import { JoinDialog, NoServer } from './JoinDialog';
import './online.css';
import './people.css';
import { ReturnDialog } from './ReturnDialog';
import { stayInRoom } from './room';
import type { RoomViews } from './room-views';
import { identityFor, lastName, placeOfThisTab, placesIn, rememberName } from './saved-identity';

/** Only whoever hosts the page can name another server. A link never can. */
const NAMED_SERVER: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name="dumpster-dice-server"]')?.content ||
  import.meta.env.VITE_DUMPSTER_DICE_SERVER;
const SERVER = new URL((NAMED_SERVER || '.').replace(/\/?$/, '/'), document.baseURI).href;

/** Returns the server's message if the player can't join. */
async function join(views: RoomViews, code: string | null, identity: Identity): Promise<string | undefined> {
  const navigated = watchForNavigation();
  rememberName(identity.name);
  const client = await joinRoom(createConnector(SERVER), clock, code, {
    ...identity,
    device: views.device,
  }).catch((error: Error) => error);
  if (navigated())
    return client instanceof Error ? undefined : void (identity.token ? client.close() : client.leave());
  return client instanceof Error ? client.message : void stayInRoom(client, views);
}

async function showJoinDialog(
  views: RoomViews,
  link: string | undefined,
  code: string | null,
  refusal?: string,
): Promise<void> {
  const navigated = watchForNavigation();
  const found = await probe(SERVER);
  if (navigated()) return;
  const close = (): void => navigate(TITLE);
  notify('online', null);
  const places = refusal ? [] : placesIn(code);
  views.show(
    found === 'found' ? (
      <ReturnDialog
        places={places}
        onReturn={({ name, token }) => join(views, code, identityFor(code, name, token))}
        onClose={close}
      >
        <JoinDialog
          code={code}
          name={places.length > 0 ? '' : lastName()}
          refusal={refusal}
          onEnter={(to, name) => join(views, to, identityFor(to, name))}
          onClose={close}
        />
      </ReturnDialog>
    ) : (
      <NoServer
        server={NAMED_SERVER || found === 'unreachable' ? SERVER : null}
        onRetry={() => navigate({ screen: 'online', link })}
        onClose={close}
      />
    ),
  );
}

/** Joins the room that a link names. With no link, it offers to open a room or to type a code. */
export async function openOnline(views: RoomViews, link?: string): Promise<void> {
  const code = link ? readCode(`#${link}`) : null;
  if (!code) return showJoinDialog(views, link, null, link && NOT_A_CODE);
  const place = placeOfThisTab(code);
  if (!place) return showJoinDialog(views, link, code);
  const refusal = await join(views, code, identityFor(code, place.name, place.token));
  if (refusal) await showJoinDialog(views, link, code, refusal);
}
