package org.halfplane.export.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.halfplane.export.LabelSpellings;
import org.halfplane.model.Fence;
import org.halfplane.model.Input;
import org.halfplane.model.Scale;

/** The part of an ONNX graph that turns raw values into features. */
final class OnnxInputs {
    private static final String NUMBERS = "X";

    /** The inputs that make up the columns of the matrix X, in order. */
    final List<Input> numericInputs;

    /** Maps each category's name to its input tensor's name. It is filled by {@link #features}. */
    final Map<String, String> categoryTensors = new LinkedHashMap<>();

    private final OnnxGraph graph;
    private final List<Input> inputs;
    private final List<String> outputs;

    /** {@code outputs} are the output tensors' names, which no input tensor may take. */
    OnnxInputs(OnnxGraph graph, List<Input> inputs, List<String> outputs) {
        this.graph = graph;
        this.inputs = inputs;
        this.outputs = outputs;
        numericInputs = inputs.stream().filter(input -> !input.isCategory()).toList();
    }

    /** Builds one block of columns for the numbers and one per category, then restores the formula's order. */
    String features() {

        List<String> blocks = new ArrayList<>();
        if (!numericInputs.isEmpty()) {
            graph.input(NUMBERS, DataType.DOUBLE, numericInputs.size());
            blocks.add(scale(fillMissing()));
        }
        LongStream.Builder order = LongStream.builder();
        int nextNumber = 0;
        int nextLabel = numericInputs.size();
        for (Input input : inputs) {
            if (input.isCategory()) {
                blocks.add(oneHot(input));
                LongStream.range(nextLabel, nextLabel + input.width()).forEach(order);
                nextLabel += input.width();
            } else {
                order.add(nextNumber++);
            }
        }
        if (blocks.size() == 1) {
            return blocks.get(0);
        }
        String joined = graph.apply("Concat", "axis", 1, blocks.toArray(String[]::new));
        String positions = graph.integers("order", order.build().toArray());
        return graph.apply("Gather", "axis", 1, joined, positions);
    }

    private String fillMissing() {
        String fill = graph.perColumn("fill", numericInputs, Input::typical);
        String finite =
                graph.apply("Less", graph.apply("Abs", NUMBERS), graph.vector("infinity", Double.POSITIVE_INFINITY));
        String value = graph.apply("Where", finite, NUMBERS, fill);
        List<List<Double>> codes =
                numericInputs.stream().map(input -> input.rule().sentinels()).toList();
        int most = codes.stream().mapToInt(List::size).max().orElse(0);
        for (int s : IntStream.range(0, most).toArray()) {
            DoubleStream nth = codes.stream().mapToDouble(own -> s < own.size() ? own.get(s) : Double.NaN);
            String sentinel = graph.vector("sentinel", nth.toArray());
            value = graph.apply("Where", graph.apply("Equal", NUMBERS, sentinel), fill, value);
        }
        return value;
    }

    private String scale(String value) {
        String u = value;
        if (numericInputs.stream().anyMatch(q -> q.scale().log())) {
            String floor = graph.perScale("floor", numericInputs, scale -> scale.log() ? scale.floor() : 1);
            String log = graph.apply("Log", graph.apply("Where", graph.positive(value), value, floor));
            u = graph.apply("Where", graph.logged(numericInputs), log, value);
        }
        if (numericInputs.stream().anyMatch(input -> !input.scale().fence().equals(Fence.NONE))) {
            u = graph.apply(
                    "Max",
                    u,
                    graph.perScale(
                            "fence_low", numericInputs, scale -> scale.fence().low()));
            u = graph.apply(
                    "Min",
                    u,
                    graph.perScale(
                            "fence_high", numericInputs, scale -> scale.fence().high()));
        }
        String centred = graph.apply("Sub", u, graph.perScale("offset", numericInputs, Scale::offset));
        return graph.apply("Div", centred, graph.perScale("spread", numericInputs, Scale::spread));
    }

    private String oneHot(Input category) {
        boolean reserved = List.of(NUMBERS, "").contains(category.name()) || outputs.contains(category.name());
        String name = reserved ? graph.claimName(category.name() + "_input") : category.name();
        graph.input(name, DataType.STRING, 1);
        categoryTensors.put(category.name(), name);
        String position = graph.lookUp(name, LabelSpellings.exact(category), (int) category.typical());
        String all = graph.integers(
                "positions", LongStream.range(0, category.width()).toArray());
        return graph.apply("Cast", "to", DataType.DOUBLE_VALUE, graph.apply("Equal", position, all));
    }
}
