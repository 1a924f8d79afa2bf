package org.halfplane.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.data.TableStacker;
import org.halfplane.data.TimeOrder;
import org.halfplane.evaluate.Scores;
import org.halfplane.geometry.rule.Rule;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Fence;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;
import org.halfplane.problem.WildCell;
import org.halfplane.text.BadInput;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Trainer;
import org.halfplane.train.Trials;
import org.halfplane.workflow.advice.ColumnAdvice;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.halfplane.workflow.advice.Doubt;
import org.halfplane.workflow.advice.TaskGuess;
import org.halfplane.workflow.results.OtherReading;
import org.halfplane.workflow.results.ScoredModel;
import org.halfplane.workflow.results.Standing;
import org.junit.jupiter.api.Test;

/** Synthetic tables with one trap each, opened and trained with nothing set. The target is always y. */
class RightByDefaultTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private static Table table(String names, int rows, IntFunction<List<Object>> row) {
        Stream<String> lines = IntStream.range(0, rows)
                .mapToObj(row)
                .map(cells -> cells.stream().map(Object::toString).collect(Collectors.joining(",")));
        return TableSource.parse("t.csv", names + "\n" + lines.collect(Collectors.joining("\n")))
                .table();
    }

    private static Recipe defaults(Table table) {
        return DefaultRecipe.forTargets(table, Recipe.DEFAULT, List.of("y"));
    }

    private static ScoredModel trained(Table table, Recipe recipe) {
        Problem problem = Problem.of(table, recipe);
        return ScoredModel.of(problem, Trainer.fit(problem, FitWatcher.NONE).model(), true);
    }

    private static Standing standing(ScoredModel scored) {
        return Standing.of(scored);
    }

    private static Table reversed(Table table) {
        return table(
                String.join(",", table.names()),
                table.rows(),
                row -> table.columns().stream()
                        .<Object>map(column -> column.text(table.rows() - 1 - row))
                        .toList());
    }

    @Test
    void theNetworkIsHardlyEverSaidToWinOnNoiseOrOnALinearTarget() {
        long wins = IntStream.range(0, 48)
                .mapToObj(seed -> Trials.independent(
                        new int[] {20, 60, 300}[seed % 3], seed % 4 < 2 ? 3 : 30, seed % 2 == 0, seed >= 24, seed))
                .map(Trials::byDefault)
                .filter(Trials::cardsSayItWins)
                .count();
        assertThat(wins).isLessThanOrEqualTo(2);
    }

    @Test
    void aRealWinIsCalledAndADefeatComesWithAdvice() {
        Table curved =
                table("a,y", 300, row -> List.of(row / 50.0, Math.sin(row / 50.0) + 0.1 * random.nextGaussian()));
        assertThat(standing(Trials.byDefault(curved)).outcome()).isEqualTo(Standing.Outcome.WINS);
        Table eight = table(
                "a,b,c,d,e,f,g,y",
                400,
                row -> Stream.<Object>concat(
                                IntStream.range(0, 7).mapToObj(i -> (row % 8 == i ? 4 : 0) + random.nextGaussian()),
                                Stream.of("k" + row % 8))
                        .toList());
        assertThat(standing(trained(eight, defaults(eight).with(NetworkRecipe.HIDDEN, 1)))
                        .sentence())
                .isEqualTo("The linear model does better. Try 7 or more hidden nodes.");
    }

    @Test
    void copiesGroupsAndWalksShowNoSkill() {
        List<LongFunction<Table>> kinds = List.of(
                seed -> Trials.copied(400, 5, false, seed),
                seed -> Trials.grouped(400, 5, false, false, seed),
                seed -> Trials.grouped(400, 5, true, false, seed),
                seed -> Trials.walks(300, 3, true, seed),
                seed -> Trials.walks(300, 3, false, seed));
        for (LongFunction<Table> kind : kinds) {
            List<Table> tables = LongStream.range(0, 4).mapToObj(kind).toList();
            assertThat(tables.stream()
                            .map(Trials::byDefault)
                            .mapToDouble(Trials::skill)
                            .average()
                            .orElseThrow())
                    .isLessThan(0.1);
            // The trap is real: rows taken one by one show a skill.
            assertThat(tables.stream()
                            .map(table -> trained(
                                    table,
                                    defaults(table)
                                            .with(DataRecipe.GROUP, "")
                                            .with(DataRecipe.SPLIT, SplitMethod.ROWS)
                                            .with(NetworkRecipe.HIDDEN, 16)))
                            .mapToDouble(Trials::skill)
                            .average()
                            .orElseThrow())
                    .isGreaterThan(0.4);
        }
    }

    @Test
    void noInnerFoldPartsTheCopiesOfARow() {
        Table table = Trials.copied(200, 4, true, 1);
        Problem problem = Problem.of(table, defaults(table));
        for (Split fold : Split.folds(problem.split().training(), problem.strata(), 5, random)) {
            assertThat(cells(table, "x0", fold.heldOut()))
                    .doesNotContainAnyElementsOf(cells(table, "x0", fold.training()));
        }
    }

    private static List<String> cells(Table table, String column, int[] rows) {
        return Arrays.stream(rows).mapToObj(table.column(column)::text).toList();
    }

    @Test
    void replicatesOfFewSettingsAreNotCopiesAndFewScatteredLabelsAreNoGroup() {
        Table table = table(
                "variety,watered,y",
                200,
                row -> List.of("v" + row % 10, row / 10 % 2, row % 10 * 3 + random.nextGaussian()));
        ScoredModel scored = Trials.byDefault(table);
        assertThat(scored.problem().rows().description()).isEqualTo("random rows");
        assertThat(Trials.skill(scored)).isGreaterThan(0.9);
    }

    @Test
    void theSameRowsAreHeldOutOfTheTrainingTableInAnotherOrder() {
        for (Table table : List.of(
                Trials.independent(90, 2, true, true, 1),
                Trials.copied(120, 2, false, 1),
                Trials.grouped(200, 2, false, true, 1),
                Trials.walks(100, 2, true, 1))) {
            ScoredModel scored = Trials.byDefault(table);
            Table other = reversed(table);
            assertThat(cells(
                            other,
                            "x0",
                            Problem.of(other, scored.model()).split().heldOut()))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(cells(table, "x0", scored.rows()));
        }
    }

    @Test
    void aSplitByRowOrderClaimsNoHeldOutRowsInAnotherOrder() {
        Table table = Trials.walks(100, 2, false, 1);
        Problem problem = Problem.of(reversed(table), Trials.byDefault(table).model());
        assertThat(problem.split().heldOut()).isEmpty();
        assertThat(problem.notes()).anyMatch(note -> note.contains("in another order"));
    }

    @Test
    void datesAreOrderedAsDates() {
        for (List<String> dates : List.of(
                List.of("2023-12-31 23:59", "2024-1-2 9:00", "2024-01-02 10:00", "2024-10-01"),
                List.of("30/12/99", "13/01/00", "02/02/00", "01/03/00"),
                List.of("12/30/2023 11:00 AM", "12/30/2023 1:00 PM", "1/13/2024", "2/2/2024"),
                List.of("9 Dec 2023", "Jan 3, 2024", "20-Jan-24", "Feb 2024"))) {
            assertThat(TimeOrder.of(LabelColumn.of("day", dates)))
                    .as("%s", dates)
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void oneWildCellIsNamedAndCostsNothing() {
        for (String bad : List.of("a", "y")) {
            Table table = table("a,b,y", 300, row -> {
                double a = 1 + 9 * random.nextDouble();
                double y = Math.abs(a - 5) + 1 + 0.1 * random.nextGaussian();
                return List.of(
                        row == 7 && bad.equals("a") ? 1000 * a : a,
                        random.nextDouble(),
                        row == 7 && bad.equals("y") ? 1000 * y : y);
            });
            ScoredModel scored = trained(table, defaults(table).with(DataRecipe.HOLDOUT, 0.0));
            assertThat(scored.problem().rows().wildCells())
                    .containsExactly(new WildCell(7, bad, table.column(bad).text(7)));
            assertThat(scored.model().formula().answer(8, 0.5)[0]).isCloseTo(4, within(0.2));
            assertThat(scored.model().formula().answer(1e6, 0.5))
                    .isEqualTo(scored.model().formula().answer(1e300, 0.5));
        }
    }

    @Test
    void soundColumnsHardlyEverMeetTheirFence() {
        int met = 0;
        for (int trial = 0; trial < 900; trial++) {
            double spread = 0.2 + trial % 3;
            double[] values = DoubleStream.generate(() -> Math.exp(spread * random.nextGaussian()))
                    .limit(new int[] {30, 300, 2_000}[trial / 300])
                    .toArray();
            met += Arrays.stream(values).anyMatch(Fence.around(values, values.length)::excludes) ? 1 : 0;
        }
        assertThat(met).isLessThan(9);
    }

    @Test
    void heldOutRowsThatOftenLieBeyondTheFenceAreStillScored() {
        Table train = table("a,y", 100, row -> List.of(row / 10.0, row / 5.0 + random.nextGaussian()));
        Table both = TableStacker.withTest(train, table("a,y", 20, row -> List.of(1000 + row, row / 5.0)));
        assertThat(trained(both, defaults(both)).rows()).hasSize(20);
    }

    @Test
    void aMistypedLabelIsNamedAndMakesNoClass() {
        Table table = table(
                "a,y", 60, row -> List.of(row + random.nextDouble(), row == 3 ? "lwo" : row < 30 ? "low" : "high"));
        ScoredModel scored = Trials.byDefault(table);
        assertThat(scored.model().target().names()).containsExactlyInAnyOrder("low", "high");
        assertThat(scored.problem().notes()).anyMatch(note -> note.contains("row 4, where y is “lwo”"));
        assertThat(Trials.skill(scored)).isGreaterThan(0.3);
    }

    @Test
    void aTableSortedByClassIsNotTakenForATimeSeriesWhenALabelIsOutOfPlace() {
        List<String> classes = List.of("low", "middle", "high");
        for (String stray : List.of("lwo", "high")) {
            Table table = table(
                    "a,b,y",
                    300,
                    row -> List.of(
                            Math.floor(row / 100.0) + random.nextDouble() / 20,
                            random.nextDouble(),
                            row == 10 ? stray : classes.get(row / 100)));
            assertThat(DefaultRecipe.recipe(table).data().split()).isEqualTo(SplitMethod.RANDOM);
        }
    }

    @Test
    void aClassWithTooFewRowsIsNotScored() {
        Scores scores = Trials.byDefault(table(
                        "a,y", 400, row -> List.of(random.nextDouble(), row % 100 == 0 ? "fault" : "ok")))
                .scores();
        assertThat(scores.headline().key()).isEqualTo("accuracy");
        assertThat(scores.caveat()).isEqualTo("Too few rows to score “fault” (1 row).");
    }

    @Test
    void aLoggedTargetAddsUpAndIsJudgedInLogUnits() {
        Table table = table("a,y", 2_000, row -> List.of(row / 1000.0, Math.exp(row / 1000.0 + random.nextGaussian())));
        ScoredModel scored = trained(table, defaults(table).with(DataRecipe.LOGGED, List.of("y")));
        for (ScoredModel model : List.of(scored, scored.linear().orElseThrow())) {
            int[] rows = model.problem().split().training();
            Predictions predictions = model.predict(rows);
            assertThat(IntStream.range(0, rows.length)
                                    .mapToDouble(i -> predictions.answer(i, 0))
                                    .sum()
                            / Arrays.stream(rows)
                                    .mapToDouble(table.column("y").asNumbers()::value)
                                    .sum())
                    .isCloseTo(1, within(1e-9));
            assertThat(model.scores().headline().key()).isEqualTo("rmse_log");
            assertThat(model.scores().loss()).isCloseTo(1, within(0.09));
        }
    }

    @Test
    void theLinearModelThatIsAdoptedIsTheBaseline() {
        Table table = table("a,y", 200, row -> List.of(Math.exp(row / 30.0), row + 5 * random.nextGaussian()));
        ScoredModel baseline = Trials.byDefault(table).linear().orElseThrow();
        ScoredModel adopted = trained(table, baseline.model().recipe());
        assertThat(adopted.model().recipe().data().logged()).containsExactly("a");
        assertThat(adopted.scores().loss())
                .isEqualTo(baseline.scores().loss())
                .isEqualTo(adopted.linear().orElseThrow().scores().loss());
    }

    @Test
    void anotherStartKeepsTheHeldOutRows() {
        Table table = Trials.independent(100, 2, true, false, 1);
        ScoredModel first = Trials.byDefault(table);
        ScoredModel second = trained(table, defaults(table).with(NetworkRecipe.START, 2));
        assertThat(second.rows()).isEqualTo(first.rows());
        assertThat(second.model().network()).isNotEqualTo(first.model().network());
    }

    @Test
    void noNameKeepsAColumnFromBeingAnInput() {
        for (String name : List.of("weight", "file size", "lines of code", "id", "date", "label", "no")) {
            Table table = table(name + ",z,y", 100, row -> {
                int size = 100 + random.nextInt(3_000);
                return List.of(size, random.nextDouble(), size / 10.0 + random.nextGaussian());
            });
            assertThat(defaults(table).data().inputs()).containsExactly(name, "z");
            assertThat(ColumnAdvice.of(table, defaults(table)).giveaways()).containsExactly(name);
        }
    }

    @Test
    void theNumberingOfASortedTableIsLeftOutAndItsScoreOffered() {
        double[] sorted = random.doubles(90).sorted().toArray();
        for (Table table : List.of(
                table("n,z,y", 90, row -> List.of(row + 1, random.nextDouble(), "k" + row / 30)),
                table("n,z,y", 90, row -> List.of(row + 1, random.nextDouble(), sorted[row])))) {
            Problem problem = Problem.of(table, defaults(table));
            assertThat(problem.recipe().data().inputs()).containsExactly("z");
            Doubt doubt =
                    Doubt.all(problem, ColumnAdvice.of(table, problem.recipe())).get(0);
            assertThat(doubt.change().apply(problem.recipe()).data().inputs()).containsExactly("n", "z");
            assertThat(OtherReading.score(problem, doubt, Progress.NONE)).isPresent();
        }
    }

    @Test
    void countsAreNumbersAndArbitraryCodesAreClasses() {
        assertThat(TaskGuess.of(
                        table("a,y", 300, row -> List.of(row % 7 + random.nextGaussian(), row % 7)), List.of("y")))
                .isEqualTo(Task.REGRESS);
        assertThat(TaskGuess.of(
                        table("a,y", 300, row -> List.of(row % 7 * 3 % 7 + random.nextGaussian(), row % 7)),
                        List.of("y")))
                .isEqualTo(Task.CLASSIFY);
        assertThat(TaskGuess.of(
                        table("a,class", 100, row -> List.of(row + random.nextGaussian(), row / 2)), List.of("class")))
                .isEqualTo(Task.REGRESS);
    }

    @Test
    void weightsBalanceTheClassesOnlyIfTheyShiftThemManyTimesOver() {
        Table table = table(
                "a,survey,section,y",
                2_000,
                row -> List.of(
                        random.nextDouble(),
                        0.9 + 0.2 * random.nextDouble(),
                        (row % 20 == 0 ? 0.01 : 1) * (1 + random.nextDouble()),
                        row % 20 == 0 ? "yes" : "no"));
        Recipe recipe = defaults(table).with(DataRecipe.INPUTS, List.of("a"));
        Formula survey = trained(table, DefaultRecipe.withWeight(table, recipe, "survey"))
                .model()
                .formula();
        assertThat(survey.answer(0.5)[0]).isCloseTo(0.05, within(0.02));
        assertThat(survey.summary()).doesNotContain("equally common");
        Formula events = trained(table, DefaultRecipe.withWeight(table, recipe, "section"))
                .model()
                .formula();
        assertThat(events.answer(0.5)[0]).isCloseTo(0.5, within(0.15));
        assertThat(events.summary()).contains("equally common");
    }

    @Test
    void aTestFileIsRefusedForOtherClassesAndRemarkedOnForTrainingRows() {
        Table train = table("a,y", 40, row -> List.of(row + 0.5, row < 20 ? "low" : "high"));
        Table dotted = TableStacker.withTest(train, table("a,y", 5, row -> List.of(row, "low.")));
        assertThatThrownBy(() -> Problem.of(dotted, defaults(dotted)))
                .hasMessageContainingAll("“low.”", "“high” and “low”");
        Table again = TableStacker.withTest(train, table("a,y", 5, row -> List.of(row + 0.5, "low")));
        assertThat(Problem.of(again, defaults(again)).notes())
                .anyMatch(note -> note.contains("5 rows with the same inputs"));
    }

    @Test
    void predictionsThatOverflowAreRefusedWithAMessage() {
        Table table = table("a,y", 50, row -> List.of(row + 0.5, Math.exp(row / 10.0)));
        ScoredModel scored = trained(table, defaults(table).with(DataRecipe.LOGGED, List.of("y")));
        Network network = scored.model().network();
        Model huge = scored.model()
                .withEditedNetwork(network.withWeights(Arrays.stream(network.weights())
                        .map(weight -> 1e9 * weight)
                        .toArray()));
        assertThatThrownBy(() -> Rule.onEveryRow(huge, scored.problem().encoded(), scored.rows()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("too large to compute");
    }
}
