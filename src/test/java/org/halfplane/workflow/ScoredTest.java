package org.halfplane.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.halfplane.evaluate.Made.numbers;

import java.util.List;
import org.halfplane.data.Table;
import org.halfplane.io.Source;
import org.halfplane.lesson.Measure;
import org.halfplane.lesson.Moment;
import org.halfplane.model.Recipe;
import org.halfplane.train.Problem;
import org.halfplane.train.Trainer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoredTest {
    @ParameterizedTest
    @ValueSource(strings = {"straight", "curved"})
    void theLinearModelKeepsALogarithmOnlyIfItHelps(String target) {
        Table table = Table.of(
                "made",
                numbers("x", 100, row -> row + 1),
                numbers("straight", 100, row -> row),
                numbers("curved", 100, row -> Math.log(row + 1)));
        Problem problem = Problem.of(table, Recipe.DEFAULT.with(r -> {
            r.task = Recipe.Task.REGRESS;
            r.targets = List.of(target);
            r.inputs = List.of("x");
            r.logged = List.of("x");
        }));
        Scored network = Scored.of(problem, problem.model(Trainer.start(problem)), true);
        Scored linear = network.linear().orElseThrow();
        assertThat(linear.rows()).isEqualTo(network.rows());
        assertThat(linear.scores().loss()).isLessThan(1e-6);
        Moment inALesson = Moment.of(Workspace.of(Source.of(table), network.model()));
        assertThat(inALesson.read(Measure.LINEAR_LOSS).number())
                .isEqualTo(linear.scores().loss());
    }
}
