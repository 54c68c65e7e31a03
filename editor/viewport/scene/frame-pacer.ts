import type { Stage } from './stage.ts';

/**
 * Calls `draw` once for any number of requests, on the next animation frame. Without a graphics card it first waits
 * for the last picture to be finished, and then rests as long again, which leaves the processor to the page.
 */
export class FramePacer {
  private frame?: number;
  private unfinished?: { readonly fence: WebGLSync; readonly since: number };
  private restUntil = 0;
  private lastCost = 0;
  private wanted = false;

  constructor(
    private readonly stage: Stage,
    private readonly draw: () => void,
  ) {}

  request(): void {
    this.wanted = true;
    this.frame ??= requestAnimationFrame(this.tick);
  }

  stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
  }

  private readonly tick = (): void => {
    this.frame = undefined;
    if (this.isFree() && this.wanted) {
      this.wanted = false;
      const { context, inSoftware } = this.stage;
      const since = performance.now();
      this.draw();
      const fence = inSoftware && context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
      if (fence) this.unfinished = { fence, since };
    }
    if (this.wanted || this.unfinished) this.frame ??= requestAnimationFrame(this.tick);
  };

  private isFree(): boolean {
    const { context } = this.stage;
    const now = performance.now();
    if (this.unfinished) {
      const { fence, since } = this.unfinished;
      if (context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED) return false;
      context.deleteSync(fence);
      this.unfinished = undefined;
      // One dear picture may only have compiled a shader. Two in a row say what the scene costs.
      this.restUntil = now + Math.min(now - since, this.lastCost);
      this.lastCost = now - since;
    }
    return now >= this.restUntil;
  }
}
