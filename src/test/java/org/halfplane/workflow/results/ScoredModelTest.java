package org.halfplane.workflow.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.halfplane.evaluate.ScoredRows.numbers;

import java.util.List;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.lesson.ModelMeasure;
import org.halfplane.lesson.WindowSnapshot;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.Workspace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoredModelTest {
    @ParameterizedTest
    @ValueSource(strings = {"straight", "curved"})
    void theLinearModelKeepsALogarithmOnlyIfItHelps(String target) {
        Table table = Table.of(
                "made",
                numbers("x", 100, row -> row + 1),
                numbers("straight", 100, row -> row),
                numbers("curved", 100, row -> Math.log(row + 1)));
        Problem problem = Problem.of(
                table,
                Recipe.DEFAULT
                        .with(DataRecipe.TASK, Task.REGRESS)
                        .with(DataRecipe.TARGETS, List.of(target))
                        .with(DataRecipe.INPUTS, List.of("x"))
                        .with(DataRecipe.LOGGED, List.of("x")));
        ScoredModel network = ScoredModel.of(problem, problem.model(Trainer.start(problem)), true);
        ScoredModel linear = network.linear().orElseThrow();
        assertThat(linear.rows()).isEqualTo(network.rows());
        assertThat(linear.scores().loss()).isLessThan(1e-6);
        WindowSnapshot inALesson = WindowSnapshot.of(Workspace.of(TableSource.of(table), network.model()));
        assertThat(inALesson.read(ModelMeasure.LINEAR_LOSS).number())
                .isEqualTo(linear.scores().loss());
    }
}
