declare module "zzfx" {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    readonly sampleRate: number;
    readonly volume: number;
    buildSamples(...parameters: number[]): number[];
  };
}
