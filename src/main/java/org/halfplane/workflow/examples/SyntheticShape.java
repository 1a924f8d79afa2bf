package org.halfplane.workflow.examples;

import static java.lang.StrictMath.PI;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.sin;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Limits;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/**
 * Synthetic points on the square from 0 to 10, in columns v1, v2 and class. {@link Random} and {@link StrictMath} are
 * specified to the bit, so a seed gives the same table on every machine.
 */
public enum SyntheticShape {
    TRIANGLE("Triangle"),
    HALF_PLANE("Half-plane"),
    BAND("Band"),
    XOR("XOR"),
    SQUARE("Square"),
    HEXAGON("Hexagon"),
    RING("Ring"),
    TWO_TRIANGLES("Two triangles"),
    MOONS("Moons"),
    SPIRALS("Spirals"),
    THREE_CLASSES("Three classes");

    /** The size of the examples. */
    public static final int ROWS = 1000;

    /** At this much noise little of any shape is left. */
    public static final double MOST_NOISE = 3;

    private static final double SIDE = 10;
    private static final String SIGNAL = "signal";
    private static final String BACKGROUND = "background";

    private record Point(double v1, double v2, String label) {}

    private final String title;

    SyntheticShape(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** "two-triangles.csv". */
    public String fileName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-') + ".csv";
    }

    /** {@code noise} is the standard deviation, in the units of v1 and v2, by which points stray from their class. */
    public Table generate(int rows, double noise, long seed) {
        if (rows < 1 || rows > Limits.ROWS) {
            throw new BadInput("A shape has from 1 to " + Formats.count(Limits.ROWS) + " rows, not " + rows + ".");
        }
        if (!(noise >= 0 && noise <= MOST_NOISE)) {
            throw new BadInput(
                    "Noise must be from 0 to " + Formats.exact(MOST_NOISE) + ", not " + Formats.exact(noise) + ".");
        }
        Random random = new Random(new SplittableRandom(seed).nextLong());
        double[] v1 = new double[rows];
        double[] v2 = new double[rows];
        List<String> labels = new ArrayList<>(rows);
        while (labels.size() < rows) {
            int row = labels.size();
            Point point = switch (this) {
                case XOR -> inCluster(row % 2 == 0, row % 4 < 2, noise, random);
                case MOONS, SPIRALS -> onArm(row % 2 == 0, noise, random);
                default -> inArea(noise, random);
            };
            if (Math.min(point.v1, point.v2) >= 0 && Math.max(point.v1, point.v2) <= SIDE) {
                v1[row] = point.v1;
                v2[row] = point.v2;
                labels.add(point.label);
            }
        }
        return Table.of(
                fileName(), NumberColumn.of("v1", v1), NumberColumn.of("v2", v2), LabelColumn.of("class", labels));
    }

    /** Noise moves the spot that gives the class, not the point, so the points stay uniform. */
    private Point inArea(double noise, Random random) {
        double v1 = round(SIDE * random.nextDouble());
        double v2 = round(SIDE * random.nextDouble());
        return new Point(v1, v2, classAt(v1 + noise * random.nextGaussian(), v2 + noise * random.nextGaussian()));
    }

    private String classAt(double x, double y) {
        if (this == THREE_CLASSES) {
            return inside(x, y, 1.5, 5, 5, 1.5, 8.5, 5, 5, 8.5) ? "centre" : y > 0.4 * x + 3 ? "upper" : "lower";
        }
        boolean signal = switch (this) {
            case TRIANGLE -> inside(x, y, 1.2, 2, 8.8, 2, 5, 8.6);
            case HALF_PLANE -> y > 8 - 0.6 * x;
            case BAND -> Math.abs(y - 0.6 * x - 2) < 1.8;
            case SQUARE -> inside(x, y, 2, 2, 8, 2, 8, 8, 2, 8);
            case HEXAGON -> inside(x, y, 9, 5, 7, 8.5, 3, 8.5, 1, 5, 3, 1.5, 7, 1.5);
            case RING -> Math.abs(hypot(x - 5, y - 5) - 3.1) < 1.1;
            case TWO_TRIANGLES -> inside(x, y, 0.6, 0.8, 6.4, 1.4, 1.6, 6.8) || inside(x, y, 9.4, 3, 9, 9.4, 3.4, 8.4);
            default -> throw new IllegalStateException(this + " is not an area");
        };
        return signal ? SIGNAL : BACKGROUND;
    }

    /** {@code corners} are x, y pairs of a convex polygon, anticlockwise. */
    private static boolean inside(double x, double y, double... corners) {
        for (int i = 0; i < corners.length; i += 2) {
            int next = (i + 2) % corners.length;
            double along = corners[next] - corners[i];
            double up = corners[next + 1] - corners[i + 1];
            if (along * (y - corners[i + 1]) <= up * (x - corners[i])) {
                return false;
            }
        }
        return true;
    }

    /** Round clusters, not whole quadrants, so that two lines can part them as in the textbook. */
    private static Point inCluster(boolean right, boolean high, double noise, Random random) {
        double radius = 1.5 * StrictMath.sqrt(random.nextDouble());
        double angle = 2 * PI * random.nextDouble();
        double x = (right ? 7.5 : 2.5) + radius * cos(angle) + noise * random.nextGaussian();
        double y = (high ? 7.5 : 2.5) + radius * sin(angle) + noise * random.nextGaussian();
        return new Point(round(x), round(y), right != high ? SIGNAL : BACKGROUND);
    }

    /** The background's arm is the signal's, turned half round the centre. */
    private Point onArm(boolean signal, double noise, Random random) {
        double along = random.nextDouble();
        double across = random.nextDouble() - 0.5;
        boolean moon = this == MOONS;
        double angle = moon ? PI * along : 2.5 * PI * StrictMath.sqrt(along);
        double radius = moon ? 2.8 + 1.1 * across : 0.6 + 0.5 * angle + 0.6 * across;
        double x = radius * cos(angle) - (moon ? 1.4 : 0) + noise * random.nextGaussian();
        double y = radius * sin(angle) * (moon ? 1.4 : 1) - (moon ? 0.9 : 0) + noise * random.nextGaussian();
        int turn = signal ? 1 : -1;
        return new Point(round(SIDE / 2 + turn * x), round(SIDE / 2 + turn * y), signal ? SIGNAL : BACKGROUND);
    }

    private static double round(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
