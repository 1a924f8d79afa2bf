package org.halfplane.geometry.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.Tables;
import org.halfplane.data.Table;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.model.recipe.Task;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.examples.SyntheticShape;
import org.junit.jupiter.api.Test;

class RuleTest {
    private static final Table POINTS = SyntheticShape.TRIANGLE.generate(1000, 0, 1);
    private static final Recipe STEPS = Example.TRIANGLE
            .recipe()
            .with(DataRecipe.SCALING, Scaling.NONE)
            .with(NetworkRecipe.ACTIVATION, Activation.THRESHOLD);
    private static final double[] THREE = {1, 0, -2, 0, 1, -2, -1, -1, 11};

    private static Model model(Table table, Recipe recipe, double[] lines, double... outputs) {
        Problem problem = Problem.of(table, recipe.with(NetworkRecipe.HIDDEN, lines.length / 3));
        double[] weights = Arrays.copyOf(lines, lines.length + outputs.length);
        System.arraycopy(outputs, 0, weights, lines.length, outputs.length);
        return problem.model(
                new Network(problem.shape(), weights, recipe.network().beta()));
    }

    private static int[] every(Table table) {
        return IntStream.range(0, table.rows()).toArray();
    }

    private static List<Rule> rules(Model model, Table table) {
        return Rule.of(model, model.encoding().on(table), every(table));
    }

    private static Rule rule(double[] lines, double... output) {
        return rules(model(POINTS, STEPS, lines, output), POINTS).get(0);
    }

    @Test
    void readsAndOrNotAndAtLeast() {
        assertThat(rule(THREE, 1, 1, 1, -2.5).headline()).isEqualTo("signal = H1 AND H2 AND H3");
        assertThat(rule(THREE, 1, 1, 1, -2.5).detail()).isEqualTo("agrees with the network on 100% of rows");
        assertThat(rule(THREE, 1, 1, -1, -1.5).closest()).isEqualTo("H1 AND H2 AND NOT H3");
        assertThat(rule(THREE, -1, -1, -1, 2.5).closest()).isEqualTo("NOT H1 OR NOT H2 OR NOT H3");
        assertThat(rule(THREE, 1, 9, 1, -5).closest()).isEqualTo("H2");
        double[] crossing = {1, 0, -3, 0, 1, -3, -1, -1, 13, 1, -1, 3, -1, 1, 3};
        assertThat(rule(crossing, 1, 1, 1, 1, 1, -3.5).closest()).isEqualTo("at least 4 of H1, H2, H3, H4, H5");
    }

    @Test
    void readsAnOrOfAndsAndAShapeWithAHole() {
        double[] lines = {1, 0, -8, 0, 1, -5, -1, 0, 4};
        assertThat(rule(lines, 2, 1, 1, -1.5).closest()).isEqualTo("H1 OR (H2 AND H3)");
        double[] frame = {1, 0, -1, -1, 0, 9, -1, 0, 3, 1, 0, -7, 0, 1, -6};
        assertThat(rule(frame, 5, 5, 1, 1, 1, -10.5).closest()).isEqualTo("H1 AND H2 AND (H3 OR H4 OR H5)");
    }

    @Test
    void agreementIsCountedAgainstTheRealNetwork() {
        Recipe soft = STEPS.with(NetworkRecipe.ACTIVATION, Activation.SIGMOID).with(NetworkRecipe.BETA, 5.0);
        Model model = model(POINTS, soft, THREE, 8, 8, 8, -20);
        Predictions answers = Tables.predictions(model, POINTS);
        long agreeing = Arrays.stream(every(POINTS))
                .filter(row -> {
                    double[] v = model.encoding().on(POINTS).values(row);
                    return (v[0] > 2 && v[1] > 2 && v[0] + v[1] < 11) == (answers.chosen(row) == 0);
                })
                .count();
        assertThat(agreeing).isBetween(950L, 999L);
        assertThat(rules(model, POINTS))
                .containsExactly(new Rule("signal", Rule.Verdict.FITS, "H1 AND H2 AND H3", agreeing / 1000.0, 0));
        assertThat(rules(model.withCut(0.99), POINTS).get(0).headline()).isEqualTo("Never signal");
    }

    @Test
    void aRuleThatOnlyEchoesTheMajorityDoesNotFit() {
        Recipe ramps = STEPS.with(NetworkRecipe.ACTIVATION, Activation.RELU);
        Rule corner = rules(model(POINTS, ramps, new double[] {1, 0, -7, 0, 1, -7}, 1, 1, -4.5), POINTS)
                .get(0);
        assertThat(corner.agreement()).isGreaterThan(0.9);
        assertThat(corner.headline()).isEqualTo("No short rule fits signal");
        assertThat(corner.detail()).endsWith("little better than a constant answer");
    }

    @Test
    void mutedNodesConstantOutputsAndNoNodesAreStated() {
        Model model = model(POINTS, STEPS, THREE, 1, 1, 1, -2.5);
        Model muted = model.withEditedNetwork(model.network().withNode(1, new Network.Node(false, 1.0)));
        assertThat(rules(muted, POINTS).get(0).closest()).isEqualTo("H1 AND H3");
        assertThat(rule(THREE, 0, 0, 0, 1).headline()).isEqualTo("Always signal");
        assertThat(rule(new double[0], 1, 1, -10).headline()).isEqualTo("No hidden nodes, so no rule");
    }

    @Test
    void eachOfThreeClassesAndANumericTargetHasItsRule() {
        Table three = SyntheticShape.THREE_CLASSES.generate(500, 0, 1);
        Model model = model(three, STEPS, new double[] {1, 0, -5, 0, 1, -5}, -9, 0, 5, 0, -1, 0.5, 0, 0, 0);
        assertThat(rules(model, three))
                .extracting(Rule::headline)
                .containsExactly("centre = NOT H1", "lower = H1 AND NOT H2", "upper = H1 AND H2");
        Recipe numeric = STEPS.with(DataRecipe.TASK, Task.REGRESS)
                .with(DataRecipe.TARGETS, List.of("v2"))
                .with(DataRecipe.INPUTS, List.of("v1"))
                .with(NetworkRecipe.HIDDEN, 1);
        Problem problem = Problem.of(POINTS, numeric);
        Model step = problem.model(new Network(problem.shape(), new double[] {1, -5, -1, 0}, 1));
        assertThat(rules(step, POINTS).get(0).headline()).matches("v2 above [\\d.]+ = NOT H1");
    }

    @Test
    void manyRowsAreSampledUnlessEveryRowIsAskedFor() {
        Table large = SyntheticShape.TRIANGLE.generate(12_345, 0, 2);
        Model model = model(large, STEPS, THREE, 1, 1, 1, -2.5);
        assertThat(rules(model, large).get(0).detail()).endsWith("100% of 5,000 sampled rows");
        assertThat(Rule.onEveryRow(model, model.encoding().on(large), every(large)))
                .containsExactly(new Rule("signal", Rule.Verdict.FITS, "H1 AND H2 AND H3", 1, 0));
    }

    @Test
    void threeStrongNodesAreFoundAmongAThousandWeakOnes() {
        SplittableRandom random = new SplittableRandom(3);
        double[] lines = random.doubles(3 * 1024, -1, 1).toArray();
        double[] output = random.doubles(1025, -0.001, 0.001).toArray();
        System.arraycopy(THREE, 0, lines, 3 * 700, THREE.length);
        Arrays.fill(output, 700, 703, 1);
        output[1024] = -2.5;
        assertThat(rule(lines, output).closest()).isEqualTo("H701 AND H702 AND H703");
    }
}
