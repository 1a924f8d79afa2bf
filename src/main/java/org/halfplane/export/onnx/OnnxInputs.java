package org.halfplane.export.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.halfplane.export.LabelSpellings;
import org.halfplane.model.Input;

/** The part of an ONNX graph that turns raw values into features. */
final class OnnxInputs {
    private static final String NUMBERS = "X";

    /** The columns of the matrix of numbers. */
    final List<Input> numericInputs;

    /** From each category's name to its tensor's, once the features are added. */
    final Map<String, String> categoryTensors = new LinkedHashMap<>();

    private final OnnxGraph graph;
    private final List<Input> inputs;
    private final List<String> outputs;

    /** @param outputs names that no input's tensor may take */
    OnnxInputs(OnnxGraph graph, List<Input> inputs, List<String> outputs) {
        this.graph = graph;
        this.inputs = inputs;
        this.outputs = outputs;
        numericInputs = inputs.stream().filter(input -> !input.isCategory()).toList();
    }

    /** The numbers and then each category make blocks of columns, which are put back in the formula's order. */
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
        return graph.apply(
                "Gather",
                "axis",
                1,
                joined,
                graph.integers("order", order.build().toArray()));
    }

    private String fillMissing() {
        String fill = graph.perColumn("fill", numericInputs, Input::typical);
        String finite =
                graph.apply("Less", graph.apply("Abs", NUMBERS), graph.vector("infinity", Double.POSITIVE_INFINITY));
        String value = graph.apply("Where", finite, NUMBERS, fill);
        int most = numericInputs.stream()
                .mapToInt(q -> q.rule().sentinels().size())
                .max()
                .orElse(0);
        for (int s : IntStream.range(0, most).toArray()) {
            String sentinel = graph.perColumn(
                    "sentinel",
                    numericInputs,
                    q -> s < q.rule().sentinels().size() ? q.rule().sentinels().get(s) : Double.NaN);
            value = graph.apply("Where", graph.apply("Equal", NUMBERS, sentinel), fill, value);
        }
        return value;
    }

    private String scale(String value) {
        String u = value;
        if (numericInputs.stream().anyMatch(q -> q.scale().log())) {
            String floor = graph.perColumn(
                    "floor", numericInputs, q -> q.scale().log() ? q.scale().floor() : 1);
            String log = graph.apply("Log", graph.apply("Where", graph.positive(value), value, floor));
            u = graph.apply("Where", graph.logged(numericInputs), log, value);
        }
        String centred = graph.apply(
                "Sub",
                u,
                graph.perColumn("offset", numericInputs, q -> q.scale().offset()));
        return graph.apply(
                "Div",
                centred,
                graph.perColumn("spread", numericInputs, q -> q.scale().spread()));
    }

    private String oneHot(Input category) {
        String name = List.of(NUMBERS, "").contains(category.name()) || outputs.contains(category.name())
                ? graph.claimName(category.name() + "_input")
                : category.name();
        graph.input(name, DataType.STRING, 1);
        categoryTensors.put(category.name(), name);
        String position = graph.lookUp(name, LabelSpellings.exact(category), (int) category.typical());
        String all = graph.integers(
                "positions", LongStream.range(0, category.width()).toArray());
        return graph.apply("Cast", "to", DataType.DOUBLE_VALUE, graph.apply("Equal", position, all));
    }
}
