package org.halfplane.model.recipe;

/** The two trainers, which docs/methods.md describes. */
public enum TrainingMethod {
    AUTO,
    BACKPROP;

    public String title() {
        return this == AUTO ? "Automatic" : "Backpropagation";
    }
}
