package org.halfplane.lesson;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.halfplane.lesson.ActionTarget.Tab;
import org.halfplane.workflow.Workspace;

/** The window at one instant, whose measures are each worked out once. That can take a while: do it in the background. */
public final class WindowSnapshot {
    /** Before a measure's name, it means the value with which the step began. */
    private static final String WAS = "was.";

    static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}");

    private final Workspace workspace;
    final Tab tab;
    final int hovered;
    final boolean training;
    private final Map<Measure, MeasureValue> values = new HashMap<>();

    /** {@code hovered} is a node, or -1. */
    public WindowSnapshot(Workspace workspace, Tab tab, int hovered, boolean training) {
        this.workspace = workspace;
        this.tab = tab;
        this.hovered = hovered;
        this.training = training;
    }

    public static WindowSnapshot of(Workspace workspace) {
        return new WindowSnapshot(workspace, Tab.REGIONS, -1, false);
    }

    public Workspace workspace() {
        return workspace;
    }

    public synchronized MeasureValue read(Measure measure) {
        return values.computeIfAbsent(measure, wanted -> wanted.of(this));
    }

    /** The text with a value in place of each measure in braces. */
    public String fill(String text, WindowSnapshot began) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(read(found.group(1), began).text()));
    }

    MeasureValue read(String name, WindowSnapshot began) {
        return (name.startsWith(WAS) ? began : this).read(measure(name));
    }

    static Measure measure(String name) {
        return Measure.named(name.startsWith(WAS) ? name.substring(WAS.length()) : name);
    }
}
