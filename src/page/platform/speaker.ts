/** The PC speaker: a square wave. */
const VOLUME = 0.05;

/** A program that rings the bell in a loop is not heard long after it has stopped. */
const MAX_WAITING_BEEPS = 8;

interface AudioGraph {
  context: AudioContext;
  wave: OscillatorNode;
  gain: GainNode;
}

function startAudio(): AudioGraph {
  const context = new AudioContext();
  const wave = new OscillatorNode(context, { type: "square" });
  const gain = new GainNode(context, { gain: 0 });
  wave.connect(gain).connect(context.destination);
  wave.start();
  return { context, wave, gain };
}

export class Speaker {
  #audio: AudioGraph | undefined;
  #hertz = 0;
  #muted = false;
  /** The first is sounding. */
  #beeps: { hertz: number; ms: number }[] = [];
  #beepTimer: ReturnType<typeof setTimeout> | undefined;

  /** WebKit lets audio start, or go on after an interruption, only inside a user's gesture. */
  constructor(signal?: AbortSignal) {
    const wake = ({ type }: Event): void => {
      // Starting takes a moment, which a key should not wait for unless there has been something to hear.
      if (type !== "keydown" && !this.#muted) this.#audio ??= startAudio();
      this.#resume();
    };
    for (const name of ["keydown", "click", "touchend"]) window.addEventListener(name, wake, { signal, capture: true });
  }

  /** 0 is silence. */
  tone(hertz: number): void {
    clearTimeout(this.#beepTimer);
    this.#beeps = [];
    this.#sound(hertz);
  }

  /** Beeps that come together are heard one after another. */
  beep(hertz: number, ms: number): void {
    if (this.#beeps.length >= MAX_WAITING_BEEPS) return;
    this.#beeps.push({ hertz, ms });
    if (this.#beeps.length === 1) this.#playBeeps();
  }

  mute(muted: boolean): void {
    this.#muted = muted;
    this.#sound(this.#hertz);
  }

  #playBeeps(): void {
    const beep = this.#beeps.at(0);
    this.#sound(beep?.hertz ?? 0);
    if (!beep) return;
    this.#beepTimer = setTimeout(() => {
      this.#beeps.shift();
      this.#playBeeps();
    }, beep.ms);
  }

  #sound(hertz: number): void {
    this.#hertz = hertz;
    const isWanted = hertz > 0 && !this.#muted;
    if (isWanted) this.#audio ??= startAudio();
    if (!this.#audio) return;
    const { context, wave, gain } = this.#audio;
    // A pitch that the card cannot play is one that nobody can hear.
    const isAudible = isWanted && hertz < context.sampleRate / 2;
    gain.gain.value = isAudible ? VOLUME : 0;
    if (!isAudible) return;
    wave.frequency.value = hertz;
    this.#resume();
  }

  #resume(): void {
    if (this.#audio?.context.state !== "running") void this.#audio?.context.resume();
  }
}
