package org.halfplane.io.project;

import java.util.List;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Model;

/** The loss curves and the steps to replay, in a project's file. */
final class TraceJson {
    /** A longer replay is not saved: it would be most of the file, and training again recreates it. */
    private static final long MOST_WEIGHTS = 250_000;

    private TraceJson() {}

    static Object of(FitTrace trace) {
        long weights = trace.steps().stream()
                .mapToLong(step -> step.network().shape().size())
                .sum();
        FitTrace kept = weights > MOST_WEIGHTS ? FitTrace.NONE : trace;
        List<?> steps = kept.steps().stream()
                .map(step -> Json.object(
                        "number", step.number(),
                        "training", step.training(),
                        "held_out", step.heldOut(),
                        "network", NetworkJson.of(step.network())))
                .toList();
        return Json.object("complete", kept.isComplete(), "steps", steps);
    }

    static FitTrace read(JsonField field, Model model) {
        List<FitTrace.Step> steps = field.get("steps")
                .each(step -> new FitTrace.Step(
                        step.get("number").whole(0, Integer.MAX_VALUE),
                        NetworkJson.read(step.get("network"), model.encoding().width(), model.target()),
                        loss(step.get("training")),
                        loss(step.get("held_out"))));
        return new FitTrace(steps, field.get("complete").flag());
    }

    private static double loss(JsonField field) {
        return field.isPresent() ? field.number() : Double.NaN;
    }
}
