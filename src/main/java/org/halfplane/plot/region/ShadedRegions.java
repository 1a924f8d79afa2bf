package org.halfplane.plot.region;

import java.util.Arrays;
import java.util.stream.Stream;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.net.Activation;
import org.halfplane.net.Loss;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;
import org.halfplane.text.Formats;

/** Draws a model's output over a slice as shading and contours. Its buffers are reused between frames. */
final class ShadedRegions {
    private OutputField field = new OutputField(1, 1);
    private PixelImage picture = PixelImage.opaque(1, 1);

    /** The value at each contour of a numeric target, in its own units. */
    private double[] levels = {};

    /** Whether the evaluated model has a step activation. */
    private boolean stepped;

    /** Evaluates the model's output at every pixel, or one node's output if {@code soloNode} is not -1. */
    void evaluate(Surface surface, Axes axes, Slice slice, PointCloud cloud, int answer, int soloNode) {
        // An SVG holds on to each image until the file is written, so it needs a new one each time.
        Box box = axes.box();
        reset(slice, surface.pixels(box.width()), surface.pixels(box.height()), surface.isVector());
        Model model = slice.model();
        Palette palette = surface.palette();
        PixelShading shading = soloNode < 0
                ? output(palette, model, cloud, model.target(), answer)
                : node(palette, axes, slice, soloNode);
        field.evaluate(slice, axes, soloNode, shading, picture.pixels());
    }

    /** Evaluates on a coarse grid, for contours only. The levels are those of {@code drawn}, the plot's target. */
    void evaluateCoarsely(Axes axes, Slice slice, PointCloud cloud, Target drawn, int answer) {
        Box box = axes.box();
        reset(slice, (int) Math.ceil(box.width() / 3), (int) Math.ceil(box.height() / 3), false);
        field.evaluate(slice, axes, -1, output(Palette.LIGHT, slice.model(), cloud, drawn, answer), picture.pixels());
    }

    private void reset(Slice slice, int width, int height, boolean afresh) {
        if (field.width != width || field.height != height || afresh) {
            field = new OutputField(width, height);
            picture = PixelImage.opaque(width, height);
        }
        levels = new double[0];
        stepped = slice.model().network().activation().isStep();
    }

    private PixelShading output(Palette palette, Model model, PointCloud cloud, Target drawn, int answer) {
        if (model.target() instanceof Target.Numbers own && drawn instanceof Target.Numbers numbers) {
            Scale scale = numbers.variables().get(answer).scale();
            double from = cloud.colourRange().low() * scale.spread() + scale.offset();
            double to = cloud.colourRange().high() * scale.spread() + scale.offset();
            Stream<Axis.Tick> ticks = new Axis("", from, to, scale.log()).ticks(7).stream();
            levels = ticks.mapToDouble(tick -> scale.unstraighten(tick.at())).toArray();
            Scale ownScale = own.variables().get(answer).scale();
            double[] scaled = Arrays.stream(levels).map(ownScale::apply).toArray();
            return PixelShading.colourScale(
                    answer, cloud.colourRange().low(), cloud.colourRange().high(), scaled, palette::valueRegion);
        }
        return model.target().loss() == Loss.LOGISTIC
                ? PixelShading.twoClasses(palette, model.cut())
                : PixelShading.manyClasses(palette, model.target().outputs());
    }

    private static PixelShading node(Palette palette, Axes axes, Slice slice, int node) {
        double largestSum = 0;
        for (Slice.Patch patch : axes.patches(slice)) {
            for (double u : new double[] {patch.left(), patch.right()}) {
                Slice.Line line = patch.lines().get(node);
                largestSum = Math.max(
                        largestSum, Math.max(Math.abs(line.at(u, patch.bottom())), Math.abs(line.at(u, patch.top()))));
            }
        }
        return PixelShading.node(palette, node, slice.model().network().activation(), largestSum);
    }

    /**
     * If one of two classes fills the view, stretches the shading over the output's range there, and returns the lowest
     * and highest probability. Otherwise returns an empty array.
     */
    double[] stretchIfOneClass(Palette palette, double cut) {
        byte[] zones = field.zones;
        if (Arrays.mismatch(zones, 0, zones.length - 1, zones, 1, zones.length) >= 0) {
            return new double[0];
        }
        float least = Float.POSITIVE_INFINITY;
        float most = 0;
        for (float margin : field.margins) {
            least = margin < least ? margin : least;
            most = margin > most ? margin : most;
        }
        int zone = zones[0];
        if (most - least > 1e-3f) {
            int[] shades = PixelShading.shades(share -> Colours.mix(palette.background(), palette.region(zone), share));
            int[] pixels = picture.pixels();
            float gain = (PixelShading.SHADES - 1) / (most - least);
            for (int at = 0; at < pixels.length; at++) {
                pixels[at] = shades[(int) ((field.margins[at] - least) * gain)];
            }
        }
        double edge = PixelShading.logit(cut);
        return new double[] {
            Activation.SIGMOID.apply(zone == 0 ? edge + least : edge - most),
            Activation.SIGMOID.apply(zone == 0 ? edge + most : edge - least)
        };
    }

    void drawShading(Surface surface, Box box) {
        surface.image(picture, box);
    }

    /** A numeric target's contours are labelled with their values if {@code labelled}. */
    void drawContours(Surface surface, Box box, LineStyle stroke, boolean labelled) {
        // A step activation's border is only known to the nearest pixel, so simplify it more to hide the staircase.
        for (ContourTracer.Contour contour : ContourTracer.of(field, stepped ? 0.95 : 0.12)) {
            double[] path = contour.path();
            double length = 0;
            for (int i = 0; i < path.length; i += 2) {
                path[i] = box.left() + path[i] * box.width() / field.width;
                path[i + 1] = box.top() + path[i + 1] * box.height() / field.height;
                length += i == 0 ? 0 : Math.hypot(path[i] - path[i - 2], path[i + 1] - path[i - 1]);
            }
            surface.line(stroke, path);
            if (labelled && levels.length > 0 && length > 120) {
                String text = Formats.number(levels[contour.zone() - 1], 6);
                drawLevelLabel(surface, text, path, length * (contour.zone() % 2 == 0 ? 0.3 : 0.4));
            }
        }
    }

    private static void drawLevelLabel(Surface surface, String text, double[] path, double along) {
        double left = along;
        for (int i = 2; i < path.length; i += 2) {
            double step = Math.hypot(path[i] - path[i - 2], path[i + 1] - path[i - 1]);
            if (left <= step) {
                double x = path[i - 2] + (path[i] - path[i - 2]) * left / step;
                double y = path[i - 1] + (path[i + 1] - path[i - 1]) * left / step;
                TextStyle style = surface.plainText().sized(11).centred();
                surface.labelBackground(0.8, Box.around(x, y, surface.width(style, text) + 8, 15), 4);
                surface.text(style, text, x, y);
                return;
            }
            left -= step;
        }
    }
}
