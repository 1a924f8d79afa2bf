package org.halfplane.lesson;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.halfplane.lesson.ActionTarget.Tab;
import org.halfplane.workflow.Workspace;

/** The window's state at one instant. Measures are cached, but can be slow, so read them in the background. */
public final class WindowSnapshot {
    /** The prefix of a measure's name that asks for its value when the step began. */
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

    /** Replaces each measure's name in braces with its value. */
    public String fill(String text, WindowSnapshot began) {
        Matcher placeholders = PLACEHOLDER.matcher(text);
        return placeholders.replaceAll(
                found -> Matcher.quoteReplacement(read(found.group(1), began).text()));
    }

    MeasureValue read(String name, WindowSnapshot began) {
        return (name.startsWith(WAS) ? began : this).read(measure(name));
    }

    static Measure measure(String name) {
        return Measure.named(name.startsWith(WAS) ? name.substring(WAS.length()) : name);
    }
}
