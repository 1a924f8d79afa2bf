package org.halfplane.export;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.halfplane.data.CellRule.Mark;
import org.halfplane.io.Json;
import org.halfplane.model.Category;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Quantity;
import org.halfplane.model.Target;
import org.halfplane.net.Loss;
import org.jspecify.annotations.Nullable;

/** A formula as an ONNX model, in double precision throughout. */
final class Onnx {
    private static final String NUMBERS = "X";
    private static final String LABEL = "label";
    private static final int IR_VERSION = 9;
    private static final int OPSET = 19;
    private static final int ML_OPSET = 3;

    private final Formula formula;
    private final List<Quantity> quantities = new ArrayList<>();
    private final Map<String, @Nullable Object> categoryTensors = Json.object();
    private final ModelProto.Builder model = ModelProto.newBuilder();
    private final String answers;
    private final Names names;
    private final OnnxGraph graph;

    private Onnx(Formula formula) {
        this.formula = formula;
        answers = formula.target() instanceof Target.Classes ? "probabilities" : "values";
        names = new Names(formula.encoding().names());
        graph = new OnnxGraph(names);
    }

    static ModelProto of(Formula formula) {
        return new Onnx(formula).build();
    }

    private ModelProto build() {
        String x = features();
        String r = formula.hidden().nodes() == 0 ? x : activate(sums(formula.hidden(), x, "hidden"));
        String z = sums(formula.output(), r, "output");
        if (formula.target() instanceof Target.Numbers numbers) {
            graph.output(answers, unscale(z, numbers.quantities()), DataType.DOUBLE, numbers.outputs());
            note("targets", numbers.names());
        } else {
            classify(z);
        }
        note("numeric_inputs", quantities.stream().map(Quantity::name).toList());
        note("category_inputs", categoryTensors);
        note(
                "below",
                quantities.stream().map(q -> q.rule().apply(1, Mark.BELOW)).toList());
        note(
                "above",
                quantities.stream().map(q -> q.rule().apply(1, Mark.ABOVE)).toList());
        model.addOpsetImport(OperatorSetIdProto.newBuilder().setDomain("").setVersion(OPSET));
        if (!categoryTensors.isEmpty()) {
            model.addOpsetImport(
                    OperatorSetIdProto.newBuilder().setDomain(OnnxGraph.ML).setVersion(ML_OPSET));
        }
        return model.setIrVersion(IR_VERSION)
                .setProducerName("Halfplane")
                .setDocString(formula.summary())
                .setGraph(graph.build())
                .build();
    }

    /** The numbers and then each category make blocks of columns, which are put back in the formula's order. */
    private String features() {
        List<Input> inputs = formula.encoding().inputs();
        inputs.stream().filter(Quantity.class::isInstance).forEach(input -> quantities.add((Quantity) input));
        List<String> blocks = new ArrayList<>();
        if (!quantities.isEmpty()) {
            graph.input(NUMBERS, DataType.DOUBLE, quantities.size());
            blocks.add(scale(fill()));
        }
        LongStream.Builder order = LongStream.builder();
        int nextNumber = 0;
        int nextLabel = quantities.size();
        for (Input input : inputs) {
            if (input instanceof Category category) {
                blocks.add(oneHot(category));
                LongStream.range(nextLabel, nextLabel + category.width()).forEach(order);
                nextLabel += category.width();
            } else {
                order.add(nextNumber++);
            }
        }
        if (blocks.size() == 1) {
            return blocks.get(0);
        }
        String joined = graph.apply("Concat", "axis", 1, blocks.toArray(String[]::new));
        return graph.apply(
                "Gather", "axis", 1, joined, graph.wholes("order", order.build().toArray()));
    }

    private String fill() {
        String fill = each("fill", quantities, Quantity::median);
        String finite =
                graph.apply("Less", graph.apply("Abs", NUMBERS), graph.vector("infinity", Double.POSITIVE_INFINITY));
        String value = graph.apply("Where", finite, NUMBERS, fill);
        int most = quantities.stream()
                .mapToInt(q -> q.rule().sentinels().size())
                .max()
                .orElse(0);
        for (int s : IntStream.range(0, most).toArray()) {
            String sentinel = each(
                    "sentinel",
                    quantities,
                    q -> s < q.rule().sentinels().size() ? q.rule().sentinels().get(s) : Double.NaN);
            value = graph.apply("Where", graph.apply("Equal", NUMBERS, sentinel), fill, value);
        }
        return value;
    }

