package org.halfplane.plot.region;

import static org.halfplane.math.Kernels.STRIDE;

import java.util.Arrays;
import java.util.function.DoubleToIntFunction;
import org.halfplane.net.Activation;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Palette;

/** Turns the outputs for a run of pixels into their colours, zones and margins. */
interface PixelShading {
    int SHADES = 256;

    /** A class reaches its full colour when its output leads the next class's by this much. */
    float FULL_COLOUR_MARGIN = 8;

    /** Output k of pixel i is {@code z[k * STRIDE + i]}. Writes {@code count} entries, from index {@code at}. */
    void shade(float[] z, int count, OutputField field, int[] pixels, int at);

    /** Shades two classes: the background colour at the cut, deepening to each class's colour away from it. */
    static PixelShading twoClasses(Palette palette, double cut) {
        float edge = logit(cut);
        int[] shades = Arrays.copyOf(classShades(palette, 0), 2 * SHADES);
        System.arraycopy(classShades(palette, 1), 0, shades, SHADES, SHADES);
        return (z, count, field, pixels, at) -> {
            byte[] zones = field.zones;
            float[] margins = field.margins;
            for (int i = 0; i < count; i++) {
                float shortfall = edge - z[i];
                int zone = ~Float.floatToRawIntBits(shortfall) >>> 31;
                float margin = Math.abs(shortfall);
                zones[at + i] = (byte) zone;
                margins[at + i] = margin;
                int depth = Math.min(SHADES - 1, (int) (margin * (SHADES / FULL_COLOUR_MARGIN)));
                pixels[at + i] = shades[(zone * SHADES + depth) & (2 * SHADES - 1)];
            }
        };
    }

    static PixelShading manyClasses(Palette palette, int classes) {
        int[][] shades = new int[classes][];
        Arrays.setAll(shades, k -> classShades(palette, k));
        return (z, count, field, pixels, at) -> {
            for (int i = 0; i < count; i++) {
                int zone = 0;
                float top = z[i];
                float second = Float.NEGATIVE_INFINITY;
                for (int k = 1; k < classes; k++) {
                    float score = z[k * STRIDE + i];
                    if (score > top) {
                        second = top;
                        top = score;
                        zone = k;
                    } else if (score > second) {
                        second = score;
                    }
                }
                field.zones[at + i] = (byte) zone;
                field.margins[at + i] = top - second;
                pixels[at + i] = shades[zone][index((top - second) * (SHADES / FULL_COLOUR_MARGIN))];
            }
        };
    }

    /** Shades one output from {@code low} to {@code high}. The ascending {@code levels} separate the zones. */
    static PixelShading colourScale(int output, double low, double high, double[] levels, DoubleToIntFunction colour) {
        int[] shades = shades(colour);
        float[] edges = new float[levels.length + 2];
        edges[0] = Float.NEGATIVE_INFINITY;
        edges[levels.length + 1] = Float.POSITIVE_INFINITY;
        for (int i = 0; i < levels.length; i++) {
            edges[i + 1] = (float) levels[i];
        }
        float from = (float) low;
        float gain = (float) (SHADES / (high - low));
        return (z, count, field, pixels, at) -> {
            int zone = 0;
            for (int i = 0; i < count; i++) {
                float value = z[output * STRIDE + i];
                while (value > edges[zone + 1]) {
                    zone++;
                }
                while (value < edges[zone]) {
                    zone--;
                }
                float below = value - edges[zone];
                float above = edges[zone + 1] - value;
                field.zones[at + i] = (byte) zone;
                field.margins[at + i] = below < above ? below : above;
                pixels[at + i] = shades[index((value - from) * gain)];
            }
        };
    }

    /** Shades one node's output, from the background colour where it is off to the node's colour where it is on. */
    static PixelShading node(Palette palette, int node, Activation activation, double largestSum) {
        int colour = Colours.mix(palette.background(), palette.ofNode(node), 0.34);
        boolean bounded = activation.saturates();
        double size = bounded || !(largestSum > 0) ? 1 : largestSum;
        DoubleToIntFunction shade = share -> Colours.mix(palette.background(), colour, share);
        return colourScale(0, size * activation.off(), size, new double[0], shade);
    }

    static float logit(double probability) {
        return (float) Math.max(-60, Math.min(60, Math.log(probability / (1 - probability))));
    }

    private static int index(float place) {
        return Math.max(0, Math.min(SHADES - 1, (int) place));
    }

    /** A lookup table of a colour at evenly spaced shares from 0 to 1. */
    static int[] shades(DoubleToIntFunction colour) {
        int[] shades = new int[SHADES];
        Arrays.setAll(shades, i -> colour.applyAsInt(i / (SHADES - 1.0)));
        return shades;
    }

    private static int[] classShades(Palette palette, int k) {
        int[] shades = new int[SHADES];
        int full = palette.region(k);
        Arrays.setAll(
                shades, i -> Colours.mix(palette.background(), full, Math.tanh(i * FULL_COLOUR_MARGIN / SHADES / 2)));
        return shades;
    }
}
