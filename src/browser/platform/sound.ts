import type { Sound } from '../../kit/define/game.ts';

let audio: AudioContext | undefined;

export function playSound({
  pitch,
  slideTo = pitch,
  seconds = 0.08,
  delay = 0,
  wave = 'triangle',
}: Sound): void {
  audio ??= new AudioContext();
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: wave });
  const volume = new GainNode(audio, { gain: 0 });
  tone.frequency
    .setValueAtTime(pitch, start)
    .exponentialRampToValueAtTime(slideTo, start + seconds);
  // Fading in and out avoids a click at each end.
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.12, start + 0.005)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
