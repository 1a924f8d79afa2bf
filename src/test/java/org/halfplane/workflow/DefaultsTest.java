package org.halfplane.workflow;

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
import org.halfplane.io.Source;
import org.halfplane.model.Recipe;
import org.halfplane.train.Problem;
import org.junit.jupiter.api.Test;

class DefaultsTest {
    private static Table table(String names, int rows, IntFunction<String> row) {
        return Source.parse(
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
        Recipe recipe = Defaults.recipe(table);
        assertThat(recipe.targets()).containsExactly("Label");
        assertThat(recipe.inputs()).containsExactly("mass");
        Advice advice = Advice.of(table, recipe);
        assertThat(advice.reasons().values())
                .containsExactly(
                        "row index",
                        "identifier",
                        "identifier",
                        "dates or times",
                        "free text",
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
        assertThat(Defaults.recipe(table).inputs()).containsExactly("weight", "tail");
    }

    @Test
    void countingNumbersAreAnInputIfNamedSoOrAlone() {
        assertThat(Defaults.recipe(table("x,z,y", 30, i -> i + "," + noise(i) + "," + (100_000 + 5_000 * i)))
                        .inputs())
                .containsExactly("x", "z");
        assertThat(Defaults.recipe(table("layers,y", 30, i -> i + "," + noise(i)))
                        .inputs())
                .containsExactly("layers");
    }

    @Test
    void offersAGroupThatDeterminesTheTargetAndKeepsItWhole() {
        Table table = table(
                "eruption,bench,x,epoch",
                120,
                i -> "E" + i / 10 + ",B" + i % 10 + "," + noise(i) + ",e" + (i / 10) % 3);
        Recipe recipe = Defaults.recipe(table);
        assertThat(Advice.of(table, recipe).group()).isEqualTo("eruption");
        assertThat(recipe.inputs()).containsExactly("bench", "x");
        Split split = Problem.of(table, recipe.with(r -> r.group = "eruption")).split();
        assertThat(split.heldOut()).hasSize(30);
        assertThat(Arrays.stream(split.heldOut()).map(row -> row / 10).distinct())
                .hasSize(3);
    }

    @Test
    void fewRecurringWholeNumbersAreClasses() {
        Table table = table("x,grade,count", 40, i -> noise(i) + "," + i % 3 + "," + i * i);
        assertThat(Defaults.task(table, List.of("grade"))).isEqualTo(Recipe.Task.CLASSIFY);
        assertThat(Defaults.task(table, List.of("count"))).isEqualTo(Recipe.Task.REGRESS);
        assertThat(Defaults.task(table, List.of("grade", "x"))).isEqualTo(Recipe.Task.REGRESS);
        Recipe xor = Defaults.recipe(table("a,b,y", 4, i -> i / 2 + "," + i % 2 + "," + (i / 2 ^ i % 2)));
        assertThat(xor.task()).isEqualTo(Recipe.Task.CLASSIFY);
        assertThat(xor.inputs()).containsExactly("a", "b");
    }

    @Test
    void anotherTargetKeepsTheUsersTicks() {
        Table table =
                table("a,b,c,y", 20, i -> noise(i) + "," + noise(i + 50) + "," + noise(i + 100) + "," + noise(-i));
        Recipe recipe = Defaults.recipe(table).with(r -> r.inputs.remove("b"));
        assertThat(Defaults.retarget(table, recipe, List.of("c"), Recipe.Task.REGRESS)
                        .inputs())
                .containsExactly("a", "y");
    }

    @Test
    void saysWhyNothingCanBePredicted() {
        assertThatThrownBy(() -> Defaults.recipe(table("a", 5, i -> "" + i))).hasMessageContaining("only one column");
        assertThatThrownBy(() -> Defaults.recipe(table("a,b", 5, i -> "1,2")))
                .hasMessageContaining("no column that can be predicted");
    }
}
