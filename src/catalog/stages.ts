// The last lesson's program at each stage, by its name in `/make/#stage=<name>`.
export { STAGES, type Stage } from '../lessons/your-own-game/program/stages.ts';
