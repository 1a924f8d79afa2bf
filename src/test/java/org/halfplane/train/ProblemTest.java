package org.halfplane.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.halfplane.data.Table;
import org.halfplane.data.TableStacker;
import org.halfplane.io.table.TableReader;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemTest {
    private static final int ROWS = 80;

    /** Rows for which {@code altered} holds get wild inputs, weights and numeric targets. */
    private static Table table(IntPredicate altered) {
        StringBuilder text = new StringBuilder("x,Mn (ppm),rock,w,y,class\n");
        SplittableRandom random = new SplittableRandom(1);
        for (int row = 0; row < ROWS; row++) {
            double x = random.nextDouble();
            String usual = (row % 9 == 4 ? "" : x) + "," + row % 20 + "," + (row % 3 == 0 ? "sand and gravel" : "clay")
                    + "," + (1 + row % 4) + "," + 3 * x;
            text.append(altered.test(row) ? "-500.5,0.001,basalt,900,77.5" : usual)
                    .append(x > 0.5 ? ",hi\n" : ",lo\n");
        }
        return TableReader.parse("t.csv", text.toString());
    }

    private static Recipe recipe(Task task) {
        return Recipe.DEFAULT
                .with(DataRecipe.TASK, task)
                .with(DataRecipe.TARGETS, List.of(task == Task.CLASSIFY ? "class" : "y"))
                .with(DataRecipe.INPUTS, List.of("x", "Mn (ppm)", "rock"))
                .with(DataRecipe.LOGGED, List.of("Mn (ppm)"))
                .with(DataRecipe.WEIGHT, "w")
                .with(NetworkRecipe.HIDDEN, 2);
    }

    @Test
    void heldOutRowsInfluenceNothingThatIsFitted() {
        for (Task task : Task.values()) {
            // By row number, so that changing a held-out row does not move it.
            Recipe recipe = recipe(task).with(DataRecipe.SPLIT, SplitMethod.ROWS);
            Problem problem = Problem.of(table(row -> false), recipe);
            Problem altered = Problem.of(table(problem.split()::isHeldOut), recipe);
            assertThat(altered.split().heldOut())
                    .hasSizeGreaterThan(15)
                    .isEqualTo(problem.split().heldOut());
            assertThat(altered.encoding()).isEqualTo(problem.encoding());
            assertThat(altered.target()).isEqualTo(problem.target());
            assertThat(Trainer.fit(altered, FitWatcher.NONE).model().network().weights())
                    .isEqualTo(Trainer.fit(problem, FitWatcher.NONE)
                            .model()
                            .network()
                            .weights());
        }
    }

    @Test
    void aModelFindsItsOwnSplitAndNotesAgain() {
        for (Task task : Task.values()) {
            Problem problem = Problem.of(table(row -> false), recipe(task).with(DataRecipe.FILTER, "w > 1"));
            Problem again = Problem.of(table(row -> false), problem.model(Trainer.start(problem)));
            assertThat(again.split().training()).isEqualTo(problem.split().training());
            assertThat(again.split().heldOut())
                    .isNotEmpty()
                    .isEqualTo(problem.split().heldOut());
            assertThat(again.notes()).hasSizeGreaterThan(1).isEqualTo(problem.notes());
        }
    }

    @Test
    void aColumnNeverStandsInForAnotherWhoseNameDiffersOnlyInCase() {
        Problem problem = Problem.of(
                TableReader.parse("t.csv", "Co,CO,No,NO\n1,2,3,4\n2,1,5,3\n4,4,1,1\n"),
                Recipe.DEFAULT
                        .with(DataRecipe.TASK, Task.REGRESS)
                        .with(DataRecipe.INPUTS, List.of("Co", "CO", "No"))
                        .with(DataRecipe.TARGETS, List.of("NO")));
        Model model = problem.model(Trainer.start(problem));
        Function<String, Problem> on =
                names -> Problem.of(TableReader.parse("u.csv", names + "\n1,2,3\n4,5,6\n"), model);

        assertThat(on.apply("Co,CO,No").split().heldOut()).isEmpty();
        assertThatThrownBy(() -> on.apply("Co,No,NO")).hasMessage("u.csv has no column “CO”, which the model needs.");
        assertThatThrownBy(() -> on.apply("Co,CO,NO")).hasMessage("u.csv has no column “No”, which the model needs.");
    }

    @ParameterizedTest
    @CsvSource({
        "ttH signal, QCD, ttH signal",
        "Higgs, QCD background, Higgs",
        "no signal, signal, signal",
        "cat, dog, dog"
    })
    void theSignalIsKnownByItsNameOrElseIsTheRarer(String common, String rare, String signal) {
        Problem problem = Synthetic.uniform(60, 1, 1)
                .classes(x -> x[0] < 0.8 ? common : rare)
                .problem();
        assertThat(problem.target().names().get(0)).isEqualTo(signal);
    }

    @Test
    void aTestFileIsHeldOutWholeAndFitsNothing() {
        Table main = table(row -> false);
        Recipe recipe = recipe(Task.CLASSIFY).with(DataRecipe.HOLDOUT, 0.0);
        Table both = TableStacker.withTest(main, table(row -> true));
        Problem problem = Problem.of(both, recipe);
        assertThat(problem.split().heldOut())
                .isEqualTo(IntStream.range(ROWS, 2 * ROWS).toArray());
        assertThat(problem.encoding()).isEqualTo(Problem.of(main, recipe).encoding());
        assertThat(TableStacker.withoutTest(both).column("rock").asLabels().labels())
                .containsExactly("sand and gravel", "clay");
        // Without the test file, the training rows must not pass for held-out ones.
        assertThat(Problem.of(main, problem.model(Trainer.start(problem)))
                        .split()
                        .heldOut())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "w = 2, 20",
        "mn (PPM) >= 15, 20",
        "w != 1 and Mn (ppm) < 4, 12",
        "w = 1 or w = 2 && Mn (ppm) ≤ 1, 24",
        "rock = sand and gravel, 27",
        "rock <> \"CLAY\" and w > 0, 27",
        "x > -1, 71"
    })
    void aFilterKeepsTheRowsThatMeetIt(String filter, int rows) {
        Problem problem = Problem.of(table(row -> false), recipe(Task.CLASSIFY).with(DataRecipe.FILTER, filter));
        assertThat(problem.split().training().length + problem.split().heldOut().length)
                .isEqualTo(rows);
        assertThat(problem.notes().get(0)).startsWith("Left out " + (ROWS - rows) + " rows outside the filter");
    }

    @ParameterizedTest
    @CsvSource({
        "w, not a comparison",
        "v = 1, no column “v”",
        "w > big, not a number",
        "rock = chalk, no label “chalk”",
        "w > 9, No row meets"
    })
    void aBadFilterIsExplained(String filter, String message) {
        assertThatThrownBy(() ->
                        Problem.of(table(row -> false), recipe(Task.CLASSIFY).with(DataRecipe.FILTER, filter)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
