/** The messages that change only the lobby's data, and who may send each. */
import { refuse } from '../../match/rules';
import type { RoomMessage } from '../../net/client-messages';
import type { ServerDeps } from '../deps';
import {
  changeSetup,
  findPerson,
  type Lobby,
  ownerOf,
  type Person,
  setPreferences,
  setReady,
  sit,
  stand,
} from './lobby';
import { addPlayer, readmit } from './membership';
import { type MessageResult, OK } from './results';

type SetupType = 'choose' | 'add-seat' | 'remove-seat' | 'set-bot';
type PeopleType = 'sit' | 'ready' | 'prefer' | 'add-player' | 'lock' | 'readmit' | 'claim' | 'big-screen';

export type LobbyMessage = RoomMessage & { type: SetupType | PeopleType };

export interface Sender {
  person: Person;
  isHost: boolean;
  /** Null between matches. */
  match: { isPlaying: boolean } | null;
}

/** These leave a match in play as it is. Someone who is watching it may ask for a seat in the next. */
function isAllowedInMatch({ type }: LobbyMessage, isPlaying: boolean): boolean {
  return ['lock', 'readmit', 'claim', 'big-screen'].includes(type) || (type === 'sit' && !isPlaying);
}

export function changeLobby(
  lobby: Lobby,
  deps: ServerDeps,
  { person, isHost, match }: Sender,
  message: LobbyMessage,
): MessageResult {
  const { games, clock } = deps;
  if (match && !isAllowedInMatch(message, match.isPlaying)) return refuse({ code: 'match-in-play' });
  switch (message.type) {
    case 'sit': {
      const who = findPerson(lobby, message.person ?? person.id);
      if (!who || ownerOf(who) !== person.id) return refuse({ code: 'not-yours' });
      return message.seated ? sit(lobby, games, who) : stand(lobby, who);
    }
    case 'ready':
      return setReady(lobby, person, message.ready, clock.now());
    case 'prefer': {
      const { type: _, person: id, ...preferences } = message;
      const who = findPerson(lobby, id);
      if (!who) return refuse({ code: 'no-person' });
      const mayChoose = isHost || ownerOf(who) === person.id;
      return mayChoose ? setPreferences(lobby, who, preferences) : refuse({ code: 'not-yours' });
    }
    case 'add-player':
      return addPlayer(lobby, deps, person, message.name);
    case 'lock':
      if (!isHost) return refuse({ code: 'host-only-admit' });
      lobby.locked = message.locked;
      return OK;
    case 'readmit':
      return isHost ? readmit(lobby, message.person) : refuse({ code: 'host-only-admit' });
    case 'claim': {
      const place = findPerson(lobby, message.person);
      if (message.person !== null && (!place || ownerOf(place) === person.id))
        return refuse({ code: 'no-person' });
      if (place && match?.isPlaying) return refuse({ code: 'has-seat' });
      person.claims = place?.id;
      return OK;
    }
    case 'big-screen':
      if (person.device !== '3d') return refuse({ code: 'not-3d' });
      lobby.bigScreen = person.id;
      return OK;
    default:
      if (!isHost) return refuse({ code: 'host-only-change' });
      if (message.type === 'choose' && lobby.cup) return refuse({ code: 'cup-in-play' });
      // Guests stay ready. The host is still choosing, so the last guest's Ready must not start the match.
      if (message.type === 'choose') person.readySince = null;
      return changeSetup(lobby, games, message);
  }
}
