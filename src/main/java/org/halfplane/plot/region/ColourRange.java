package org.halfplane.plot.region;

import org.halfplane.model.NumericVariable;
import org.halfplane.plot.AxisRange;
import org.halfplane.plot.Legend;

/** The values of a numeric target, scaled as the network sees them, at the two ends of the colour ramp. */
public record ColourRange(double low, double high) {
    /** For classes, which are not coloured by it. */
    public static final ColourRange NONE = new ColourRange(0, 1);

    /** Leaves out the furthest 2% on each side. The values are in random order, with NaN for a missing one. */
    public static ColourRange of(NumericVariable target, double[] scaled) {
        double[] sorted = AxisRange.sortedSample(scaled);
        int trim = sorted.length / 50;
        return sorted.length > 0 && sorted[trim] < sorted[sorted.length - 1 - trim]
                ? new ColourRange(sorted[trim], sorted[sorted.length - 1 - trim])
                : new ColourRange(target.encode(target.min()), target.encode(target.max()));
    }

    /** Where a scaled value lies along it, from 0 to 1. */
    public double shade(double scaled) {
        return (scaled - low) / (high - low);
    }

    /** Adds its key, in the target's own units. */
    public Legend addTo(Legend legend, NumericVariable target) {
        return legend.colourScale(
                target.title(),
                target.describe(target.scale().undo(low)),
                target.describe(target.scale().undo(high)));
    }
}
