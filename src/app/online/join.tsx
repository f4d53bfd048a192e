/** The way into online play. None of it is loaded until Invite is pressed or a room's link is opened. */
import { NOT_A_CODE, readCode } from '../../net/codes';
import { createConnector, type Identity, probe } from '../../net/connection';
import { joinRoom } from '../../net/room-client';
import { notify } from '../../ui/Notices';
import { navigate, watchForNavigation } from '../navigation';
import { TITLE } from '../routes';
import { clock } from '../services';
import { JoinDialog, NoServer } from './JoinDialog';
import './online.css';
import { showOverBackdrop, stayInRoom } from './room';
import { lastName, newIdentity, returningIdentity } from './saved-identity';

/** Only whoever hosts the page can name another server. A link never can. */
const NAMED_SERVER: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name="dumpster-dice-server"]')?.content ||
  import.meta.env.VITE_DUMPSTER_DICE_SERVER;
const SERVER = new URL((NAMED_SERVER || '.').replace(/\/?$/, '/'), document.baseURI).href;

/** Returns the server's message if the player can't join. */
async function join(code: string | null, identity: Identity): Promise<string | undefined> {
  const navigated = watchForNavigation();
  const client = await joinRoom(createConnector(SERVER), clock, code, identity).catch(
    (error: Error) => error,
  );
  if (navigated()) return client instanceof Error ? undefined : void client.leave();
  return client instanceof Error ? client.message : void stayInRoom(client, identity.name);
}

async function showJoinDialog(
  link: string | undefined,
  code: string | null,
  refusal?: string,
): Promise<void> {
  const navigated = watchForNavigation();
  const found = await probe(SERVER);
  if (navigated()) return;
  const close = (): void => navigate(TITLE);
  notify('online', null);
  showOverBackdrop(
    found === 'found' ? (
      <JoinDialog
        code={code}
        name={lastName()}
        refusal={refusal}
        onEnter={(to, name) => join(to, newIdentity(name, to))}
        onClose={close}
      />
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
export async function openOnline(link?: string): Promise<void> {
  const code = link ? readCode(`#${link}`) : null;
  if (!code) return showJoinDialog(link, null, link && NOT_A_CODE);
  const identity = returningIdentity(code);
  if (!identity) return showJoinDialog(link, code);
  const refusal = await join(code, identity);
  if (refusal) await showJoinDialog(link, code, refusal);
}
