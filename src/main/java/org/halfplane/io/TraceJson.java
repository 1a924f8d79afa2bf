package org.halfplane.io;

import java.util.List;
import org.halfplane.model.Model;
import org.halfplane.train.Trace;

/** The loss curves and the steps to replay, in a project's file. */
final class TraceJson {
    /** A longer replay would outweigh the rest of the project, and training again gives it back. */
    private static final long MOST_WEIGHTS = 250_000;

    private TraceJson() {}

    static Object of(Trace trace) {
        long weights = trace.steps().stream()
                .mapToLong(step -> step.network().shape().size())
                .sum();
        Trace kept = weights > MOST_WEIGHTS ? Trace.NONE : trace;
        List<?> steps = kept.steps().stream()
                .map(step -> Json.object(
                        "number", step.number(),
                        "training", step.training(),
                        "held_out", step.heldOut(),
                        "network", NetworkJson.of(step.network())))
                .toList();
        return Json.object("complete", kept.isComplete(), "steps", steps);
    }

    static Trace read(Field field, Model model) {
        List<Trace.Step> steps = field.get("steps")
                .each(step -> new Trace.Step(
                        step.get("number").whole(0, Integer.MAX_VALUE),
                        NetworkJson.read(step.get("network"), model.encoding().width(), model.target()),
                        loss(step.get("training")),
                        loss(step.get("held_out"))));
        return new Trace(steps, field.get("complete").flag());
    }

    private static double loss(Field field) {
        return field.isPresent() ? field.number() : Double.NaN;
    }
}
