package org.halfplane.bench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.net.Activation;
import org.halfplane.net.GradientPass;
import org.halfplane.net.GradientPassTest;
import org.halfplane.net.Loss;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;

/** One loss-and-gradient pass beside PyTorch's, on as many threads. Arguments replace the sizes. */
public final class PassesBench {
    /** Rows, inputs and nodes. */
    private static final List<String> SIZES = List.of(
            "1000,2,3",
            "1000,8,8",
            "200,60,8",
            "100000,2,3",
            "20000,10,16",
            "20000,10,256",
            "20000,50,64",
            "20000,200,3",
            "20000,200,32",
            "5000,200,256");

    private PassesBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> sizes = args.length > 0 ? List.of(args) : SIZES;
        Timing.machine();
        List<String> arguments = new ArrayList<>(sizes);
        arguments.add(0, Integer.toString(WorkerPool.SIZE));
        List<String> theirs = Peers.run("torch_pass.py", arguments);
        Timing.warm(3, () -> sizes.forEach(size -> Timing.warm(0.1, pass(size))));
        Timing.print("%-18s %10s %10s %7s %8s", "rows,inputs,nodes", "ours, us", "PyTorch", "faster", "GFLOP/s");
        List<Double> ratios = new ArrayList<>();
        long allocated = 0;
        for (int i = 0; i < sizes.size(); i++) {
            Runnable pass = pass(sizes.get(i));
            Timing.warm(0.5, pass);
            double ours = Timing.seconds(101, pass);
            double torch = Double.parseDouble(theirs.get(i));
            int[] size = parse(sizes.get(i));
            double flops = 4.0 * size[0] * shape(size).size();
            ratios.add(torch / ours);
            allocated += bytesAllocated(pass);
            Timing.print(
                    "%-18s %10.1f %10.1f %6.1fx %8.0f",
                    sizes.get(i), 1e6 * ours, 1e6 * torch, torch / ours, flops / ours / 1e9);
        }
        double mean = Timing.geometricMean(ratios);
        Timing.target(allocated == 0, "a warm pass allocates nothing: %d bytes", allocated);
        Timing.target(mean >= 3, "%.1fx in geometric mean (3x)", mean);
        Timing.target(Collections.min(ratios) >= 1, "at least %.2fx (never slower)", Collections.min(ratios));
    }

    private static long bytesAllocated(Runnable pass) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        pass.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static int[] parse(String size) {
        return Arrays.stream(size.split(",", -1)).mapToInt(Integer::parseInt).toArray();
    }

    private static Shape shape(int[] size) {
        return new Shape(size[1], size[2], 1, Activation.SIGMOID, Loss.LOGISTIC);
    }

    private static Runnable pass(String size) {
        SplittableRandom random = new SplittableRandom(1);
        Shape shape = shape(parse(size));
        RowBlocks rows = GradientPassTest.rows(shape, parse(size)[0], random);
        double[] weights = GradientPassTest.weights(shape, 1 / Math.sqrt(shape.inputs()), random);
        double[] gradient = new double[weights.length];
        GradientPass pass = new GradientPass(shape);
        return () -> pass.gradient(weights, rows, gradient);
    }
}
