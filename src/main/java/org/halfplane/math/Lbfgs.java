package org.halfplane.math;

/** Limited-memory BFGS with a preconditioner and a weak Wolfe line search. A step allocates nothing. */
public final class Lbfgs {
    private static final int MEMORY = 20;

    /** Very large networks remember fewer steps, so that each of the two histories stays near this many floats. */
    private static final int HISTORY_FLOATS = 2_000_000;

    private static final int MOST_TRIALS = 12;
    private static final double WOLFE_DECREASE = 1e-4;
    private static final double WOLFE_CURVATURE = 0.9;

    public interface Function {
        /** Returns the value and writes the gradient. */
        double evaluate(double[] at, double[] gradient);

        /** Multiplies by a guess at the inverse Hessian. */
        void precondition(float[] vector, float[] result);
    }

    private final Function function;
    private final double[] at;
    private final double[] gradient;
    private final double[] trial;
    private final double[] trialGradient;
    private final float[] residual;
    private final float[] uphill;

    // Ring buffers of the last steps s, the changes y of the gradient along them, and s·y.
    private final float[][] steps;
    private final float[][] gradientChanges;
    private final double[] curvatures;
    private final double[] alphas;
    private int remembered;
    private int newest;
    private double scale;
    private double value;

    /** Moves {@code at} in place. Call {@link #refresh} before the first step. */
    public Lbfgs(Function function, double[] at) {
        this.function = function;
        this.at = at;
        gradient = new double[at.length];
        trial = new double[at.length];
        trialGradient = new double[at.length];
        residual = Kernels.vector(at.length);
        uphill = Kernels.vector(at.length);
        int memory = Math.max(3, Math.min(MEMORY, HISTORY_FLOATS / at.length));
        steps = new float[memory][residual.length];
        gradientChanges = new float[memory][residual.length];
        curvatures = new double[memory];
        alphas = new double[memory];
    }

    public double value() {
        return value;
    }

    /** Evaluates the function again, after it or the point has been changed from outside. */
    public void refresh() {
        value = function.evaluate(at, gradient);
    }

    /** Drops the curvature learned so far. */
    public void clearHistory() {
        remembered = 0;
    }

    /** Returns false if it found no lower point. */
    public boolean step() {
        if (lineSearch(direction())) {
            return true;
        }
        boolean misled = remembered > 0;
        clearHistory();
        return misled && lineSearch(direction());
    }

    /** The two-loop recursion. Writes {@link #uphill} and returns the slope along it. */
    private double direction() {
        Kernels kernels = Kernels.best();
        for (int p = 0; p < at.length; p++) {
            residual[p] = (float) gradient[p];
        }
        for (int age = 0; age < remembered; age++) {
            int i = slot(age);
            alphas[i] = kernels.dot(steps[i], residual) / curvatures[i];
            kernels.add((float) -alphas[i], gradientChanges[i], residual);
        }
        function.precondition(residual, uphill);
        float factor = (float) (remembered > 0 ? scale : Math.min(1, 1 / Math.sqrt(kernels.dot(uphill, uphill))));
        for (int p = 0; p < at.length; p++) {
            uphill[p] *= factor;
        }
        for (int age = remembered - 1; age >= 0; age--) {
            int i = slot(age);
            kernels.add(
                    (float) (alphas[i] - kernels.dot(gradientChanges[i], uphill) / curvatures[i]), steps[i], uphill);
        }
        return slope(gradient);
    }

    private int slot(int age) {
        return newest >= age ? newest - age : newest - age + steps.length;
    }

    private double slope(double[] of) {
        for (int p = 0; p < at.length; p++) {
            residual[p] = (float) of[p];
        }
        return Kernels.best().dot(residual, uphill);
    }

    private boolean lineSearch(double slope) {
        double length = 1;
        boolean overshot = false;
        for (int attempt = 1; attempt <= MOST_TRIALS && slope > 0; attempt++) {
            for (int p = 0; p < at.length; p++) {
                trial[p] = at[p] - length * uphill[p];
            }
            double reached = function.evaluate(trial, trialGradient);
            if (!(reached < value - WOLFE_DECREASE * length * slope)) {
                // Backtrack to the minimum of the parabola through the start, its slope and this trial.
                double lowest = slope * length / (2 * (reached - value + slope * length));
                length *= lowest > 0.1 ? Math.min(lowest, 0.5) : 0.1;
                overshot = true;
            } else if (!overshot && attempt < MOST_TRIALS && slope(trialGradient) > WOLFE_CURVATURE * slope) {
                length *= 4;
            } else {
                accept(reached, length * (slope - slope(trialGradient)));
                return true;
            }
        }
        return false;
    }

    private void accept(double reached, double curvature) {
        if (curvature > 0) {
            newest = (newest + 1) % steps.length;
            remembered = Math.min(remembered + 1, steps.length);
            float[] move = steps[newest];
            float[] change = gradientChanges[newest];
            for (int p = 0; p < at.length; p++) {
                move[p] = (float) (trial[p] - at[p]);
                change[p] = (float) (trialGradient[p] - gradient[p]);
            }
            curvatures[newest] = curvature;
            function.precondition(change, residual);
            scale = curvature / Kernels.best().dot(residual, change);
        }
        System.arraycopy(trial, 0, at, 0, at.length);
        System.arraycopy(trialGradient, 0, gradient, 0, at.length);
        value = reached;
    }
}
