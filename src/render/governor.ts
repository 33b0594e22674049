import { QUALITIES, type Quality } from './quality';

const STEPS: readonly Quality[] = Object.values(QUALITIES);
const LAST_STEP = STEPS.length - 1;
const LAST_SHARP_STEP = LAST_STEP - 1;

/** The frame rate under which a step gives way to the next. */
const LEAST_RATE = 45;
/** Phones drop to 30 Hz to save power, which no lower quality would raise. */
const POWER_SAVING_RATE = 27;
/** Only under this rate is a blurred picture the lesser evil. */
const UNPLAYABLE_RATE = 12;
const SAMPLE_SECONDS = 0.7;
const LEAST_FRAMES = 5;
/** Frames keep to the screen's beat, so one step down may gain nothing where two would. */
const TRIAL_STEPS = 2;
/** A smaller rise in the rate is noise. */
const LEAST_GAIN = 1.15;
/** Between two steps up, while each holds. */
const CLIMB_SECONDS = 10;
/** After a change that had to be undone. It doubles each time, so that nothing flickers. */
const FIRST_REST_SECONDS = 60;

/** Steps quality down while that speeds frames up, and now and then tries a step up. */
export class QualityGovernor {
  private step = 0;
  private sample: number[] = [];
  /** The seconds of frames seen so far. */
  private clock = 0;
  private rest = FIRST_REST_SECONDS;
  /** Whether something other than quality seems to hold the rate down. */
  private capped = true;
  private cappedUntil = 0;
  private climbAt = 0;
  private climbed = false;
  /** Where to return if the steps down since then gain nothing. */
  private trial: { readonly step: number; readonly rate: number } | null = null;

  get quality(): Quality {
    return STEPS[this.step];
  }

  /** For when the app comes back: the phone may have cooled down or been charged. */
  reconsider(): void {
    this.sample = [];
    this.climbAt = 0;
  }

  observe(frameSeconds: number): void {
    const { sample } = this;
    this.clock += frameSeconds;
    sample.push(frameSeconds);
    if (sample.length < LEAST_FRAMES || sum(sample) < SAMPLE_SECONDS) return;
    this.sample = [];
    sample.sort((a, b) => a - b);

    // A late frame is followed by a short one, so it takes several to show that there is no cap.
    const oftenFast = sample[Math.floor(sample.length / 8)] < 1 / LEAST_RATE;
    if (oftenFast && this.clock >= this.cappedUntil) this.capped = false;
    // The slowest quarter is left out, so that a stall or two is no reason to step down.
    const usual = sample.slice(0, Math.floor(sample.length * 0.75));
    this.judge(usual.length / sum(usual));
  }

  private judge(rate: number): void {
    const { trial, step } = this;
    this.trial = null;
    if (rate < UNPLAYABLE_RATE) return this.stepDownTo(LAST_STEP);
    if (rate < POWER_SAVING_RATE) return this.stepDownTo(LAST_SHARP_STEP);
    if (rate >= LEAST_RATE || this.capped) return this.climbIfDue();

    const start = trial && rate < trial.rate * LEAST_GAIN ? trial : { step, rate };
    const end = Math.min(start.step + TRIAL_STEPS, LAST_SHARP_STEP);
    if (step >= end) return this.returnTo(start.step);
    this.trial = start;
    this.stepDownTo(end);
  }

  /** One step at a time. */
  private stepDownTo(floor: number): void {
    if (this.step < floor) this.step++;
    if (this.climbed) this.rest *= 2;
    this.climbed = false;
    this.climbAt = this.clock + this.rest;
  }

  private climbIfDue(): void {
    if (this.step === 0 || this.clock < this.climbAt) return;
    this.step--;
    this.climbed = true;
    this.climbAt = this.clock + CLIMB_SECONDS;
  }

  private returnTo(step: number): void {
    this.step = step;
    this.capped = true;
    this.cappedUntil = this.clock + this.rest;
    this.rest *= 2;
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
