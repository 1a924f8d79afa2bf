package org.halfplane.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkerPoolTest {
    @Test
    void nestedJobsRunEveryTaskOnceAndNeverShareAWorker() {
        AtomicIntegerArray runs = new AtomicIntegerArray(20 * 50);
        WorkerPool.run(20, (outer, unused) -> {
            AtomicIntegerArray busy = new AtomicIntegerArray(WorkerPool.SIZE);
            WorkerPool.Job job = new WorkerPool.Job((inner, worker) -> {
                assertThat(busy.getAndSet(worker, 1)).isZero();
                runs.incrementAndGet(outer * 50 + inner);
                busy.set(worker, 0);
            });
            for (int round = 0; round < 100; round++) {
                job.run(50);
            }
        });
        assertThat(IntStream.range(0, runs.length()).map(runs::get)).containsOnly(100);
    }

    @Test
    void aFailureReachesTheCaller() {
        assertThatThrownBy(() -> WorkerPool.run(100, (index, worker) -> {
                    if (index == 37) {
                        throw new IllegalStateException("task 37");
                    }
                }))
                .hasMessage("task 37");
    }
}
