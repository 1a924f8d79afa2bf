package org.halfplane.bench;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.train.Polygon;

/** How often a random convex polygon is found, with a node for each side and β drawn from 0.01 to 1,000. */
public final class PolygonsBench {
    private PolygonsBench() {}

    public static void main(String[] args) {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 200;
        Timing.machine();
        for (int sides : new int[] {3, 4, 6}) {
            SplittableRandom random = new SplittableRandom(sides);
            double[] overlaps = new double[count];
            for (int i = 0; i < count; i++) {
                Polygon polygon = Polygon.random(sides, random);
                overlaps[i] = polygon.overlap(polygon.sample(1_500, random.nextLong())
                        .with(r -> r.with(NetworkRecipe.HIDDEN, sides)
                                .with(NetworkRecipe.BETA, Math.pow(10, random.nextDouble(-2, 3)))
                                .with(DataRecipe.SEED, (long) random.nextInt(1_000_000)))
                        .fit());
            }
            long found = Arrays.stream(overlaps).filter(iou -> iou >= 0.93).count();
            Timing.target(
                    found >= 0.99 * count,
                    "%d sides: intersection over union at least 0.93 in %d of %d (99 in 100); median %.3f, worst %.3f",
                    sides,
                    found,
                    count,
                    Timing.median(overlaps),
                    Arrays.stream(overlaps).min().orElseThrow());
        }
    }
}
