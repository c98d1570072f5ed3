// Plays notes through Web Audio. SDL would mix them on the main thread, and crackle.

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;
let enabled = false;
let rest = 0;

/** A call or a locked screen suspends the sound, and only a gesture may wake it. */
function wake() {
  if (!enabled || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
  // A running context keeps the audio hardware awake.
  clearTimeout(rest);
  rest = window.setTimeout(() => context?.suspend().catch(() => undefined), 20_000);
}

/** @type {(context: AudioContext, pitch: number) => [AudioScheduledSourceNode, AudioNode]} */
function rustle(context, pitch) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    noise.copyToChannel(new Float32Array(noise.length).map(() => Math.random() * 2 - 1), 0);
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  return [source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch }))];
}

export const sound = {
  /** @param {boolean} on */
  enable(on) {
    enabled = on;
    for (const gesture of ["pointerdown", "touchend", "keydown"]) addEventListener(gesture, wake, true);
  },
  /** @param {string} notes JSON: a list of [is a tone, start, length, pitch, loudness], in seconds and hertz. */
  play(notes) {
    if (!context || !enabled) return;
    for (const [isTone, delay, length, pitch, loudness] of JSON.parse(notes)) {
      const start = context.currentTime + delay;
      const tone = isTone && new OscillatorNode(context, { frequency: pitch });
      const [source, output] = tone ? [tone, tone] : rustle(context, pitch);
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.006);
      envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
      output.connect(envelope).connect(context.destination);
      source.start(start);
      source.stop(start + length);
    }
  },
};
