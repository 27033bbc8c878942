/** Plays the samples that the game synthesises. */

import type { Sound, View } from "./protocol";

export class AudioOutput {
  #context: AudioContext | undefined;
  #voices: (AudioBufferSourceNode | undefined)[] = [];

  /** Call this on each user activation. The autoplay policy blocks audio until there is one. */
  unlock(): void {
    this.#context ??= new AudioContext();
    // `resume` rejects if there is no audio device. The game then runs without sound.
    this.#context.resume().catch(() => {});
  }

  /** Releases the audio device until the next `unlock`. */
  close(): void {
    this.#context?.close();
    this.#context = undefined;
    this.#voices = [];
  }

  playSound({ voice, sampleRate, gains }: Sound, samples: Float32Array<ArrayBuffer>): void {
    if (this.#context?.state !== "running") return;
    const buffer = this.#context.createBuffer(gains.length, samples.length, sampleRate);
    gains.forEach((gain, channel) => {
      const scaledSamples = samples.map((sample) => sample * gain);
      buffer.copyToChannel(scaledSamples, channel);
    });
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start();
    this.#voices[voice]?.stop();
    this.#voices[voice] = source;
  }

  update({ isMuted }: View): void {
    if (isMuted) for (const source of this.#voices.splice(0)) source?.stop();
  }
}
