package org.halfplane.model.recipe;

/** Whether the target is classes or numbers. */
public enum Task {
    CLASSIFY,
    REGRESS
}
