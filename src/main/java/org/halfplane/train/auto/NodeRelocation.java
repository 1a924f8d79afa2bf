package org.halfplane.train.auto;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.halfplane.math.Kernels;
import org.halfplane.math.SymmetricMatrix;
import org.halfplane.net.Shape;

/** Escapes from a poor minimum, by moving the most redundant node's line to a row that is badly fitted. */
final class NodeRelocation {
    /** In a larger network the choice is among this many neighbours, drawn at random. */
    private static final int MOST_COMPARED = 32;

    /** Weight decay has silenced a node whose output weights are all smaller than this. */
    private static final double SILENT = 0.01;

    private static final int CANDIDATES = 8;
    private static final double RIDGE = 1e-3;

    private final TrainingCoordinates coordinates;
    private final Shape shape;
    private final ProbeSample probe;
    private final SplittableRandom random;
    private final double[] gram;
    private final double[] line;
    private final double[] cumulativeError;
    private final float[] q;

    NodeRelocation(TrainingCoordinates coordinates, ProbeSample probe, SplittableRandom random) {
        this.coordinates = coordinates;
        this.probe = probe;
        this.random = random;
        shape = coordinates.shape;
        int most = Math.min(MOST_COMPARED, shape.hidden()) + 1;
        gram = new double[most * most];
        line = new double[shape.inputs() + 1];
        cumulativeError = new double[probe.rows.count()];
        q = probe.vector();
    }

    /** Moves every silent node, and returns whether there was one. */
    boolean moveSilentNodes(double[] at) {
        boolean revived = false;
        for (int j = 0; j < shape.hidden(); j++) {
            if (squaredOutputWeights(at, j) < SILENT * SILENT) {
                if (!revived) {
                    measureErrors(at);
                }
                place(at, j);
                revived = true;
            }
        }
        return revived;
    }

    /** Moves the most redundant node. */
    void moveMostRedundant(double[] at) {
        measureErrors(at);
        place(at, removeMostRedundant(at));
    }

    private void measureErrors(double[] at) {
        probe.evaluate(at);
        double total = 0;
        for (int r = 0; r < cumulativeError.length; r++) {
            for (float[] error : probe.errors) {
                total += error[r] * error[r];
            }
            cumulativeError[r] = total;
        }
    }

    private double squaredOutputWeights(double[] at, int node) {
        double squares = 0;
        for (int k = 0; k < shape.outputs(); k++) {
            squares += at[shape.outputAt(k) + node] * at[shape.outputAt(k) + node];
        }
        return squares;
    }

    /** Finds the node that the others can best replace, and shifts its output weights on to them. */
    private int removeMostRedundant(double[] at) {
        int count = Math.min(MOST_COMPARED, shape.hidden());
        int first = random.nextInt(shape.hidden() - count + 1);
        int n = count + 1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j <= i; j++) {
                gram[i * n + j] = Kernels.best().dot(probe.hidden[node(first, i)], probe.hidden[node(first, j)]);
                gram[j * n + i] = gram[i * n + j];
            }
            gram[i * n + i] += RIDGE * (gram[i * n + i] + 1);
        }
        SymmetricMatrix.invert(gram, 0, n);
        int least = 0;
        double lowest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double cost = squaredOutputWeights(at, first + i) / gram[i * n + i];
            if (cost < lowest) {
                lowest = cost;
                least = i;
            }
        }
        for (int k = 0; k < shape.outputs(); k++) {
            double share = at[shape.outputAt(k) + first + least] / gram[least * n + least];
            for (int i = 0; i < n; i++) {
                at[shape.outputAt(k) + node(first, i)] -= share * gram[least * n + i];
            }
        }
        return first + least;
    }

    /** The index of the i-th compared node. After them comes the threshold's constant input. */
    private int node(int first, int i) {
        return i < Math.min(MOST_COMPARED, shape.hidden()) ? first + i : shape.hidden();
    }

    /** Gives the node the line, of several drawn, whose output best follows the errors. */
    private void place(double[] at, int node) {
        double steepest = Math.max(1, coordinates.steepness(at, random.nextInt(shape.hidden())));
        double best = -1;
        for (int candidate = 0; candidate < CANDIDATES; candidate++) {
            drawLine(StrictMath.pow(steepest, random.nextDouble()));
            double promise = fitToErrors();
            if (promise > best) {
                best = promise;
                System.arraycopy(line, 0, at, shape.hiddenAt(node), line.length);
            }
        }
        for (int k = 0; k < shape.outputs(); k++) {
            at[shape.outputAt(k) + node] = 0;
        }
    }

    private void drawLine(double steepness) {
        int found =
                Arrays.binarySearch(cumulativeError, random.nextDouble() * cumulativeError[cumulativeError.length - 1]);
        int row = Math.min(cumulativeError.length - 1, found < 0 ? -found - 1 : found);
        double squares = 0;
        for (int i = 0; i < shape.inputs(); i++) {
            line[i] = random.nextGaussian() / Math.sqrt(coordinates.metric[i]);
            squares += line[i] * line[i];
        }
        line[shape.inputs()] = 0;
        for (int i = 0; i < shape.inputs(); i++) {
            line[i] *= steepness / Math.sqrt(squares);
            line[shape.inputs()] -= line[i] * probe.inputs[i][row];
        }
    }

    private double fitToErrors() {
        Arrays.fill(q, 0);
        for (int i = 0; i < line.length; i++) {
            Kernels.best().add((float) line[i], probe.inputs[i], q);
        }
        // A cheap curve with the shape of tanh.
        for (int r = 0; r < q.length; r++) {
            q[r] /= 1 + Math.abs(q[r]);
        }
        double squares = 0;
        for (float[] error : probe.errors) {
            squares += StrictMath.pow(Kernels.best().dot(q, error), 2);
        }
        return squares;
    }
}
