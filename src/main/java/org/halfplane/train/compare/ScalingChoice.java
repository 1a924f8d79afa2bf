package org.halfplane.train.compare;

import org.halfplane.model.recipe.Scaling;

/** What is done to the inputs before training: a scaling, perhaps after logarithms. The simplest comes first. */
public enum ScalingChoice {
    STANDARD(Scaling.STANDARD, "standardised"),
    MINMAX(Scaling.MINMAX, "scaled 0 to 1"),
    NONE(Scaling.NONE, "unscaled"),
    /** Log the skewed inputs, then standardise. */
    LOG(Scaling.STANDARD, "logged and standardised");

    private final Scaling scaling;
    private final String participle;

    ScalingChoice(Scaling scaling, String participle) {
        this.scaling = scaling;
        this.participle = participle;
    }

    public static ScalingChoice of(Scaling scaling) {
        return valueOf(scaling.name());
    }

    public Scaling scaling() {
        return scaling;
    }

    public String title() {
        return this == LOG ? "Log, then standardise" : scaling.title();
    }

    /** The word for it in a cell's name, as in "4 nodes, standardised". */
    String participle() {
        return participle;
    }
}
