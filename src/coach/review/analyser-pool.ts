import PQueue from 'p-queue';
import type { Analyser, Analysis, AnalysisRequest } from '../../engine/analyser.ts';

export interface ClosableAnalyser extends Analyser {
  close(): unknown;
}

/** Several analysers that answer as one. Each is started when there is first work for it. */
export class AnalyserPool implements ClosableAnalyser {
  private readonly queue: PQueue;
  private readonly all: ClosableAnalyser[] = [];
  private readonly idle: ClosableAnalyser[] = [];
  private isClosed = false;

  constructor(
    readonly size: number,
    private readonly start: () => ClosableAnalyser,
  ) {
    this.queue = new PQueue({ concurrency: size });
  }

  analyse(request: AnalysisRequest, signal?: AbortSignal): Promise<Analysis> {
    return this.queue.add(async () => {
      signal?.throwIfAborted();
      const analyser = this.idle.pop() ?? this.hire();
      try {
        return await analyser.analyse(request, signal);
      } finally {
        this.idle.push(analyser);
      }
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.all.map((analyser) => analyser.close()));
  }

  private hire(): ClosableAnalyser {
    if (this.isClosed) throw new Error('the analysis was stopped');
    const analyser = this.start();
    this.all.push(analyser);
    return analyser;
  }
}
