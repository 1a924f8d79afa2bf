package org.halfplane.workflow.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.halfplane.data.Split;
import org.halfplane.model.FitTrace;
import org.halfplane.model.FitTrace.Step;
import org.halfplane.net.GradientPass;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;

/** Records a fit's steps and their losses. When it is full, it drops every other step to bound its memory. */
final class TraceRecorder {
    private static final int MOST_STEPS = 256;
    private static final int MOST_WEIGHTS = 1 << 20;

    /** The loss curves need not be exact, so a large table's losses are measured on a sample. */
    private static final int MOST_ROWS = 4_096;

    private final Problem problem;
    private final RowBlocks training;
    private final RowBlocks heldOut;
    private final int capacity;
    private final List<Step> steps = new ArrayList<>();
    private GradientPass pass;
    private int stride = 1;

    TraceRecorder(Problem problem) {
        this.problem = problem;
        int[] sample = RowSample.of(problem, MOST_ROWS);
        Split split = problem.split();
        training =
                problem.blocks(Arrays.stream(sample).filter(split::isTraining).toArray());
        heldOut = problem.blocks(Arrays.stream(sample).filter(split::isHeldOut).toArray());
        capacity =
                Math.max(8, Math.min(MOST_STEPS, MOST_WEIGHTS / problem.shape().size()));
        pass = new GradientPass(problem.shape());
    }

    boolean wants(int number) {
        return number % stride == 0;
    }

    void add(int number, Network network) {
        // The newest step is always recorded for the picture, and is replaced here if it is not one to keep.
        if (!steps.isEmpty() && (!wants(last().number()) || last().number() == number)) {
            steps.remove(steps.size() - 1);
        }
        if (steps.size() >= capacity) {
            stride *= 2;
            steps.removeIf(step -> !wants(step.number()));
        }
        if (!pass.shape().equals(network.shape())) {
            pass = new GradientPass(network.shape());
        }
        double[] weights = problem.standardiser().standardise(network);
        steps.add(new Step(number, network, loss(weights, training), loss(weights, heldOut)));
    }

    Step last() {
        return steps.get(steps.size() - 1);
    }

    /** Applies a change that leaves the predictions the same, such as reordering nodes, to every step so far. */
    void transformSteps(UnaryOperator<Network> change) {
        steps.replaceAll(
                step -> new Step(step.number(), change.apply(step.network()), step.training(), step.heldOut()));
    }

    FitTrace trace(boolean complete) {
        return new FitTrace(steps, complete);
    }

    private double loss(double[] weights, RowBlocks rows) {
        if (rows.count() == 0) {
            return Double.NaN;
        }
        double mean = pass.loss(weights, rows) / rows.count();
        Shape shape = pass.shape();
        return shape.loss() == Loss.SQUARED ? Math.sqrt(2 * mean / shape.outputs()) : mean;
    }
}
