/** Who is in a room by way of one server. */
export interface Attendance {
  readonly keys: readonly string[];
  readonly watchers: number;
}

/** What the other servers last said of a room. One that falls silent is taken to have lost everyone. */
export class Elsewhere {
  private readonly servers = new Map<string, Attendance & { readonly heardAt: number }>();

  get all(): Attendance[] {
    return [...this.servers.values()];
  }

  /** Returns whether that server is new to the room. */
  note(server: string, attendance: Attendance, now: number): boolean {
    const isNew = !this.servers.has(server);
    this.servers.set(server, { ...attendance, heardAt: now });
    if (attendance.keys.length + attendance.watchers === 0) this.servers.delete(server);
    return isNew && this.servers.has(server);
  }

  forgetSilentSince(time: number): void {
    for (const [server, { heardAt }] of this.servers)
      if (heardAt < time) this.servers.delete(server);
  }
}
