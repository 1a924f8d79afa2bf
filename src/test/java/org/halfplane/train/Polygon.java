package org.halfplane.train;

import java.awt.geom.Path2D;
import java.util.SplittableRandom;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;

/** A convex polygon in the unit square, and how well a model has found it. */
public final class Polygon {
    static final Polygon TRIANGLE = new Polygon(0.12, 0.2, 0.88, 0.2, 0.5, 0.86);

    private static final int GRID = 100;

    private final Path2D outline = new Path2D.Double();

    private Polygon(double... corners) {
        outline.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            outline.lineTo(corners[i], corners[i + 1]);
        }
    }

    /** Corners at uneven angles on an ellipse with half-axes from 0.33 to 0.45. */
    public static Polygon random(int sides, SplittableRandom random) {
        double[] centre = random.doubles(2, 0.45, 0.55).toArray();
        double[] radius = random.doubles(2, 0.33, 0.45).toArray();
        double phase = random.nextDouble();
        double[] corners = new double[2 * sides];
        for (int i = 0; i < sides; i++) {
            double angle = 2 * Math.PI * (phase + (i + random.nextDouble(0.6)) / sides);
            corners[2 * i] = centre[0] + radius[0] * Math.cos(angle);
            corners[2 * i + 1] = centre[1] + radius[1] * Math.sin(angle);
        }
        return new Polygon(corners);
    }

    public Synthetic sample(int rows, long seed) {
        return Synthetic.uniform(rows, 2, seed).signal(x -> outline.contains(x[0], x[1]));
    }

    /** Intersection over union with the model's signal region. */
    public double overlap(Model model) {
        Formula formula = model.formula();
        double both = 0;
        double either = 0;
        for (double x = 0.5 / GRID; x < 1; x += 1.0 / GRID) {
            for (double y = 0.5 / GRID; y < 1; y += 1.0 / GRID) {
                boolean found = formula.choose(formula.answer(x, y)) == 0;
                both += found && outline.contains(x, y) ? 1 : 0;
                either += found || outline.contains(x, y) ? 1 : 0;
            }
        }
        return both / either;
    }
}
