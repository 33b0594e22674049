/** The time for one move: a deadline while it runs, and what is left while it rests. */
export class MoveClock {
  private deadline: number | null = null;

  constructor(private secondsLeft: number) {}

  get running(): boolean {
    return this.deadline !== null;
  }

  leftAt(now: number): number {
    return this.deadline === null ? this.secondsLeft : this.deadline - now;
  }

  setRunning(running: boolean, now: number): void {
    if (running === this.running) return;
    this.secondsLeft = this.leftAt(now);
    this.deadline = running ? now + this.secondsLeft : null;
  }
}
