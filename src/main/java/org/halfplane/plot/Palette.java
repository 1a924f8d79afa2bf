package org.halfplane.plot;

import static org.halfplane.plot.Colours.mix;
import static org.halfplane.plot.Colours.opaque;

import java.awt.Color;

/** Every colour in a figure, and the class and node colours everywhere else. It matches the window's theme. */
public enum Palette {
    LIGHT(0xFFFFFF, 0x1F2328, 0x59636E, 0xD0D7DE, 0x0969DA),
    DARK(0x0D1117, 0xE6EDF3, 0x9198A1, 0x3D444D, 0x4493F8);

    /** The first six are Okabe and Ito's, which colour-blind readers can tell apart. Marker shapes differ too. */
    private static final int[] CLASSES = {
        0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x5B3A9B, 0x8A8A1E, 0x8C510A, 0x6E7781, 0xB2182B,
        0x0B5D56
    };

    private static final int[] NODES = {0x8250DF, 0x1A7F37, 0xBF3989, 0x9A6700, 0x0E7C86, 0xCF222E, 0x3F51B5, 0x5F7A00};

    /** Lightness falls steadily along the scale, so it also works in greyscale and for colour-blind readers. */
    private static final int[] COLOUR_SCALE = {0xFBEFA8, 0xA9D98E, 0x4DB3A0, 0x2F7FA8, 0x3B4591};

    private final int background;
    private final int foreground;
    private final int muted;
    private final int gridLine;
    private final int accent;

    Palette(int background, int foreground, int muted, int gridLine, int accent) {
        this.background = opaque(background);
        this.foreground = opaque(foreground);
        this.muted = opaque(muted);
        this.gridLine = opaque(gridLine);
        this.accent = opaque(accent);
    }

    public int background() {
        return background;
    }

    public int foreground() {
        return foreground;
    }

    public int foreground(double opacity) {
        return Colours.fade(foreground, opacity);
    }

    /** The colour of secondary text and curves. */
    public int muted() {
        return muted;
    }

    /** The colour of frames and grid lines. */
    public int gridLine() {
        return gridLine;
    }

    public int accent() {
        return accent;
    }

    public int ofClass(int index) {
        return pick(CLASSES, index, 0.22);
    }

    public int ofNode(int index) {
        return pick(NODES, index, 0.32);
    }

    /** The shading of a class's region where the network is confident. */
    public int region(int index) {
        return mix(background, ofClass(index), index == 1 ? 0.2 : 0.33);
    }

    /** The colour of a numeric value, given as a share from 0 for the lowest to 1 for the highest. */
    public int valueColour(double share) {
        double place = Math.max(0, Math.min(1, this == DARK ? 1 - share : share)) * (COLOUR_SCALE.length - 1);
        int below = Math.min(COLOUR_SCALE.length - 2, (int) place);
        return mix(opaque(COLOUR_SCALE[below]), opaque(COLOUR_SCALE[below + 1]), place - below);
    }

    /** A paler {@link #valueColour}, for the shading behind points. */
    public int valueRegion(double share) {
        return mix(background, valueColour(share), this == DARK ? 0.5 : 0.55);
    }

    private int pick(int[] named, int index, double liftInDark) {
        // Past the listed colours, step hue, saturation and brightness by irrational amounts so that none repeats.
        float hue = (float) (index * 0.381966 % 1);
        float saturation = (float) (0.6 + 0.35 * (index * 0.754878 % 1));
        float brightness = (float) (0.5 + 0.22 * (index * 0.569840 % 1));
        int colour = index < named.length ? opaque(named[index]) : Color.HSBtoRGB(hue, saturation, brightness);
        return this == DARK ? mix(colour, 0xFFFFFFFF, liftInDark) : colour;
    }

    /** The grey of the parts of a plot that are far from the data. */
    public int noData() {
        return Colours.mix(background(), gridLine(), 0.45);
    }
}
