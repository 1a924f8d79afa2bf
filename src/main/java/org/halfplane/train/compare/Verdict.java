package org.halfplane.train.compare;

import java.util.List;
import java.util.stream.Stream;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/**
 * What a complete comparison shows, in sentences.
 *
 * @param recommended the simplest cell that is not clearly worse than the best; null if none beats a constant guess
 * @param targets one sentence for each target, if there are several
 * @param remarks why that cell is recommended, and how the scalings compare
 */
public record Verdict(@Nullable GridCell recommended, String headline, List<String> targets, List<String> remarks) {
    public static Verdict of(Comparison comparison) {
        return new ComparisonJudge(comparison).verdict();
    }

    /** "18% below" or "3% above". */
    public static String relative(double gain) {
        double percent = Math.abs(100 * gain);
        String size = Formats.fixed(percent < 100 && gain > 0 ? Math.min(99, percent) : percent, percent < 2 ? 1 : 0);
        return percent > 900 ? "far above" : size + (gain > 0 ? "% below" : "% above");
    }

    public boolean recommends(GridCell cell) {
        return recommended != null && recommended.recipe().equals(cell.recipe());
    }

    /** Every sentence but the headline. */
    public List<String> details() {
        return Stream.concat(targets.stream(), remarks.stream()).toList();
    }
}
