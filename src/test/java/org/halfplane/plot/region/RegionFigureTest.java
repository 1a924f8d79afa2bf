package org.halfplane.plot.region;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.halfplane.Tables;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.io.write.SvgWriter;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Marker;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.ViewSettings.Layer;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.DrawnLine;
import org.halfplane.workflow.edit.HandEdits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegionFigureTest {
    private static final Palette PALETTE = Palette.LIGHT;
    private static final UnaryOperator<ViewSettings> SHADING =
            view -> view.showing(Layer.LINES, false).showing(Layer.POINTS, false);

    private record Drawn(PixelImage picture, RegionLayout layout, double scale) {
        static Drawn of(Workspace workspace, UnaryOperator<ViewSettings> look, double scale) {
            PixelImage picture = PixelImage.transparent((int) (640 * scale), (int) (600 * scale));
            return new Drawn(
                    picture, picture.draw(figure(workspace, look), scale, PALETTE, PALETTE.background()), scale);
        }

        int at(double u, double v) {
            return picture.image().getRGB((int) (scale * layout.axes().px(u)), (int)
                    (scale * layout.axes().py(v)));
        }
    }

    private static RegionFigure figure(Workspace workspace, UnaryOperator<ViewSettings> look) {
        return new RegionFigure(RegionScene.of(workspace.problem(), workspace.model(), look.apply(workspace.view())));
    }

    private static String words(Workspace workspace, UnaryOperator<ViewSettings> look) {
        return SvgWriter.of(figure(workspace, look), 900, 600, 1, PALETTE);
    }

    /** The class whose colour the pixel is a tint of. */
    private static int classOf(int pixel, int classes) {
        return IntStream.range(0, classes)
                .boxed()
                .max((a, b) -> Double.compare(likeness(pixel, a), likeness(pixel, b)))
                .orElseThrow();
    }

    private static double likeness(int pixel, int k) {
        double dot = 0;
        double length = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            double own = 255 - (PALETTE.ofClass(k) >> shift & 255);
            dot += own * (255 - (pixel >> shift & 255));
            length += own * own;
        }
        return dot / Math.sqrt(length);
    }

    private static Workspace scrambled(Workspace workspace, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Network network = workspace.model().network();
        return workspace.withEditedNetwork(network.withWeights(
                random.doubles(network.shape().size(), -3, 3).toArray()));
    }

    @ParameterizedTest
    @EnumSource(Activation.class)
    void everyPixelHasTheClassThatTheFormulaGives(Activation activation) {
        Table table = Tables.uniform(200, 2, p -> p[0] < 3 ? "low" : p[0] < 7 ? "middle" : "high");
        for (Scaling scaling : Scaling.values()) {
            Workspace workspace = scrambled(
                    Tables.open(
                            table,
                            r -> r.with(NetworkRecipe.ACTIVATION, activation)
                                    .with(DataRecipe.SCALING, scaling)
                                    .with(NetworkRecipe.HIDDEN, 5)
                                    .with(DataRecipe.LOGGED, List.of("b"))),
                    scaling.ordinal());
            Drawn drawn = Drawn.of(workspace, SHADING, 1);
            Axes axes = drawn.layout().axes();
            OutputField field = new OutputField(301, 203);
            field.evaluate(drawn.layout().slice(), axes, -1, PixelShading.manyClasses(PALETTE, 3), new int[301 * 203]);
            int wrong = 0;
            for (int at = 0; at < field.zones.length; at += 7) {
                int row = at / 301;
                double a = axes.x().min() + (at % 301 + 0.5) / 301 * axes.x().span();
                double b =
                        Math.exp(axes.y().max() - (row + 0.5) / 203 * axes.y().span());
                var formula = workspace.model().formula();
                wrong += formula.choose(formula.answer(a, b)) == field.zones[at] ? 0 : 1;
            }
            assertThat(wrong).as("%s", scaling).isLessThanOrEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"99,100", "-1,1", "2,10", "1,-1"})
    void regionsAndPointsOfAClassShareItsColour(String left, String right) {
        Workspace workspace = Tables.trained(
                Tables.uniform(120, 2, p -> p[0] < 5 ? left : right), r -> r.with(NetworkRecipe.HIDDEN, 0));
        List<String> names = workspace.model().target().names();
        Drawn regions = Drawn.of(workspace, SHADING, 1);
        assertThat(names.get(classOf(regions.at(1, 5), 2))).isEqualTo(left);
        assertThat(names.get(classOf(regions.at(9, 5), 2))).isEqualTo(right);
        Drawn points = Drawn.of(workspace, view -> view.showing(Layer.OUTPUT, false), 1);
        var encoded = workspace.problem().encoded();
        long alike = IntStream.range(0, 120)
                .filter(row -> names.get(classOf(points.at(encoded.value(row, 0), encoded.value(row, 1)), 2))
                        .equals(workspace.table().column("y").text(row)))
                .count();
        assertThat(alike).isGreaterThanOrEqualTo(117);
    }

    @ParameterizedTest
    @EnumSource(Palette.class)
    void elevenClassesAllLookDifferent(Palette palette) {
        assertThat(IntStream.range(0, 11).map(palette::region)).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 200).map(palette::ofClass)).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 7).mapToObj(Marker::ofClass)).doesNotHaveDuplicates();
    }

    @Test
    void elevenClassesEachGetTheirOwnRegion() {
        Workspace workspace = Tables.open(
                Tables.uniform(400, 2, p -> (int) (p[0] * 1.1)),
                r -> r.with(NetworkRecipe.HIDDEN, 0).with(DataRecipe.SCALING, Scaling.NONE));
        double[] weights = new double[33];
        for (int k = 0; k < 11; k++) {
            double centre = (k + 0.5) / 1.1;
            weights[3 * k] = 40 * centre;
            weights[3 * k + 2] = -20 * centre * centre;
        }
        Drawn drawn =
                Drawn.of(workspace.withEditedNetwork(workspace.model().network().withWeights(weights)), SHADING, 1);
        assertThat(workspace.model().target().names())
                .containsExactly("0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10");
        for (int k = 0; k < 11; k++) {
            assertThat(drawn.at((k + 0.5) / 1.1, 5)).isEqualTo(PALETTE.region(k));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2})
    void plotThumbnailAndSvgAreTheSameWayUp(double scale) throws IOException {
        // Signal only in the top left corner.
        Workspace corner = HandEdits.add(HandEdits.blank(Tables.triangle()), new DrawnLine(0, 5, 5, 10));
        Drawn drawn = Drawn.of(corner, SHADING, scale);
        Box box = drawn.layout().axes().box();
        PixelImage thumbnail = PixelImage.of(
                new RegionThumbnail(corner.problem(), corner.model(), corner.view()), 50, 50, scale, PALETTE);
        Matcher embedded = Pattern.compile("base64,([^\"]+)\"").matcher(words(corner, SHADING));
        assertThat(embedded.find()).isTrue();
        var svg = ImageIO.read(new ByteArrayInputStream(
                Base64.getMimeDecoder().decode(embedded.group(1).replace("&#10;", ""))));
        for (double x : new double[] {0.1, 0.9}) {
            for (double y : new double[] {0.1, 0.9}) {
                int expected = x < 0.5 && y < 0.5 ? 0 : 1;
                assertThat(List.of(
                                drawn.picture().image().getRGB((int) (scale * (box.left() + x * box.width())), (int)
                                        (scale * (box.top() + y * box.height()))),
                                thumbnail.image().getRGB((int) (x * thumbnail.width()), (int) (y * thumbnail.height())),
                                svg.getRGB((int) (x * svg.getWidth()), (int) (y * svg.getHeight()))))
                        .allMatch(pixel -> classOf(pixel, 2) == expected);
            }
        }
    }

    @Test
    void awkwardLinesAreDrawnOrListed() {
        Workspace built = HandEdits.blank(Tables.triangle());
        for (DrawnLine stroke : List.of(
                new DrawnLine(4, 9, 4, 1),
                new DrawnLine(0, 3, 1, 3),
                new DrawnLine(0, 3, 1, 3),
                new DrawnLine(0, 50, 1, 50),
                new DrawnLine(1, 1, 1, 1))) {
            built = HandEdits.add(built, stroke);
        }
        RegionLayout layout = Drawn.of(
                        built, view -> view.showing(Layer.BANDS, true).showing(Layer.CELLS, true), 1)
                .layout();
        assertThat(HalfPlane.of(built.model()))
                .extracting(HalfPlane::text)
                .containsExactly("v1 > 4", "v2 > 3", "v2 > 3", "v2 > 50", "nowhere");
        NodeSegment vertical = layout.segmentOf(0).orElseThrow();
        assertThat(layout.axes().u(vertical.x1())).isCloseTo(4, within(1e-9));
        assertThat(vertical.length()).isCloseTo(layout.axes().box().height(), within(1e-6));
        assertThat(vertical.onX()).isEqualTo(1);
        assertThat(layout.segmentOf(1).orElseThrow().onY()).isEqualTo(-1);
        assertThat(layout.segmentOf(2)).isPresent();
        assertThat(layout.segmentOf(3)).isEmpty();
        assertThat(layout.segmentOf(4)).isEmpty();
    }

    @Test
    void theDataFillThePlotAndAnOutlierIsMarkedAtItsEdge() {
        Table base = Tables.uniform(60, 2, p -> p[0] < 5 ? "no" : "yes");
        double[] small = IntStream.range(0, 60)
                .mapToDouble(
                        row -> 0.001 + 0.0004 * base.column("a").asNumbers().value(row))
                .toArray();
        small[17] = 3;
        Workspace workspace = Tables.open(
                Table.of("t", NumberColumn.of("a", small), base.column("b"), base.column("y")),
                r -> r.with(DataRecipe.KEEP_WILD, true));
        RegionLayout layout = Drawn.of(workspace, view -> view, 1).layout();
        assertThat(layout.axes().x().min()).isBetween(0.0008, 0.0012);
        assertThat(layout.axes().x().max()).isBetween(0.0048, 0.0052);
        assertThat(layout.rowAt(
                        layout.axes().box().right(),
                        layout.axes().py(base.column("b").asNumbers().value(17))))
                .isEqualTo(17);
        assertThat(words(workspace, view -> view)).contains("beyond the edge");
    }

    @Test
    void aFilledValueLiesInAStripAndNotAmongTheRealOnes() {
        Table base = Tables.uniform(60, 2, p -> p[0] < 5 ? "no" : "yes");
        double[] holed = IntStream.range(0, 60)
                .mapToDouble(row ->
                        row == 9 ? Double.NaN : base.column("b").asNumbers().value(row))
                .toArray();
        RegionLayout layout = Drawn.of(
                        Tables.open(
                                Table.of("t", base.column("a"), NumberColumn.of("b", holed), base.column("y")), r -> r),
                        view -> view,
                        1)
                .layout();
        assertThat(layout.rowAt(
                        layout.axes().px(base.column("a").asNumbers().value(9)),
                        layout.axes().box().top() - 10))
                .isEqualTo(9);
    }

    @Test
    void aSliceSaysWhereItLiesAndWhenItDoesNotExplainThePoints() {
        Workspace workspace = Tables.trained(
                Tables.uniform(400, 4, p -> p[2] + 0.3 * p[3] > 6.5 ? "yes" : "no"),
                r -> r.with(NetworkRecipe.HIDDEN, 1));
        assertThat(List.of(workspace.view().x(), workspace.view().y())).containsExactly("c", "d");
        assertThat(words(workspace, view -> view.holding("a", 2.5)))
                .contains("Slice at a = 2.5 and b = ")
                .containsPattern("It agrees with the full model on (9[6-9]|100)%");
        assertThat(words(workspace, view -> view.withAxes("a", "b", true)))
                .contains("This slice does not explain the points");
    }

    @Test
    void whenNothingPassesTheCutItShadesTheRangeAndSaysWhy() {
        Workspace soft = Tables.triangle().withBeta(0.5);
        assertThat(words(soft, view -> view))
                .contains("Nothing here passes the cut")
                .contains("too soft");
        Drawn drawn = Drawn.of(soft, SHADING, 1);
        assertThat(IntStream.range(1, 20)
                        .map(i -> drawn.at(i / 2.0, 3))
                        .distinct()
                        .count())
                .isGreaterThan(5);
        assertThat(words(Tables.triangle(), view -> view)).doesNotContain("passes the cut");
        assertThat(SvgWriter.of(figure(soft, view -> view), 340, 400, 1, PALETTE))
                .contains("together.<")
                .doesNotContain("…");
    }

    @Test
    void aNumericTargetIsShadedByItsValueWithContoursAtRoundOnes() {
        Workspace workspace =
                Tables.trained(Tables.uniform(300, 2, p -> 1000 + 100 * p[0]), r -> r.with(NetworkRecipe.HIDDEN, 0));
        Drawn drawn = Drawn.of(workspace, SHADING, 1);
        assertThat(drawn.at(0.05, 5)).isEqualTo(PALETTE.valueRegion(0));
        assertThat(drawn.at(9.95, 5)).isEqualTo(PALETTE.valueRegion(1));
        assertThat(drawn.layout()
                        .readout(
                                drawn.layout().axes().px(2.5),
                                drawn.layout().axes().py(4)))
                .isEqualTo("a 2.5   b 4   →   y 1250");
        assertThat(words(workspace, SHADING)).contains(">1400<", ">1600<");
    }

    @Test
    void contoursLieOnTheBoundaryToAFractionOfAPixel() {
        OutputField field = new OutputField(100, 80);
        for (int at = 0; at < field.zones.length; at++) {
            int row = at / 100;
            double inside = 25 - Math.hypot(at % 100 + 0.5 - 40, row + 0.5 - 37);
            field.zones[at] = (byte) (inside > 0 ? 0 : 1);
            field.margins[at] = (float) Math.abs(inside);
        }
        List<ContourTracer.Contour> contours = ContourTracer.of(field, 0.12);
        assertThat(contours).hasSize(1);
        double[] path = contours.get(0).path();
        double length = 0;
        for (int i = 2; i < path.length; i += 2) {
            assertThat(Math.hypot(path[i] - 40, path[i + 1] - 37)).isCloseTo(25, within(0.05));
            length += Math.hypot(path[i] - path[i - 2], path[i + 1] - path[i - 1]);
        }
        assertThat(length).isCloseTo(2 * Math.PI * 25, within(1.5));
    }

    @Test
    void oneInputAndCategoryAxesHavePicturesToo() {
        Table base = Tables.uniform(200, 2, p -> p[0] > (p[1] < 5 ? 3 : 7) ? "yes" : "no");
        LabelColumn side = LabelColumn.of(
                "side",
                IntStream.range(0, 200)
                        .mapToObj(row -> base.column("b").asNumbers().value(row) < 5 ? "low" : "top")
                        .toList());
        Drawn bands = Drawn.of(
                Tables.trained(
                        Table.of("t", base.column("a"), side, base.column("y")), r -> r.with(NetworkRecipe.HIDDEN, 1)),
                SHADING,
                1);
        assertThat(bands.layout().axes().y().labels()).containsExactly("low", "top");
        assertThat(List.of(classOf(bands.at(5, 0), 2), classOf(bands.at(5, 1), 2)))
                .containsExactly(0, 1);
        Drawn curve = Drawn.of(
                Tables.trained(
                        Tables.uniform(200, 1, p -> p[0] > 4 ? "yes" : "no"), r -> r.with(NetworkRecipe.HIDDEN, 1)),
                SHADING,
                1);
        assertThat(curve.layout().axes().y().title()).isEqualTo("probability of yes");
        assertThat(List.of(classOf(curve.at(8, 0.5), 2), classOf(curve.at(1, 0.5), 2)))
                .containsExactly(0, 1);
    }

    @Test
    void ofSixtyFourLinesThoseThatMatterAreLabelled() {
        Workspace many = scrambled(Tables.open(Tables.triangle().table(), r -> r.with(NetworkRecipe.HIDDEN, 64)), 3);
        Network network = many.model().network();
        double[] weights = network.weights();
        Arrays.fill(weights, network.shape().outputAt(0), weights.length, 0.01);
        weights[network.shape().outputAt(0) + 41] = 9;
        weights[network.shape().hiddenAt(42) - 1] = 0;
        String svg = words(many.withEditedNetwork(network.withWeights(weights)), view -> view);
        assertThat(svg).contains(">H42<");
        assertThat(Pattern.compile(">H\\d+<").matcher(svg).results().count()).isEqualTo(8);
    }

    @Test
    void cellsCountTheirRowsByClass() {
        Workspace halves = HandEdits.add(HandEdits.blank(Tables.triangle()), new DrawnLine(0, 9, 1, 9));
        long above = IntStream.range(0, 1000)
                .filter(row -> halves.problem().encoded().value(row, 1) > 9)
                .count();
        RegionLayout layout =
                Drawn.of(halves, view -> view.showing(Layer.CELLS, true), 1).layout();
        assertThat(layout.readout(layout.axes().px(5), layout.axes().py(9.5)))
                .startsWith("cell 1: " + above + " rows, " + above + " background");
    }
}
