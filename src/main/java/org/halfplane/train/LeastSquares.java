package org.halfplane.train;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;

/**
 * Weighted ridge regression in double, by conjugate gradients on the normal equations. With no penalty and collinear
 * inputs, that gives the solution with the smallest standardised weights.
 */
final class LeastSquares {
    /** Up to this many inputs XᵀX is formed. Past it, each iteration multiplies by the rows instead. */
    private static final int NARROW = 200;

    private static final int MOST_ITERATIONS = 2_000;
    private static final int CHUNKS = 8;
    private static final double TOLERANCE = 1e-14;

    private final Problem problem;
    private final double decay;
    private final FitWatcher watcher;
    private final int[] rows;
    private final double[] weights;

    /** The number of features, plus one for the intercept. */
    private final int width;

    private LeastSquares(Problem problem, double decay, FitWatcher watcher) {
        this.problem = problem;
        this.decay = decay;
        this.watcher = watcher;
        rows = TrainingRows.withPositiveWeight(problem);
        weights = problem.truth().trainingWeights(rows);
        width = problem.encoding().width() + 1;
    }

    static Network fit(Problem problem, double decay, FitWatcher watcher) {
        return new LeastSquares(problem, decay, watcher).fit();
    }

    private Network fit() {
        Shape shape = problem.shape().withHidden(0);
        boolean narrow = width <= NARROW;
        double[][] sums = products(narrow ? 0 : width);
        double[][] matrix = narrow ? Arrays.copyOf(sums, width) : new double[rows.length][];
        if (!narrow) {
            WorkerPool.run(rows.length, (r, worker) -> matrix[r] = read(r, new double[width + shape.outputs()]));
        }
        double[] solution = new double[shape.size()];
        WorkerPool.run(shape.outputs(), (k, worker) -> {
            double[] solved = solve(v -> narrow ? times(matrix, v) : throughRows(matrix, v), sums[width + k]);
            System.arraycopy(solved, 0, solution, shape.outputAt(k), width);
        });
        return problem.standardiser()
                .unstandardise(shape, solution, problem.recipe().network().beta());
    }

    /** Writes a row's features, a one and its targets, each times the root of its share of the weight. */
    private double[] read(int r, double[] z) {
        double root = Math.sqrt(weights[r] / rows.length);
        problem.encoded().features(rows[r], z);
        for (int i = 0; i < width - 1; i++) {
            z[i] = root * problem.standardiser().standardise(i, z[i]);
        }
        z[width - 1] = root;
        for (int k = 0; k < problem.target().outputs(); k++) {
            z[width + k] = root * problem.truth().encoded(rows[r], k);
        }
        return z;
    }

    /** The rows of [X Y]ᵀX from {@code first} on. */
    private double[][] products(int first) {
        int all = width + problem.target().outputs();
        double[][][] parts = new double[CHUNKS][all - first][width];
        WorkerPool.run(CHUNKS, (chunk, worker) -> {
            double[] z = new double[all];
            for (int r = rows.length * chunk / CHUNKS; r < rows.length * (chunk + 1) / CHUNKS; r++) {
                if (r % 1024 == 0) {
                    watcher.check();
                }
                read(r, z);
                for (int i = first; i < all; i++) {
                    add(z[i], z, parts[chunk][i - first]);
                }
            }
        });
        double[][] sums = new double[all][];
        for (int i = first; i < all; i++) {
            sums[i] = new double[width];
            for (double[][] part : parts) {
                add(1, part[i - first], sums[i]);
            }
        }
        return sums;
    }

    private static double[] times(double[][] matrix, double[] v) {
        double[] product = new double[v.length];
        Arrays.setAll(product, i -> dot(matrix[i], v));
        return product;
    }

    private static double[] throughRows(double[][] matrix, double[] v) {
        double[] product = new double[v.length];
        for (double[] row : matrix) {
            add(dot(row, v), row, product);
        }
        return product;
    }

    private double[] solve(UnaryOperator<double[]> normal, double[] right) {
        double[] solution = new double[width];
        double[] residual = right.clone();
        double[] direction = right.clone();
        double left = dot(residual, residual);
        double enough = TOLERANCE * TOLERANCE * left;
        for (int iteration = 0; iteration < MOST_ITERATIONS && left > enough; iteration++) {
            watcher.check();
            double[] image = normal.apply(direction);
            for (int i = 0; i < width - 1; i++) {
                image[i] += decay / rows.length * direction[i];
            }
            double curvature = dot(direction, image);
            if (curvature <= TOLERANCE * dot(direction, direction)) {
                // Only rounding error is left, along a direction in which the inputs do not vary.
                break;
            }
            add(left / curvature, direction, solution);
            add(-left / curvature, image, residual);
            double before = left;
            left = dot(residual, residual);
            for (int i = 0; i < width; i++) {
                direction[i] = residual[i] + left / before * direction[i];
            }
        }
        return solution;
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < b.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    private static void add(double scale, double[] x, double[] y) {
        for (int i = 0; i < y.length; i++) {
            y[i] += scale * x[i];
        }
    }
}