    private String scale(String value) {
        String u = value;
        if (quantities.stream().anyMatch(q -> q.scale().log())) {
            String floor =
                    each("floor", quantities, q -> q.scale().log() ? q.scale().floor() : 1);
            String log = graph.apply("Log", graph.apply("Where", positive(value), value, floor));
            u = graph.apply("Where", logged(quantities), log, value);
        }
        String centred =
                graph.apply("Sub", u, each("offset", quantities, q -> q.scale().offset()));
        return graph.apply(
                "Div", centred, each("spread", quantities, q -> q.scale().spread()));
    }

    private String oneHot(Category category) {
        String name = List.of(NUMBERS, LABEL, answers, "").contains(category.name())
                ? names.fresh(category.name() + "_input")
                : category.name();
        graph.input(name, DataType.STRING, 1);
        categoryTensors.put(category.name(), name);
        String position = graph.lookUp(name, Spellings.exact(category), category.commonest());
        String all =
                graph.wholes("positions", LongStream.range(0, category.width()).toArray());
        return graph.apply("Cast", "to", DataType.DOUBLE_VALUE, graph.apply("Equal", position, all));
    }

    private String sums(Formula.Layer layer, String values, String name) {
        double[] weights = IntStream.range(0, layer.nodes())
                .mapToObj(layer::row)
                .flatMapToDouble(row -> Arrays.stream(row, 0, layer.inputs()))
                .toArray();
        String matrix = graph.matrix(name + "_weights", weights, List.of((long) layer.nodes(), (long) layer.inputs()));
        String thresholds = graph.vector(
                name + "_thresholds",
                IntStream.range(0, layer.nodes()).mapToDouble(layer::threshold).toArray());
        return graph.apply("Gemm", "transB", 1, values, matrix, thresholds);
    }

    private String activate(String q) {
        return switch (formula.activation()) {
            case SIGMOID -> graph.apply("Sigmoid", q);
            case TANH -> graph.apply("Tanh", q);
            case RELU -> graph.apply("Relu", q);
            case LINEAR -> q;
            case THRESHOLD, SIGN ->
                graph.apply(
                        "Where",
                        positive(q),
                        graph.vector("on", 1),
                        graph.vector("off", formula.activation().off()));
        };
    }

    private String unscale(String z, List<Quantity> targets) {
        String spread = graph.apply(
                "Mul", z, each("target_spread", targets, q -> q.scale().spread()));
        String u = graph.apply(
                "Add", spread, each("target_offset", targets, q -> q.scale().offset()));
        return targets.stream().anyMatch(q -> q.scale().log())
                ? graph.apply("Where", logged(targets), graph.apply("Exp", u), u)
                : u;
    }

    private void classify(String z) {
        List<String> classes = formula.target().names();
        String probabilities;
        String chosen;
        if (formula.target().loss() == Loss.LOGISTIC) {
            String signal = graph.apply("Sigmoid", z);
            probabilities = graph.apply("Concat", "axis", 1, signal, graph.apply("Sigmoid", graph.apply("Neg", z)));
            String fails = graph.apply("Not", graph.apply("Greater", signal, graph.vector("cut", formula.cut())));
            chosen = graph.apply("Cast", "to", DataType.INT64_VALUE, fails);
            note("cut", formula.cut());
        } else {
            probabilities = graph.apply("Softmax", "axis", 1, z);
            chosen = graph.apply("ArgMax", "axis", 1, probabilities);
        }
        graph.output(answers, probabilities, DataType.DOUBLE, classes.size());
        graph.output(LABEL, graph.apply("Gather", graph.strings("classes", classes), chosen), DataType.STRING, 1);
        note("classes", classes);
    }

    private String positive(String values) {
        return graph.apply("Greater", values, graph.vector("zero", 0));
    }

    private String logged(List<Quantity> columns) {
        return positive(each("logged", columns, q -> q.scale().log() ? 1 : 0));
    }

    private String each(String name, List<Quantity> columns, ToDoubleFunction<Quantity> constant) {
        return graph.vector(name, columns.stream().mapToDouble(constant).toArray());
    }

    private void note(String key, Object value) {
        // In ASCII, since ONNX Runtime for Java garbles metadata with letters past U+FFFF.
        StringBuilder json = new StringBuilder();
        Json.text(value)
                .chars()
                .forEach(c -> json.append(
                        c <= '~'
                                ? Character.toString(c)
                                : "\\u" + HexFormat.of().toHexDigits((char) c)));
        model.addMetadataProps(StringStringEntryProto.newBuilder().setKey(key).setValue(json.toString()));
    }
}
