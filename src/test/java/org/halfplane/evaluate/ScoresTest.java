package org.halfplane.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.halfplane.evaluate.ScoredRows.classes;
import static org.halfplane.evaluate.ScoredRows.numbers;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import java.util.SplittableRandom;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.LinearBaseline;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoresTest {
    private static final Properties ANSWERS = new Properties();
    private static Table table;

    @BeforeAll
    static void readFixtures() throws IOException {
        try (InputStream rows = ScoresTest.class.getResourceAsStream("rows.csv");
                InputStream answers = ScoresTest.class.getResourceAsStream("answers.properties")) {
            table = TableSource.parse("rows.csv", new String(rows.readAllBytes(), StandardCharsets.UTF_8))
                    .table();
            ANSWERS.load(answers);
        }
    }

    private static void assertAnswer(String key, double value) {
        assertThat(value).as(key).isCloseTo(Double.parseDouble(ANSWERS.getProperty(key)), within(1e-9));
    }

    private static Problem problem(String kind, String target, String input) {
        return ScoredRows.problem(
                table,
                target,
                r -> r.with(DataRecipe.INPUTS, List.of(input))
                        .with(DataRecipe.WEIGHT, kind.equals("weighted") ? "w" : "")
                        .with(DataRecipe.BALANCE, kind.equals("weighted"))
                        .with(DataRecipe.TASK, target.equals("y") ? Task.REGRESS : Task.CLASSIFY));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "weighted"})
    void classScoresEqualScikitLearns(String kind) {
        ScoredRows two = ScoredRows.of(problem(kind, "two", "x"), 1, 0);
        ScoredRows three = ScoredRows.of(problem(kind, "three", "z"), 1, 0, 0, 0.25, -1, 0);
        for (ScoredRows made : List.of(two, three)) {
            String prefix = kind + "." + made.model().recipe().data().targets().get(0) + ".";
            assertThat(made.scores()).hasSize(5).allSatisfy(score -> assertAnswer(prefix + score.key(), score.value()));
            ConfusionMatrix confusion =
                    ConfusionMatrix.of(made.onAll(), made.problem().truth());
            for (int i = 0; i < confusion.classes(); i++) {
                for (int j = 0; j < confusion.classes(); j++) {
                    assertAnswer(prefix + "confusion." + i + "." + j, confusion.weight(i, j));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "weighted"})
    void curvesAndCutsEqualScikitLearns(String kind) {
        CutYields yields = ScoredRows.of(problem(kind, "two", "x"), 1, 0).yields(0, 60);
        CutSelection selection = yields.at(0.5, yields.totals());
        assertAnswer(kind + ".two.auc", yields.curve().rocArea());
        assertAnswer(kind + ".average_precision", yields.curve().precisionArea(yields.totals()));
        assertAnswer(kind + ".precision", selection.purity());
        assertAnswer(kind + ".recall", selection.efficiency());
        assertAnswer(kind + ".two.confusion.1.1", selection.confusion().weight(1, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "weighted"})
    void numberScoresEqualScikitLearns(String kind) {
        Problem problem = problem(kind, "y", "x");
        Scale scale = ((Target.Numbers) problem.target()).variables().get(0).scale();
        assertThat(ScoredRows.of(problem, 1 / scale.spread(), -scale.offset() / scale.spread())
                        .scores())
                .hasSize(4)
                .allSatisfy(score -> assertAnswer(kind + ".y." + score.key(), score.value()));
    }

    @Test
    void theOvertrainingTestEqualsSciPys() {
        ScoredRows made = ScoredRows.of(problem("plain", "two", "x"), 1, 0);
        OvertrainingCheck test = OvertrainingCheck.of(
                OutputRanking.of(made.on(0, 40), 0),
                OutputRanking.of(made.on(40, 60), 0),
                made.problem().truth(),
                row -> true,
                row -> -1);
        assertAnswer("ks.distance", test.distance());
        assertAnswer("ks.p", test.p());
    }

    @Test
    void theLinearBaselineHasTheClosedFormsScores() {
        Problem problem = problem("plain", "y", "x");
        double r = Double.parseDouble(ANSWERS.getProperty("plain.y.r"));
        RegressionErrors errors = new NumberScores(
                        new ScoredRows(
                                        problem,
                                        LinearBaseline.of(problem, Progress.NONE)
                                                .model())
                                .onAll(),
                        problem.truth())
                .errors()
                .get(0);
        assertThat(errors.r2()).isCloseTo(r * r, within(1e-9));
    }

    @Test
    void aModelThatNeverFindsARareSignalIsNotFlattered() {
        ScoredRows made =
                ScoredRows.logistic(numbers("x", 1000, row -> -5 - row / 100), classes(1000, row -> row % 100 == 0));
        assertThat(made.scores())
                .extracting(Score::title, Score::text)
                .startsWith(
                        tuple("AUC", "0.500"),
                        tuple("correct", "99.0%"),
                        tuple("majority guess", "99.0%"),
                        tuple("balanced accuracy", "50.0%"));
    }

    @Test
    void aSignalOfThirteenAgainst3800IsLearnedAndLedByAuc() {
        SplittableRandom random = new SplittableRandom(1);
        Table weighted = Table.of(
                "made",
                numbers("x", 1000, row -> random.nextGaussian() + (row % 2 == 0 ? 2 : 0)),
                numbers("w", 1000, row -> (row % 2 == 0 ? 13 : 3800) / 500.0),
                classes(1000, row -> row % 2 == 0));
        Problem problem = ScoredRows.problem(
                weighted,
                "class",
                r -> DefaultRecipe.withWeight(weighted, r, "w").with(NetworkRecipe.HIDDEN, 2));
        List<Score> scores =
                new ScoredRows(problem, Trainer.fit(problem, FitWatcher.NONE).model()).scores();
        assertThat(scores).extracting(Score::key).startsWith("auc", "accuracy", "majority_guess");
        assertThat(scores.get(0).value()).isCloseTo(0.921, within(0.02));
        assertThat(scores.get(1).value()).isCloseTo(0.841, within(0.03));
        assertThat(scores.get(2).text()).isEqualTo("50.0%");
    }

    @Test
    void scoresThatTheRowsDoNotDefineAreDashes() {
        ScoredRows made = ScoredRows.logistic(numbers("x", 20, row -> row * 100 - 950), classes(20, row -> row < 10));
        List<Score> oneClass = Scores.of(made.on(0, 10), made.problem().truth()).all();
        assertThat(oneClass)
                .extracting(Score::title, Score::text)
                .startsWith(tuple("correct", "0.0%"))
                .contains(tuple("log-loss", "36"), tuple("AUC", "too few"));
        assertThat(Scores.of(made.on(0, 0), made.problem().truth()).all())
                .extracting(Score::text)
                .containsOnly("–", "too few");
        assertThat(RegressionErrors.of(new double[] {1, 1, 1}, i -> 0.1, i -> i).r2())
                .isNaN();
    }
}
