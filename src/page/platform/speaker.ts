/** The PC speaker: a square wave. Nothing of Web Audio is started until a program makes a sound. */
const VOLUME = 0.05;

export class Speaker {
  #audio: { context: AudioContext; wave: OscillatorNode; gain: GainNode } | undefined;
  #hertz = 0;
  #muted = false;
  #beepTimer: ReturnType<typeof setTimeout> | undefined;

  /** 0 is silence. */
  tone(hertz: number): void {
    clearTimeout(this.#beepTimer);
    this.#hertz = hertz;
    this.#apply();
  }

  beep(hertz: number, ms: number): void {
    this.tone(hertz);
    this.#beepTimer = setTimeout(() => this.tone(0), ms);
  }

  mute(muted: boolean): void {
    this.#muted = muted;
    this.#apply();
  }

  #apply(): void {
    const audible = this.#hertz > 0 && !this.#muted;
    if (audible && !this.#audio) {
      const context = new AudioContext();
      const [wave, gain] = [new OscillatorNode(context, { type: "square" }), new GainNode(context, { gain: 0 })];
      wave.connect(gain).connect(context.destination);
      wave.start();
      this.#audio = { context, wave, gain };
    }
    if (!this.#audio) return;
    const { context, wave, gain } = this.#audio;
    // A pitch that the card cannot play is one that nobody can hear.
    gain.gain.value = audible && this.#hertz < context.sampleRate / 2 ? VOLUME : 0;
    if (gain.gain.value === 0) return;
    wave.frequency.value = this.#hertz;
    void context.resume();
  }
}
