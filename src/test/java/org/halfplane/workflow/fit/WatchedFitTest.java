package org.halfplane.workflow.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.halfplane.Tables;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.model.FitTrace;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.NodeEdits;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.Workspace;
import org.junit.jupiter.api.Test;

class WatchedFitTest {
    @Test
    void theTriangleIsTwoNodesOnBelowTheDiagonalsAndOneAboveTheBase() {
        Workspace triangle = Tables.triangle();
        assertThat(HalfPlane.of(triangle.model()))
                .extracting(HalfPlane::text)
                .satisfiesExactly(
                        left -> assertThat(left).matches("v2 < 1\\.[678]\\d*·v1.*"),
                        right -> assertThat(right).matches("v2 < −1\\.[678]\\d*·v1 \\+ 1[678].*"),
                        base -> assertThat(base).matches("v2 > (−?0\\.0\\d*·v1 \\+ )?(1\\.[89]\\d*|2|2\\.[01]\\d*)"));
        var formula = triangle.model().formula();
        assertThat(formula.answer(5, 4)[0]).isGreaterThan(0.95);
        for (double[] outside : new double[][] {{5, 1}, {1, 6}, {9, 6}, {5, 9.8}, {0.2, 1}}) {
            assertThat(formula.answer(outside)[0]).isLessThan(0.05);
        }
    }

    @Test
    void watchingAFitDoesNotChangeIt() {
        Workspace watched = Tables.triangle();
        assertThat(watched.model().network())
                .isEqualTo(
                        Trainer.fit(watched.problem(), FitWatcher.NONE).model().network());
        assertThat(watched.model().isAsTrained()).isTrue();
    }

    @Test
    void linesKeepTheirNamesAcrossARetrain() {
        Workspace triangle = Tables.triangle();
        Workspace shuffled = triangle.withModel(triangle.model()
                .withEquivalentNetwork(NodeEdits.select(triangle.model().network(), 2, 0, 1)));
        Workspace again = WatchedFit.train(shuffled.withRecipe(shuffled.recipe().with(DataRecipe.SEED, 5L)));
        for (int j = 0; j < 3; j++) {
            assertThat(again.model().network().weight(j, 0))
                    .isCloseTo(shuffled.model().network().weight(j, 0), within(0.1));
        }
    }

    @Test
    void theHistoryIsBoundedAndReplaysFromTheSameStartWhateverTheRate() {
        List<Workspace> runs = List.of(0.05, 0.5).stream()
                .map(rate -> Tables.trained(
                        Tables.uniform(40, 2, p -> p[0] > p[1]),
                        r -> r.with(NetworkRecipe.METHOD, TrainingMethod.BACKPROP)
                                .with(NetworkRecipe.RATE, rate)
                                .with(NetworkRecipe.MOMENTUM, 0.0)
                                .with(NetworkRecipe.BATCH, 40)
                                .with(NetworkRecipe.DECAY, 0.0)
                                .with(NetworkRecipe.EPOCHS, 3_000)))
                .toList();
        Workspace run = runs.get(0);
        List<FitTrace.Step> steps = run.trace().steps();
        assertThat(steps)
                .hasSizeBetween(100, 257)
                .extracting(FitTrace.Step::number)
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0)
                .endsWith(3_000);
        assertThat(steps.get(steps.size() - 1).training())
                .isLessThan(steps.get(0).training() / 2);
        assertThat(run.replay(0).model().network())
                .isEqualTo(runs.get(1).replay(0).model().network());
        assertThat(run.replay(3).model().isAsTrained()).isFalse();
        assertThat(run.replay(3).replay(steps.size() - 1)).isEqualTo(run);
    }
}
