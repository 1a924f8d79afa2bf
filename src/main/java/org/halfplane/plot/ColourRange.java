package org.halfplane.plot;

import org.halfplane.model.NumericVariable;
import org.halfplane.model.Scale;

/** The target values at the two ends of the colour scale, scaled as the network sees them. */
public record ColourRange(double low, double high) {
    /** A placeholder for classifiers, which have no colour scale. */
    public static final ColourRange NONE = new ColourRange(0, 1);

    /** Ignores the lowest and highest 2%. The values must be in random order. NaN is a missing value. */
    public static ColourRange of(NumericVariable target, double[] scaled) {
        double[] sorted = AxisRange.sortedSample(scaled);
        int trim = sorted.length / 50;
        return sorted.length > 0 && sorted[trim] < sorted[sorted.length - 1 - trim]
                ? new ColourRange(sorted[trim], sorted[sorted.length - 1 - trim])
                : new ColourRange(target.encode(target.min()), target.encode(target.max()));
    }

    /** A scaled value's place on the colour scale: 0 at {@code low} and 1 at {@code high}. */
    public double shade(double scaled) {
        return (scaled - low) / (high - low);
    }

    /** Adds the colour scale to a legend, labelled in the target's own units. */
    public Legend addTo(Legend legend, NumericVariable target) {
        Scale scale = target.scale();
        return legend.colourScale(target.title(), target.describe(scale.undo(low)), target.describe(scale.undo(high)));
    }
}
