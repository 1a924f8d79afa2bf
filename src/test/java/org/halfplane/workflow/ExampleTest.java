package org.halfplane.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.Scores;
import org.halfplane.model.Model;
import org.halfplane.problem.Problem;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.LinearBaseline;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.examples.Example;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExampleTest {
    private static Scores heldOut(Problem problem, Model model) {
        return Scores.of(
                model, problem.encoded(), problem.truth(), problem.split().heldOut());
    }

    @ParameterizedTest
    @EnumSource(names = "ASSAYS", mode = EnumSource.Mode.EXCLUDE)
    void itsSettingsAreEnoughToLearnIt(Example example) {
        Problem problem = Problem.of(example.source().table(), example.recipe());
        assertThat(heldOut(problem, Trainer.fit(problem, FitWatcher.NONE).model())
                        .all()
                        .get(0)
                        .value())
                .isGreaterThan(0.92);
    }

    @Test
    void aNetworkBeatsLinearRegressionOnEveryRecovery() {
        Problem problem = Problem.of(Example.ASSAYS.source().table(), Example.ASSAYS.recipe());
        var network = (NumberScores)
                heldOut(problem, Trainer.fit(problem, FitWatcher.NONE).model());
        var linear = (NumberScores)
                heldOut(problem, LinearBaseline.of(problem, Progress.NONE).model());
        for (int k = 0; k < 6; k++) {
            assertThat(network.errors().get(k).rmse())
                    .isLessThan(0.7 * linear.errors().get(k).rmse());
        }
    }

    @Test
    void eachSetOfRecoveriesAddsUpToAHundred() {
        Table table = Example.ASSAYS.source().table();
        for (String what : List.of("Zn_to_", "mass_to_")) {
            for (int row = 0; row < table.rows(); row++) {
                double total = 0;
                for (String where : List.of("Zn_conc", "Pb_conc", "tailings")) {
                    double share = table.column(what + where).asNumbers().value(row);
                    assertThat(share).isPositive();
                    total += share;
                }
                assertThat(total).isCloseTo(100, within(1e-9));
            }
        }
    }
}
