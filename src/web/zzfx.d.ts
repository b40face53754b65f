declare module "zzfx" {
  export const ZZFX: {
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: Float32Array[]): AudioBufferSourceNode;
  };
}
