package org.halfplane.workflow.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.junit.jupiter.api.Test;

class DefaultRecipeTest {
    private static Table table(String names, int rows, IntFunction<String> row) {
        return TableSource.parse(
                        "t.csv",
                        names + "\n" + IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n")))
                .table();
    }

    private static double noise(int row) {
        return new SplittableRandom(row).nextDouble();
    }

    @Test
    void leavesOutBookkeepingAndSaysWhy() {
        Table table = table(
                ",EventId,sample,day,remark,flat,Ag,Weight,mass,Label",
                60,
                i -> String.join(
                        ",",
                        "" + i,
                        "" + (1000 + 7 * i),
                        "S-" + i,
                        "2024-01-" + (1 + i % 28),
                        "a remark on row " + i,
                        "14.62",
                        i % 10 == 0 ? "3" : "<1",
                        "" + (i % 2 == 0 ? 0.001 : 1 + noise(i)),
                        "" + (10 * (i % 2) + noise(i)),
                        i % 2 == 0 ? "s" : "b"));
        Recipe recipe = DefaultRecipe.recipe(table);
        assertThat(recipe.data().targets()).containsExactly("Label");
        assertThat(recipe.data().inputs()).containsExactly("mass");
        ColumnAdvice advice = ColumnAdvice.of(table, recipe);
        assertThat(advice.reasons().values().stream().map(ColumnAdvice.Reason::text))
                .containsExactly(
                        "row number",
                        "row number",
                        "labels that hardly repeat",
                        "dates or times",
                        "labels that hardly repeat",
                        "constant",
                        "mostly past a limit",
                        "gives the target away");
        assertThat(advice.weight()).isEqualTo("Weight");
    }

    @Test
    void aMeasuredWeightThatSeparatesTheClassesStays() {
        Table table = table(
                "weight,tail,species",
                40,
                i -> (20 + 300 * (i % 2) + noise(i)) + "," + noise(-i) + (i % 2 == 0 ? ",mouse" : ",rat"));
        assertThat(DefaultRecipe.recipe(table).data().inputs()).containsExactly("weight", "tail");
    }

    @Test
    void countingNumbersAreAnInputIfTheTargetFollowsThemOrTheyAreAlone() {
        assertThat(DefaultRecipe.recipe(table("x,z,y", 30, i -> i + "," + noise(i) + "," + (100_000 + 5_000 * i)))
                        .data()
                        .inputs())
                .containsExactly("x", "z");
        assertThat(DefaultRecipe.recipe(table("layers,y", 30, i -> i + "," + noise(i)))
                        .data()
                        .inputs())
                .containsExactly("layers");
    }

    @Test
    void offersAGroupThatDeterminesTheTargetAndKeepsItWhole() {
        Table table = table(
                "eruption,bench,x,epoch",
                120,
                i -> "E" + i / 10 + ",B" + i % 10 + "," + noise(i) + ",e" + (i / 10) % 3);
        Recipe recipe = DefaultRecipe.recipe(table);
        assertThat(ColumnAdvice.of(table, recipe).dependence().group()).isEqualTo("eruption");
        assertThat(recipe.data().inputs()).containsExactly("bench", "x");
        Split split =
                Problem.of(table, recipe.with(DataRecipe.GROUP, "eruption")).split();
        assertThat(split.heldOut()).hasSize(30);
        assertThat(Arrays.stream(split.heldOut()).map(row -> row / 10).distinct())
                .hasSize(3);
    }

    @Test
    void fewRecurringWholeNumbersAreClasses() {
        Table table = table("x,grade,count", 40, i -> noise(i) + "," + i % 3 + "," + i * i);
        assertThat(TaskGuess.of(table, List.of("grade"))).isEqualTo(Task.CLASSIFY);
        assertThat(TaskGuess.of(table, List.of("count"))).isEqualTo(Task.REGRESS);
        assertThat(TaskGuess.of(table, List.of("grade", "x"))).isEqualTo(Task.REGRESS);
        Recipe xor = DefaultRecipe.recipe(table("a,b,y", 4, i -> i / 2 + "," + i % 2 + "," + (i / 2 ^ i % 2)));
        assertThat(xor.data().task()).isEqualTo(Task.CLASSIFY);
        assertThat(xor.data().inputs()).containsExactly("a", "b");
    }

    @Test
    void anotherTargetKeepsTheUsersTicks() {
        Table table =
                table("a,b,c,y", 20, i -> noise(i) + "," + noise(i + 50) + "," + noise(i + 100) + "," + noise(-i));
        Recipe usual = DefaultRecipe.recipe(table);
        Recipe recipe = usual.with(
                DataRecipe.INPUTS,
                usual.data().inputs().stream().filter(name -> !name.equals("b")).toList());
        assertThat(DefaultRecipe.retarget(table, recipe, List.of("c"), Task.REGRESS)
                        .data()
                        .inputs())
                .containsExactly("a", "y");
    }

    @Test
    void saysWhyNothingCanBePredicted() {
        assertThatThrownBy(() -> DefaultRecipe.recipe(table("a", 5, i -> "" + i)))
                .hasMessageContaining("only one column");
        assertThatThrownBy(() -> DefaultRecipe.recipe(table("a,b", 5, i -> "1,2")))
                .hasMessageContaining("no column that can be predicted");
    }
}
