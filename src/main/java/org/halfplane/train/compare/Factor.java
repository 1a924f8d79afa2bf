package org.halfplane.train.compare;

import org.halfplane.data.Words;

/** Something that a comparison can vary. */
public enum Factor {
    HIDDEN("Hidden nodes"),
    SCALING("Scaling"),
    BETA("Steepness β"),
    ACTIVATION("Activation");

    private final String title;

    Factor(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** A setting's value of this factor, as a heading. No two values share one. */
    public String label(Setting setting) {
        return switch (this) {
            case HIDDEN -> setting.hidden() == 0 ? "Linear" : Words.count(setting.hidden(), "node");
            case SCALING -> setting.preparation().title();
            case BETA -> "β = " + Words.exact(setting.beta());
            case ACTIVATION -> setting.activation().title();
        };
    }
}
