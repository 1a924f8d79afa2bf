package org.halfplane.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.evaluate.Scores;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;
import org.junit.jupiter.api.Test;

class WatchingTest {
    private final Synthetic triangle = Polygon.TRIANGLE
            .sample(1_000, 1)
            .with(r -> r.with(NetworkRecipe.BETA, 20.0).with(NetworkRecipe.HOLD_STEEPNESS, true));

    static FitWatcher onStep(Consumer<Network> action) {
        return new FitWatcher() {
            @Override
            public void step(Supplier<Network> current) {
                action.accept(current.get());
            }
        };
    }

    @Test
    void framesImproveFromTheStartAndEndWithTheModelWhichWatchingDoesNotChange() {
        Problem problem = triangle.problem();
        List<Network> frames = new ArrayList<>();
        Network watched = Trainer.fit(problem, onStep(frames::add)).model().network();
        assertThat(frames).last().isEqualTo(watched).isEqualTo(triangle.fit().network());
        assertThat(frames).allMatch(frame -> Math.abs(frame.steepness(1) - 20) < 1e-12);
        List<Double> losses = frames.subList(0, frames.size() - 1).stream()
                .map(frame -> Scores.of(
                                problem.model(frame),
                                problem.encoded(),
                                problem.truth(),
                                problem.split().training())
                        .loss())
                .distinct()
                .toList();
        assertThat(losses).hasSizeGreaterThan(30).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(losses.get(losses.size() - 1)).isLessThan(0.03);
    }

    @Test
    void cancellingStopsEveryThreadAtItsNextPass() {
        for (TrainingMethod method : TrainingMethod.values()) {
            AtomicInteger checks = new AtomicInteger();
            FitWatcher impatient = new FitWatcher() {
                @Override
                public void check() {
                    if (checks.incrementAndGet() > 100) {
                        throw new CancellationException();
                    }
                }
            };
            Problem problem =
                    triangle.with(r -> r.with(NetworkRecipe.METHOD, method)).problem();
            assertThatThrownBy(() -> Trainer.fit(problem, impatient)).isInstanceOf(CancellationException.class);
            assertThat(checks.get()).isLessThanOrEqualTo(100 + WorkerPool.SIZE);
        }
    }

    @Test
    void fitsThatRunAtOnceDoNotDisturbEachOther() {
        Network[] networks = new Network[4];
        WorkerPool.run(
                networks.length, (i, worker) -> networks[i] = triangle.fit().network());
        assertThat(networks).containsOnly(triangle.fit().network());
    }

    @Test
    void theModelIsTheSameOnAnyNumberOfThreads() throws IOException {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@src/main/jvm.options",
                        "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
                        "-Dhalfplane.threads=" + (WorkerPool.SIZE > 1 ? 1 : 3),
                        "-cp",
                        System.getProperty("java.class.path"),
                        WatchingTest.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String here = weights();
        assertThat(new String(other.getInputStream().readAllBytes(), UTF_8)).isEqualTo(here);
    }

    /** One table whose runs go in parallel, and one whose passes do. */
    private static String weights() {
        return Arrays.toString(Polygon.TRIANGLE.sample(400, 1).fit().network().weights())
                + Arrays.toString(
                        Polygon.TRIANGLE.sample(12_000, 1).fit().network().weights());
    }

    public static void main(String[] args) {
        System.out.print(weights());
    }
}
