package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.halfplane.text.Formats;

/** Says how a network compares with its twins under the other scalings. */
final class ScalingRemark {
    private ScalingRemark() {}

    /** Empty if it has no twin, or if a held β makes the scalings incomparable. */
    static Optional<String> of(ComparisonPlan plan, GridCell network, BiPredicate<GridCell, GridCell> beats) {
        List<String> alike = new ArrayList<>(List.of(name(network)));
        List<String> worse = new ArrayList<>();
        List<String> better = new ArrayList<>();
        for (GridCell twin : twins(plan, network)) {
            List<String> kind = beats.test(network, twin) ? worse : beats.test(twin, network) ? better : alike;
            kind.add(name(twin));
        }
        List<String> findings = new ArrayList<>();
        if (!better.isEmpty()) {
            findings.add(name(network) + " is worse than " + Formats.list(better, 4));
        }
        if (!worse.isEmpty()) {
            findings.add(name(network) + " is better than " + Formats.list(worse, 4));
        }
        if (alike.size() > 1) {
            findings.add(Formats.list(alike, 4) + " cannot be told apart");
        }
        String remark = "With " + GridFactor.HIDDEN.label(network.point()) + ", " + String.join("; ", findings) + ".";
        return findings.isEmpty() ? Optional.empty() : Optional.of(remark);
    }

    private static List<GridCell> twins(ComparisonPlan plan, GridCell network) {
        return plan.cells().stream()
                .filter(cell -> !plan.holdsSteepness()
                        && cell.point().equals(network.point().with(cell.point().scaling()))
                        && !cell.recipe().equals(network.recipe()))
                .toList();
    }

    private static String name(GridCell cell) {
        return switch (cell.point().scaling()) {
            case STANDARD -> "standardising";
            case MINMAX -> "0-to-1 scaling";
            case NONE -> "no scaling";
            case LOG -> "logging first";
        };
    }
}
