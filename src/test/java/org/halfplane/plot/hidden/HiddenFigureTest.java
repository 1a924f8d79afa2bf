package org.halfplane.plot.hidden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.problem.Problem;
import org.halfplane.workflow.examples.Example;
import org.junit.jupiter.api.Test;

class HiddenFigureTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private HiddenSpace space(Example example, Activation activation, int hidden, int count) {
        Problem problem = Problem.of(
                example.source().table(),
                example.recipe().with(NetworkRecipe.HIDDEN, hidden).with(NetworkRecipe.ACTIVATION, activation));
        double[] weights = random.doubles(problem.shape().size(), -1, 1).toArray();
        return new HiddenSpace(
                problem, problem.model(new Network(problem.shape(), weights, 3)).withCut(0.4), List.of(), count, 1);
    }

    private static HiddenSpace triangle(List<Integer> nodes, double... output) {
        Problem problem = Problem.of(
                Example.TRIANGLE.source().table(),
                Example.TRIANGLE
                        .recipe()
                        .with(DataRecipe.SCALING, Scaling.NONE)
                        .with(NetworkRecipe.ACTIVATION, Activation.THRESHOLD));
        double[] weights = Arrays.copyOf(new double[] {6.6, -3.8, -0.32, -6.6, -3.8, 65.68, 0, 1, -2}, 13);
        System.arraycopy(output, 0, weights, 9, 4);
        Model model = problem.model(new Network(problem.shape(), weights, 1));
        return new HiddenSpace(problem, model, nodes, nodes.size() == 3 ? 3 : 2, 0);
    }

    @Test
    void withEveryNodeShownTheSideOfThePlaneIsTheNetworksAnswer() {
        for (Activation activation : Activation.values()) {
            for (int hidden = 0; hidden <= 3; hidden++) {
                for (Example example : List.of(Example.MOONS, Example.THREE_CLASSES)) {
                    HiddenSpace space = space(example, activation, hidden, 3);
                    assertThat(IntStream.range(0, space.size())
                                    .map(i -> space.classAt(space.point(i)))
                                    .toArray())
                            .isEqualTo(space.outputs.chosen());
                }
            }
        }
    }

    @Test
    void theTrianglesPlaneCutsOffTheCornerWhereAllAreOn() {
        HiddenSpace space = triangle(List.of(0, 1, 2), 4, 4, 4, -10);
        List<DecisionFaces.Face> faces = new DecisionFaces(space).faces(5);
        assertThat(faces).hasSize(1);
        assertThat(faces.get(0).polygon().stream().map(Arrays::toString).distinct())
                .containsExactlyInAnyOrder("[0.5, 1.0, 1.0]", "[1.0, 0.5, 1.0]", "[1.0, 1.0, 0.5]");
        assertThat(new HiddenCaption(space).text())
                .contains("one flat plane", "100% of all rows")
                .doesNotContain("misses");
        assertThat(new HiddenCaption(triangle(List.of(0, 1), 4, 4, 4, -11.9)).text())
                .contains("The boundary misses");
    }

    @Test
    void aNodeThatIsNotShownIsNamedAndTheWeakestGoesFirst() {
        assertThat(new HiddenCaption(triangle(List.of(0, 1), 4, 4, 4, -10)).text())
                .matches(
                        "H3 is not shown, and is held at its mean, so this is a slice\\. .* on 8\\d\\.\\d% of rows\\..*");
        assertThat(triangle(List.of(), 4, 0.1, 4, -6).nodes()).containsExactly(0, 2);
        assertThat(triangle(List.of(0, 7), 4, 0.1, 4, -6).nodes()).containsExactly(0, 2);
    }

    @Test
    void aNumericLevelLiesWhereTheNetworkPredictsARoundValue() {
        HiddenSpace space = space(Example.ASSAYS, Activation.SIGMOID, 3, 3);
        List<DecisionFaces.Face> faces = new DecisionFaces(space).faces(9);
        assertThat(faces).isNotEmpty();
        for (DecisionFaces.Face face : faces) {
            double scaled = space.model.formula().output().sum(1, face.polygon().get(0));
            double value = space.target.scale().undo(scaled);
            assertThat(value).isCloseTo(Math.rint(value), within(1e-9));
        }
    }

    @Test
    void everyTaskActivationAndSizeDrawsRowsThatCanBeFoundAgain() {
        int turn = 0;
        for (Example example : List.of(Example.XOR, Example.IRIS, Example.ASSAYS)) {
            for (int hidden : new int[] {0, 1, 2, 3, 5, 64}) {
                HiddenSpace space = space(example, Activation.values()[(turn + turn++ / 6) % 6], hidden, 3);
                int row = space.outputs.rows()[0];
                PixelImage picture = PixelImage.transparent(500, 400);
                HiddenFigure.Layout spots =
                        picture.draw(new HiddenFigure(space, CubeRotation.DEFAULT, 0, row), 1, Palette.LIGHT, 0);
                int[] ring = IntStream.range(0, 500 * 400)
                        .filter(at -> picture.pixels()[at] == Palette.LIGHT.accent())
                        .toArray();
                double x = Arrays.stream(ring).map(at -> at % 500).average().orElseThrow();
                double y = Arrays.stream(ring).map(at -> at / 500).average().orElseThrow();
                assertThat(spots.rowAt(x, y)).isNotNegative();
                assertThat(spots.rowAt(0, 0)).isEqualTo(-1);
            }
        }
    }
}
