import { JetStreamApiCodes, JetStreamApiError, jetstream } from '@nats-io/jetstream';
import { Kvm } from '@nats-io/kv';
import { connect } from '@nats-io/transport-node';
import { type Room, ROOM_MILLISECONDS } from '../../live/room';
import type { RoomStore } from '../../live/room-store';

const BUCKET = 'critical-mass-rooms';
const NEWS = 'critical-mass.news';
const CLUSTER_REPLICAS = 3;
const PATIENCE_MILLISECONDS = 2000;
const RECONNECT_MILLISECONDS = 250;
const STALE_WRITE: readonly number[] = [
  JetStreamApiCodes.StreamWrongLastSequence,
  JetStreamApiCodes.StreamWrongLastSequenceUnknown,
];

/** Rooms in a JetStream bucket, which any number of servers share. The first URL's login is used. */
export async function openNatsStore(urls: readonly URL[]): Promise<RoomStore> {
  const [user, pass] = [urls[0].username, urls[0].password].map(decodeURIComponent);
  const connection = await connect({
    servers: urls.map(({ host }) => host),
    ...(pass ? { user, pass } : user && { token: user }),
    ...(urls[0].protocol === 'tls:' && { tls: {} }),
    noEcho: true,
    maxReconnectAttempts: -1,
    reconnectTimeWait: RECONNECT_MILLISECONDS,
  });
  const bucket = await new Kvm(jetstream(connection, { timeout: PATIENCE_MILLISECONDS }))
    .create(BUCKET, {
      ttl: ROOM_MILLISECONDS,
      replicas: connection.info?.cluster ? CLUSTER_REPLICAS : 1,
      // A direct read may come from a replica that lacks a confirmed move.
      allow_direct: false,
    })
    .catch(async (error: unknown) => {
      await connection.close();
      throw error;
    });

  return {
    isShared: true,
    async read(code) {
      const entry = await bucket.get(code);
      return entry?.operation === 'PUT'
        ? { room: entry.json<Room>(), revision: entry.revision }
        : null;
    },
    async write(room, revision) {
      try {
        return await bucket.put(room.open.code, JSON.stringify(room), {
          previousSeq: revision ?? 0,
        });
      } catch (error) {
        if (error instanceof JetStreamApiError && STALE_WRITE.includes(error.code)) return null;
        throw error;
      }
    },
    publish: (code, text) => connection.publish(`${NEWS}.${code}`, text),
    listen(code, hear) {
      const subscription = connection.subscribe(`${NEWS}.${code}`, {
        callback: (error, message) => {
          if (!error) hear(message.string());
        },
      });
      return () => subscription.unsubscribe();
    },
    close: () => connection.close(),
  };
}
