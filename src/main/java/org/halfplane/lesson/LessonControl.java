package org.halfplane.lesson;

/** The controls that a step can point at. */
public enum LessonControl {
    TRAIN,
    STEP,
    SCALING,
    HIDDEN,
    BETA,
    HOLD,
    ACTIVATION,
    METHOD,
    RATE,
    MOMENTUM,
    BATCH,
    DECAY,
    TABS,
    LAYER_BANDS,
    LAYER_CELLS,
    TOOL_LINE,
    LOSS,
    DIAGRAM,
    NODES;

    /** The control's name in a lesson file, which is also its id in the window. */
    public String id() {
        return WordReader.spell(this);
    }
}
