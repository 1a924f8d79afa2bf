package org.halfplane.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.model.recipe.Task;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.results.Explanation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    private final SplittableRandom random = new SplittableRandom(1);
    private final Table table = Table.of(
            "mixed",
            column("Mn", () -> Math.exp(random.nextDouble(5, 9))),
            column("Zn", () -> random.nextDouble(0.001, 0.005)),
            column("time", () -> 1.7e9 + random.nextDouble()),
            LabelColumn.of(
                    "site",
                    IntStream.range(0, 60)
                            .mapToObj(row -> "abc".substring(row % 3, row % 3 + 1))
                            .toList()),
            column("y", () -> random.nextDouble(100, 900)));

    private NumberColumn column(String name, DoubleSupplier values) {
        return NumberColumn.of(name, DoubleStream.generate(values).limit(60).toArray());
    }

    private static String explain(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Commands.run(out, err, args)).isZero();
        assertThat(err.toString(StandardCharsets.UTF_8)).isEmpty();
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void printsTheTrianglesInequalitiesOutputAndRule(@TempDir Path folder) {
        Problem problem = Problem.of(
                Example.TRIANGLE.source().table(),
                Example.TRIANGLE
                        .recipe()
                        .with(DataRecipe.SCALING, Scaling.NONE)
                        .with(NetworkRecipe.ACTIVATION, Activation.THRESHOLD));
        double[] weights = {2, -1, 0.5, -2, -1, 18, 0, 1, -2, 4, 4, 4, -10};
        String file = folder.resolve("model.json").toString();
        ModelFile.write(problem.model(new Network(problem.shape(), weights, 20)), OutputFile.of(Path.of(file)));
        assertThat(explain("explain", file, "sample-data/triangle.csv"))
                .containsSubsequence(
                        "H1  v2 < 2·v1 + 0.5",
                        "H2  v2 < −2·v1 + 18",
                        "H3  v2 > 2",
                        "signal  z = 4·H1 + 4·H2 + 4·H3 − 10",
                        "signal = H1 AND H2 AND H3",
                        "agrees with the network on 100% of rows");
        assertThat(explain("explain", file, "sample-data/triangle.csv", "--json"))
                .containsIgnoringWhitespaces(
                        "\"name\": \"H1\", \"weights\": {\"v1\": 2.0, \"v2\": -1.0}, \"threshold\": 0.5",
                        "\"rule\": \"H1 AND H2 AND H3\", \"agreement\": 1.0");
        assertThat(explain("explain", file)).doesNotContain("AND");
        assertThat(explain("explain", file, "--json")).contains("\"rule\": null");
    }

    @Test
    void aPrintedInequalityAgreesWithItsNodeUnderEveryScaling() {
        int decided = 0;
        for (int trial = 0; trial < 180; trial++) {
            Model model = model(trial, 3);
            for (int node = 0; node < 3; node++) {
                String printed = HalfPlane.of(model, node).text();
                String[] sides = printed.split(" [<>] ", -1);
                double[] sums = new double[60];
                boolean[] said = new boolean[sums.length];
                for (int i = 0; i < sums.length; i++) {
                    Map<String, Double> point = new HashMap<>();
                    sums[i] =
                            model.formula().hidden().sum(node, model.encoding().encode(point(model, point)));
                    said[i] = (evaluate(sides[0], point) > evaluate(sides[1], point)) == printed.contains(" > ");
                }
                // Rounding may move the line by a few thousandths of the way across the data.
                var range = DoubleStream.of(sums).summaryStatistics();
                for (int i = 0; i < sums.length; i++) {
                    if (Math.abs(sums[i]) > 0.01 * (range.getMax() - range.getMin())) {
                        assertThat(said[i]).as(printed).isEqualTo(sums[i] > 0);
                        decided++;
                    }
                }
            }
        }
        assertThat(decided).isGreaterThan(30_000);
    }

    @Test
    void theAnswerCanBeWorkedOutFromTheTextAndFromTheJson() {
        for (int trial = 0; trial < 72; trial++) {
            Model drawn = model(trial, trial % 5 == 0 ? 0 : 3);
            Model model = trial % 5 == 1
                    ? drawn.withEditedNetwork(drawn.network().withNode(1, new Network.Node(false, 0.4)))
                    : drawn;
            Activation activation = model.network().activation();
            Explanation report = new Explanation(model, List.of());
            Map<String, Double> exact = new HashMap<>();
            double answer = model.formula().answer(point(model, exact))[0];
            double expected = model.recipe().data().logged().contains("y") ? Math.log(answer) : answer;
            Map<String, Double> rounded = new HashMap<>(exact);
            for (Object node : (List<?>) report.json().get("nodes")) {
                exact.put((String) ((Map<?, ?>) node).get("name"), activation.apply(evaluate((Map<?, ?>) node, exact)));
            }
            Map<?, ?> output = (Map<?, ?>) ((List<?>) report.json().get("outputs")).get(0);
            double spread = model.recipe().data().logged().contains("y") ? 0.6 : 230;
            assertThat(evaluate(output, exact)).isCloseTo(expected, within(1e-4 * spread));
            for (String line : report.text()
                    .lines()
                    .filter(text -> text.startsWith("  ") && text.contains(" = "))
                    .toList()) {
                double sum = evaluate(line.substring(line.indexOf(" = ") + 3), rounded);
                rounded.put(line.strip().split(" ", -1)[0], line.contains(" s = ") ? activation.apply(sum) : sum);
            }
            assertThat(rounded.get((String) output.get("name")))
                    .as(report.text())
                    .isCloseTo(expected, within(0.15 * spread));
        }
    }

    /** A random network whose lines cross the data, for each mix of scaling, logs, inputs and activation. */
    private Model model(int trial, int hidden) {
        List<List<String>> inputs = List.of(
                List.of("Mn", "Zn"),
                List.of("Zn"),
                List.of("time", "Mn"),
                List.of("site"),
                List.of("Mn", "Zn", "time", "site"));
        Problem problem = Problem.of(
                table,
                Recipe.DEFAULT
                        .with(DataRecipe.TASK, Task.REGRESS)
                        .with(DataRecipe.TARGETS, List.of("y"))
                        .with(DataRecipe.INPUTS, inputs.get(random.nextInt(inputs.size())))
                        .with(DataRecipe.SCALING, Scaling.values()[trial % 3])
                        .with(DataRecipe.LOGGED, trial / 3 % 2 == 0 ? List.of() : List.of("Mn", "y"))
                        .with(NetworkRecipe.ACTIVATION, Activation.values()[trial / 6 % 6])
                        .with(NetworkRecipe.HIDDEN, hidden));
        double[] weights = random.doubles(problem.shape().size(), -1, 1).toArray();
        return problem.model(problem.standardiser().unstandardise(problem.shape(), weights, 3));
    }

    /** A random value of each input, which it also enters under the names that explain gives them. */
    private double[] point(Model model, Map<String, Double> named) {
        int site = random.nextInt(3);
        named.put("site", (double) site);
        IntStream.range(0, 3).forEach(k -> named.put("site=" + "abc".charAt(k), k == site ? 1.0 : 0));
        for (String name : List.of("Mn", "Zn", "time")) {
            named.put(name, table.column(name).asNumbers().value(random.nextInt(table.rows())));
        }
        named.put("ln(Mn)", Math.log(named.get("Mn")));
        return model.encoding().names().stream().mapToDouble(named::get).toArray();
    }

    private static double evaluate(Map<?, ?> json, Map<String, Double> values) {
        return (Double) json.get("threshold")
                + ((Map<?, ?>) json.get("weights"))
                        .entrySet().stream()
                                .mapToDouble(term -> (Double) term.getValue() * values.get((String) term.getKey()))
                                .sum();
    }

    private static double evaluate(String sum, Map<String, Double> values) {
        double total = 0;
        for (String term : sum.replace(" − ", " + −").replace('−', '-').split(" \\+ ", -1)) {
            double product = 1;
            for (String factor : term.replaceAll("[\\[\\]]", "").split("·", -1)) {
                product *= values.containsKey(factor) ? values.get(factor) : Double.parseDouble(factor);
            }
            total += product;
        }
        return total;
    }
}
